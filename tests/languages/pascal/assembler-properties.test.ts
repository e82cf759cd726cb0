import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { X86Arithmetic } from '../../../src/languages/pascal/runtime/x86/arithmetic.ts';
import {
  AT,
  RegisterFile,
  truncated,
} from '../../../src/languages/pascal/runtime/x86/registers.ts';
import { ListingError } from '../../../src/languages/shared/listing.ts';
import { compile } from './support.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 250);

test('sums, products and quotients of every size agree with exact arithmetic', () => {
  const registers = new RegisterFile(new DataView(new ArrayBuffer(4096)));
  const cpu = new X86Arithmetic(registers);
  const sizes = fc.constantFrom(1 as const, 2 as const, 4 as const);
  fc.assert(
    fc.property(sizes, fc.integer(), fc.integer(), fc.nat(1), (size, x, y, bit) => {
      const [a, b, bits] = [truncated(size, x), truncated(size, y), 8 * size];
      const unsigned = (value: number | bigint) => BigInt.asUintN(bits, BigInt(value));
      const signed = (value: number | bigint) => BigInt.asIntN(bits, BigInt(value));
      for (const sign of [1n, -1n]) {
        const result = sign > 0 ? cpu.x86Add(size, a, b, bit) : cpu.x86Subtract(size, a, b, bit);
        const [plain, exact] = [unsigned, signed].map((as) => as(a) + sign * (as(b) + BigInt(bit)));
        expect([unsigned(result), registers.has(1), registers.has(0x800)]).toEqual([
          unsigned(plain),
          plain !== unsigned(plain),
          exact !== signed(exact),
        ]);
      }
      const as = bit ? signed : unsigned;
      registers.set(AT.ax, a, size);
      cpu.x86Multiply(size, bit, b);
      const high = () => (size === 1 ? registers.get(AT.ax) >> 8 : registers.get(AT.dx, size));
      expect((as(high()) << BigInt(bits)) + unsigned(registers.get(AT.ax, size))).toBe(
        as(a) * as(b),
      );
      if (b === 0) return;
      cpu.x86Divide(size, bit, b, 1);
      expect([registers.get(AT.ax, size), high()]).toEqual([a, 0]);
    }),
    { numRuns: 1000 },
  );
});

/** Returns whether it compiled. Any error but a located one is thrown. */
function tryRun(source: string) {
  let compiled = false;
  try {
    const machine = new Machine(compile(source));
    compiled = true;
    let steps = 0;
    machine.advance(100, () => ++steps < 3);
    if (machine.fault) throw machine.fault;
  } catch (error) {
    if (!(error instanceof ListingError)) throw error;
    expect(error.place.line).toBeLessThanOrEqual(source.split('\n').length);
  }
  return compiled;
}

const PROGRAMS = ['ASMARGS', 'ASMCALC'].map((name) =>
  readFileSync(`tests/reference/pc/${name}.PAS`, 'latin1').split(/(?<=\basm\b)(.*?)(?=\bend\b)/s),
);
const WORDS = [
  ...new Set(
    PROGRAMS.flatMap(
      (parts) =>
        parts
          .filter((_, at) => at % 2)
          .join(' ')
          .match(/[@$\w]+|\S/g) ?? [],
    ),
  ),
  ...'sp bp ss seg db dw dd $66 leave enter ret WriteLn Crt TextAttr GotoXY far ( ) / "'.split(' '),
];

test('a mutated asm block compiles and runs, or gives a located error', () => {
  const number = fc.noBias(fc.nat());
  let compiled = 0;
  fc.assert(
    fc.property(
      number,
      number,
      number,
      fc.array(number, { maxLength: 2 }),
      (program, block, place, picks) => {
        const parts = [...PROGRAMS[program % PROGRAMS.length]];
        const at = 2 * (block % (parts.length >> 1)) + 1;
        const words = parts[at].match(/\s*(?:[@$\w]+|\S)|\s+/g) ?? [];
        words[place % words.length] = picks
          .map((pick) => ` ${WORDS[pick % WORDS.length]}`)
          .join('');
        compiled += Number(tryRun(parts.with(at, words.join('')).join('')));
      },
    ),
    { numRuns },
  );
  expect(compiled).toBeGreaterThan(5);
});

test('any bytes of inline compile and run, or give a located error', () => {
  let compiled = 0;
  fc.assert(
    fc.property(fc.array(fc.noBias(fc.nat(255)), { minLength: 1, maxLength: 8 }), (bytes) => {
      const code = `inline(${bytes.join('/')}/$90/$90/$90/$90)`;
      compiled += Number(
        tryRun(`procedure P(A: LongInt; S: string); begin ${code} end; begin P(1, 'a') end.`),
      );
    }),
    { numRuns },
  );
  expect(compiled).toBeGreaterThan(40);
});
