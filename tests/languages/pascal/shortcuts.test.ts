// Strings, sets and reals take shortcuts. The plain code is the reference, down to the last byte.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Machine, type Setup } from '../../../src/console/machine.ts';
import { Random } from '../../../src/console/random.ts';
import { parseNumber } from '../../../src/languages/pascal/runtime/formats.ts';
import { createMemory } from '../../../src/languages/pascal/runtime/memory.ts';
import { Ram } from '../../../src/console/pc/ram.ts';
import { compile, output, repeated } from './support.ts';

/** Each `<name>` stands for one of that name's forms. The first of them must lead to an end. */
type Grammar = Record<string, string[]>;

function expand(grammar: Grammar, text: string, random: Random, depth = 0): string {
  return text.replaceAll(/<([a-z]+)>/g, (_, name) => {
    const form = depth > 4 ? grammar[name][0] : random.pick(grammar[name]);
    return expand(grammar, form, random, depth + 1);
  });
}

/** All of memory, the screen's too, and how the run went. */
function outcome(source: string, isPlain: boolean, setup: Partial<Setup>) {
  const machine = new Machine(compile(source, { isPlain }), setup);
  machine.advance(Infinity);
  const { ticks, breaths, fault, clock } = machine;
  const memory = Buffer.from(machine.screen.cells.buffer, 0, 0x100000);
  return { memory, progress: [ticks, breaths, clock.now, fault?.message] };
}

function expectSame(grammar: Grammar, template: string) {
  for (let seed = 1; seed <= 40; seed++) {
    const random = new Random();
    random.seed = seed;
    const source = expand(grammar, template, random);
    const setup: Partial<Setup> = seed % 4 === 0 ? { cpu: 'xt' } : {};
    const [fast, plain] = [outcome(source, false, setup), outcome(source, true, setup)];
    expect(fast.progress, source).toEqual(plain.progress);
    expect(fast.memory.equals(plain.memory), source).toBe(true);
  }
}

const forms = (text: string) => text.split('|').map((form) => form.trim());

test('strings', () => {
  const grammar = {
    variable: forms('A | B | Short | List[<number> and 3] | P^ | Over'),
    number: forms(`3 | 0 | -2 | 1 | 7 | 254 | 300 | N | Random(9) | Length(<text>)
      | Pos(<text>, <text>) | Ord(<text> <order> <text>)`),
    order: forms('= | <> | < | <= | > | >='),
    text: forms(`A | <variable> | <variable> | '' | 'a' | 'abcab' | '${'xyz'.repeat(40)}' | Letters
      | (Chr(<number> and 127) + '') | <text> + <text> | <text> + A[2] + (<text> + <text>)
      | Copy(<text>, <number>, <number>) | Twice(<text>) | Meddle(<text>, <text>)
      | Slow(<text>, <text>) | Through(<text>) | Deep(<text>, 2)`),
    statement: forms(`<variable> := <text> | <variable> := <text> | A := A + <text>
      | Short := Short + <text> + <text> | List[N] := List[N] + 'q' | Grow(<variable>, <text>)
      | Delete(<variable>, <number>, <number>) | Insert(<text>, <variable>, <number>)
      | Str(<number> * 9999, <variable>) | Str(-MaxLongInt - N:<number>, <variable>)
      | Short[0] := #9 | Write(<text>, <number>)`),
  };
  expectSame(
    grammar,
    `{$V-,P+,F+} uses Crt;
    var A, B: string; Short: string[5]; List: array[0..3] of string[20]; P: ^string; N: Integer;
      Letters: array[1..3] of Char; Through: function(S: string): string; Over: string[9] absolute B;
      Log: array[1..40] of string;
    function Twice(S: string): string; begin Twice := S + '-' + S end;
    function Echo(S: string): string; begin Echo := '(' + S + ')' end;
    function Meddle(S, T: string): string; begin A := 'm' + T; Meddle := S + A + 'n' end;
    function Slow(const S: string; T: string): string;
    begin B := T + 's'; Delay(Length(S) and 1); Slow := T + S end;
    function Deep(S: string; Level: Byte): string;
    begin if Level = 0 then Deep := S else Deep := Deep(S + 'd', Level - 1) + Deep('e', 0) end;
    procedure Grow(var S: string; T: string); begin S := S + T; S := Copy(S, 2, 200) + 'g' end;
    begin New(P); Through := Echo; N := 1; A := 'first'; B := 'second one'; Letters := 'abc';
    ${repeated(40, (index) => `<statement>; Log[${index + 1}] := A + Short + B + P^;\n`)} end.`,
  );
});

