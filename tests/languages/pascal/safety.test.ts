import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { ListingError } from '../../../src/languages/shared/listing.ts';
import { checkProgram } from '../../../src/languages/pascal/check/checker.ts';
import { emitProgram } from '../../../src/languages/pascal/emit/emitter.ts';
import { parseProject } from '../../../src/languages/pascal/modules.ts';
import { Sources } from '../../../src/languages/pascal/syntax/sources.ts';
import { compile, faultOf, machineFor, output, repeated } from './support.ts';

const doubling = repeated(60, (n) => `procedure P${n + 1}; begin P${n}; P${n} end;`);

test.each([
  ['an empty loop', 'begin while True do; end.'],
  ['a goto', 'label 1; begin 1: goto 1 end.'],
  ['a loop that only continues', 'begin repeat Continue until False end.'],
  ['a for that resets its counter', 'var I: Byte; begin for I := 1 to 9 do I := 1 end.'],
  [
    'a for whose counter a call resets',
    'var I: Byte; procedure P; begin I := 1 end; begin for I := 1 to 9 do P end.',
  ],
  [
    'a for whose counter has an alias',
    'var I: Byte; J: Byte absolute I; begin for I := 1 to 9 do J := 1 end.',
  ],
  [
    'nested for loops',
    'var I, J, K: Word; begin for I := 0 to 65535 do for J := 0 to I do for K := 0 to J do end.',
  ],
  [
    'exponential recursion',
    'procedure P(N: Byte); begin if N > 0 then begin P(N - 1); P(N - 1) end end; begin P(99) end.',
  ],
  ['exponential calls with no recursion', `procedure P0; begin end; ${doubling} begin P60 end.`],
  [
    'a run of labels',
    `label ${repeated(3000, String, ',')}; begin ${repeated(3000, (n) => `${n}: goto ${(n + 1) % 3000};`)} end.`,
  ],
  ['an exit procedure that stays', 'procedure P; begin ExitProc := @P end; begin P end.'],
])('%s leaves the host alive, and the clock still', (_, source) => {
  const machine = machineFor(source);
  expect(Array.from({ length: 5 }, () => machine.step(0))).toEqual(Array(5).fill('busy'));
  expect(machine.ticks).toBe(0);
});

test.each([
  ['directly', 'procedure P; begin P end; begin P end.'],
  ['in a routine that might wait', 'procedure P; begin if False then ReadLn; P end; begin P end.'],
  ['through a variable', 'var V: procedure; procedure P; begin V end; begin V := P; P end.'],
  ['with large variables', 'procedure P; var A: array[1..9000] of Word; begin P end; begin P end.'],
  [
    'from deep in an expression',
    `function F: Word; begin F := ${'Abs(1 + '.repeat(150)}F${')'.repeat(150)} end; begin F end.`,
  ],
])('endless recursion %s is error 202', (_, source) => {
  expect(faultOf(source)).toMatch('runtime error 202: stack overflow');
});

test('a chain of ten thousand routines does not fill the stack of the host', () => {
  const chain = repeated(10_000, (n) => `procedure P${n + 1}; begin P${n} end;`);
  expect(output(`procedure P0; begin Write(1) end; ${chain} begin P10000 end.`)).toBe('1');
});

test('wild indices and pointers stay within the memory of the program', () => {
  const source = `type T = array[0..9999] of Real; var A: array[1..2] of LongInt; P: ^T; L: LongInt;
    begin L := MaxLongInt; A[L] := 1; A[-L] := 1; P := Ptr($FFFF, 15); FillChar(P^[9999], 65535, 1);
      P^[L] := 2; Move(P^, P^[9999], 65535); Write('alive') end.`;
  expect(output(source)).toBe('alive');
});

const nest = (count: number, open: string, inside: string, close = '') =>
  open.repeat(count) + inside + close.repeat(count);

test.each([
  ['brackets', (n: number) => `begin Write(${nest(n, '(', '1', ')')}) end.`],
  ['signs', (n: number) => `begin Write(${nest(n, '+', '1')}) end.`],
  ['blocks', (n: number) => `begin ${nest(n, 'begin ', 'Write(1)', ' end')} end.`],
  [
    'loops',
    (n: number) => `var I, J: Word; begin ${nest(n, 'for I := J to J do ', 'Write(1)')} end.`,
  ],
  ['types', (n: number) => `var A: ${nest(n, 'array[1..1] of ', 'Byte')}; begin Write(1) end.`],
  ['routines', (n: number) => `${nest(n, 'procedure P; ', '', 'begin end; ')} begin Write(1) end.`],
])('%s nest 195 deep, and not 201', (_, program) => {
  expect(output(program(195))).toBe('1');
  expect(faultOf(program(201))).toMatch('nested deeper than the limit of 200 levels');
});