test('sets', () => {
  const grammar = {
    variable: forms('Whole | Low | Middle | List[<item> and 1]'),
    item: forms('N | 0 | 9 | 70 | 255 | N * 50 | N - 4 | Random(80) | Count(<set>, <set>)'),
    set: forms(`Whole | <variable> | <variable> | [] | [1..9, 66, 200..255] | [<item>]
      | [<item>..<item>, 5, <item>] | (<set> + <set>) | (<set> - <set>) | (<set> * <set>)`),
    test: forms(
      '<item> in <set> | <set> = <set> | <set> <> <set> | <set> <= <set> | <set> >= <set>',
    ),
    statement: forms(`<variable> := <set> | <variable> := <set> | Low := Low + [<item>]
      | Middle := Middle - [<item>] | Include(Whole, <item>) | Exclude(List[N and 1], <item>)
      | Write(<test>) | Write(<test>) | Write(Wait(<set>))`),
  };
  expectSame(
    grammar,
    `uses Crt; type Bytes = set of Byte;
    var Whole: Bytes; Low: set of 0..9; Middle: set of 60..90; List: array[0..1] of Bytes;
      N: Integer; Log: array[1..40] of Bytes;
    function Count(A, B: Bytes): Byte;
    begin Whole := Whole + [N + 20]; Count := Ord(9 in A) + 8 * Ord(A * B = []) end;
    function Wait(A: Bytes): Boolean; begin Delay(1); Wait := A <= Whole end;
    begin ${repeated(40, (index) => `N := ${index % 7}; <statement>; Log[${index + 1}] := Whole + Low + Middle;\n`)}
    end.`,
  );
});

test('reals, up to their overflow and down to their underflow', () => {
  const grammar = {
    variable: forms('X | Shared | List[N and 1]'),
    operator: forms('+ | - | *'),
    real: forms(`X | <variable> | <variable> | N | Zero | Tiny | Wide | -<variable> | Half(<real>)
      | (<real> <operator> <real>) | (<variable> <operator> <known>) | (<known> <operator> <variable>)
      | (<real> / 128) | (<real> / (N + 9)) | Sqr(Tiny) | Sin(<variable>) | (N * Zero)`),
    known: forms('2 | 0 | 0.1 | (-1) | 3E-39 | 1E-20 | 1E9'),
  };
  const step = (index: number) =>
    `N := ${(index % 9) - 4}; X := <real>; Log[${index}] := X; Bits[${index}] := X;
    <variable> := Frac(<real>) + N;\n`;
  expectSame(
    grammar,
    `var X, Shared, Zero, Tiny: Real; Wide: Double; N: Integer;
      List: array[0..1] of Real; Log: array[0..29] of Real; Bits: array[0..29] of Double;
    function Half(R: Real): Real; begin Shared := Shared + 0.1; Half := R / 2 end;
    begin Tiny := 4E-39; Wide := 1 / 3; ${repeated(30, step)}
      X := 1.7E38; Log[0] := X + <known>; Log[1] := X <operator> <real>; Log[2] := 2 * X end.`,
  );
});

test('a string argument outlasts a pause at the start of a deep call', () => {
  const source = `function Down(S: string; N: Integer): string;
    begin if N = 0 then Down := S else Down := Down(Copy(S, 2, 9) + S[1], N - 1) end;
    begin Write(Down('abcdefg', 101)) end.`;
  expect(output(source)).toBe('defgabc');
});

test('constants that find no room in the workspace still work', () => {
  const lines = repeated(600, (index) => `S := '${String(index).padEnd(250, '.')}';`, '\n');
  expect(output(`var S: string; begin ${lines} Write(Copy(S, 1, 4)) end.`)).toBe('599.');
});

test('Move copies as the engine does, however its ends overlap', () => {
  const ram = new Ram();
  const { move } = createMemory(ram);
  fc.assert(
    fc.property(fc.nat(40), fc.nat(40), fc.nat(100), (from, to, count) => {
      const expected = Uint8Array.from({ length: 150 }, (_, index) => index);
      ram.bytes.set(expected);
      move(from, to, count);
      expect(ram.bytes.slice(0, 150)).toEqual(expected.copyWithin(to, from, from + count));
    }),
  );
});

test('plain digits read as they do after a sign', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\d{1,11}$/), fc.nat(1), (digits, isReal) => {
      expect(parseNumber(digits, isReal).value).toBe(parseNumber(`+${digits}`, isReal).value);
    }),
  );
});