test('a chain of operators may have nearly 400, and fewer if each needs more code', () => {
  const sum = (count: number, term: string) =>
    `const N: Word = 1; function F: Word; begin F := 1 end;
begin Write(${repeated(count, () => term, '+')}) end.`;
  expect(output(sum(395, 'N'))).toBe('395');
  expect(output(sum(250, 'F'))).toBe('250');
  expect(faultOf(sum(395, 'F'))).toBe('2:1: this statement is too complex');
  expect(faultOf(sum(50_000, 'N'))).toMatch('more than the limit of 400 operations');
});

test('else-if chains, cases and lists of items may be long', () => {
  const chain = repeated(5000, (n) => `if I = ${n} then Write(${n})`, ' else ');
  const arms = repeated(5000, (n) => `${n}: Write(${n})`, ';');
  const items = repeated(5000, () => "''", ',');
  const source = `var I: Word; begin I := 4999; ${chain}; case I of ${arms} end; Write(${items}) end.`;
  expect(output(source)).toBe('49994999');
});

test('constants that double stay as small as a string', () => {
  const constants = repeated(99, (n) => `S${n + 1} = S${n} + S${n};`);
  expect(output(`const S0 = 'ab'; ${constants} begin Write(Length(S99)) end.`)).toBe('255');
});

test('emitted code holds no name and no string of the source', () => {
  const source = `var Marked: string; procedure MarkedToo; begin Marked := 'Marked"); // \${}' end;
    begin MarkedToo end.`;
  const { code } = emitProgram(checkProgram(parseProject(new Sources({ name: '', source }))), {
    tracesLines: true,
  });
  expect(code).not.toMatch(/marked/i);
});

test("JavaScript's own names are ordinary ones", () => {
  const source = `var __proto__, library, view, toString: Byte;
    begin __proto__ := 1; toString := 2; Write(__proto__ + library + view + toString) end.`;
  expect(output(source)).toBe('3');
  expect(faultOf('begin valueOf end.')).toBe('1:7: unknown name "valueOf"');
});

const FOLDER = 'tests/reference/turbo';
const PROGRAMS = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.PAS'))
  .map(
    (file) => readFileSync(`${FOLDER}/${file}`, 'latin1').match(/\w+|'[^']*'|:=|\.\.|\s+|./g) ?? [],
  );

/** Drops a token, or replaces it with another, most often one of its own sort. */
function mutate(tokens: readonly string[], edits: readonly (readonly number[])[]) {
  const mutant = [...tokens];
  const solid = [...tokens.keys()].filter((index) => tokens[index].trim());
  for (const [place, pick, how] of edits) {
    const index = solid[place % solid.length];
    const isWord = (token: string) => /^[\w']/.test(token);
    const others = solid.filter(
      (other) => how % 8 === 1 || isWord(tokens[other]) === isWord(tokens[index]),
    );
    mutant[index] = how % 8 === 0 ? '' : tokens[others[pick % others.length]];
  }
  return mutant.join('');
}

test('a mutated program compiles and runs, or gives a located error', () => {
  const number = fc.noBias(fc.nat());
  const edits = fc.array(fc.tuple(number, number, number), { minLength: 1, maxLength: 2 });
  const mutants = fc
    .tuple(fc.nat(PROGRAMS.length - 1), edits)
    .map(([n, list]) => mutate(PROGRAMS[n], list));
  let compiled = 0;
  fc.assert(
    fc.property(mutants, (source) => {
      try {
        const machine = new Machine(compile(source));
        compiled++;
        let steps = 0;
        machine.advance(100, () => ++steps < 5);
        if (machine.fault) throw machine.fault;
      } catch (error) {
        if (!(error instanceof ListingError)) throw error;
        expect(source.split('\n')[error.place.line - 1].length).toBeGreaterThanOrEqual(
          error.place.column - 1,
        );
      }
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
  expect(compiled).toBeGreaterThan(100);
});
