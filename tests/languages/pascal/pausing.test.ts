// A routine pauses to wait or to take a breath, and is called back. It must compute the same as one
// that runs straight through, wherever the pauses fall.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { machineFor, output, start } from './support.ts';

const { statement } = fc.letrec<{ statement: string; body: string }>((tie) => ({
  body: fc.array(tie('statement'), { minLength: 1, maxLength: 3 }).map((list) => list.join('; ')),
  statement: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.constantFrom('Mix(N + Own)', 'Inc(Own)', 'Inner', 'Burn', 'Mix(Length(S))', 'Mix(Slow)'),
    fc.constantFrom("if N > 0 then Work(N - 1, S + 'x')", 'if Sum and 7 = 0 then Exit'),
    fc.constant('if Sum and 3 = 0 then goto 9'),
    fc.constantFrom('Mix(Sum + Slow * 3 - Slow)', 'Pair(Sum, Slow, Own + Slow)', 'Mix(Fib(N + 1))'),
    fc.constantFrom('S := S + Named(Sum) + Named(Slow)', 'Names[Slow and 1] := Named(Sum)'),
    fc.constantFrom('Inc(Table[Slow and 1], Slow)', 'Table[Sum and 1] := Slow', 'Own := Hook'),
    fc.constantFrom(
      'if Odd(Slow) and (N > 0) then Burn else Inner',
      'if Odd(N) or Odd(Slow) then Burn',
    ),
    fc.constantFrom(
      'if N = 9 then Burn else if Odd(Slow) then Inner else if Slow and 2 = 0 then Mix(1) else Mix(2)',
      'Mix(Ord(Odd(Sum) and (Odd(Slow) or (Slow and 4 = 0)) and not Odd(Slow shr 1)))',
      'Mix(Ord(Odd(Sum) or Odd(Slow shr 2)) + Slow)',
      'Items[Slow and 1] := Items[Sum shr 1 and 1]',
      'Items[Sum and 1] := Items[Slow shr 1 and 1]',
      'begin Items[Slow and 1].A := Sum; Mix(Items[0].A + Items[1].A) end',
      'begin Dec(Own, Own and 3); while (Slow >= 0) and (Own and 3 < 2) do Inc(Own) end',
      'begin Dec(Own, Own and 3); repeat Inc(Own); if Odd(Sum) then Continue; Inner; Own := Own or 2 until Slow * 0 + Own and 3 >= 2 end',
    ),
    tie('body').map((body) => `begin K := 0; for J := 1 to N + 1 do Mix(J); ${body} end`),
    tie('body').map(
      (body) =>
        `while Own and 3 <> 0 do begin Inc(Own); if Sum and 1 = 0 then Continue; ${body}; Break end`,
    ),
    tie('body').map((body) => `repeat ${body}; Inc(K) until K >= 0`),
    fc
      .tuple(tie('body'), tie('body'))
      .map(([a, b]) => `if Odd(Sum) then begin ${a} end else begin ${b} end`),
    fc
      .tuple(tie('body'), tie('body'))
      .map(([a, b]) => `case Sum and 7 of 0: ; 1: ; 2: ; 3: ; 4..5: begin ${a} end else ${b} end`),
  ),
}));

const program = (body: string, burn: string) => `uses Crt; var Sum: Word;
    Items: array[0..1] of record A, B: Word end;
    Table: array[0..1] of Word; Names: array[0..1] of string; Hook: function: Word;
  procedure Mix(N: Word); begin Sum := Sum * 31 + N + 1 end;
  procedure Burn; var I: LongInt; begin ${burn} end;
  function Slow: Word; begin Burn; Slow := Sum end;
  procedure Pair(A, B, C: Word); begin Mix(A); Burn; Mix(B); Mix(C) end;
  function Named(N: Word): string; begin Burn; Named := Chr(65 + N mod 26) end;
  function Fib(N: Word): Word; begin if N < 2 then Fib := Slow else Fib := Fib(N - 1) - Fib(N - 2) end;
  procedure Work(N: Word; S: string); label 9; var Own, J, K: Word;
    procedure Inner; begin Burn; Inc(Own, N) end;
  begin Burn; ${body}; 9: Mix(Own + Length(S)) end;
  begin Hook := Slow; Work(2, 's'); Write(Sum, Table[0]:6, Table[1]:6, Items[0].A:6, Items[1].A:6, Names[0], Names[1]) end.`;

const STRAIGHT = 'Sum := Sum + 21251';
const BREATHING = 'for I := 1 to 160000 do Inc(Sum, 3); Inc(Sum, 3)';
const WAITING = 'Inc(Sum, 21250); Delay(1); Inc(Sum)';

test('a routine computes the same whether it runs straight through, breathes or waits', () => {
  fc.assert(
    fc.property(fc.array(statement, { minLength: 2, maxLength: 5 }), (statements) => {
      const [straight, breathing, waiting] = [STRAIGHT, BREATHING, WAITING].map((burn) => {
        const harness = start(program(statements.join('; '), burn));
        harness.advance(1_000_000);
        return harness.text;
      });
      expect(straight).toMatch(/^\d+ /);
      expect([breathing, waiting]).toEqual([straight, straight]);
    }),
    { numRuns: 60 },
  );
});

test('that program does pause, again and again', () => {
  const machine = machineFor(program('Burn; Inner; Burn; Burn', BREATHING));
  expect([machine.step(0), machine.step(0)]).toEqual(['busy', 'busy']);
});

test('a recursive function keeps its results across pauses, however deep', () => {
  const source = `function Total(N: LongInt): LongInt;
    begin if N = 0 then Total := 0 else Total := N + Total(N - 1) end;
    function Fib(N: Integer): LongInt; begin if N < 2 then Fib := N else Fib := Fib(N - 1) + Fib(N - 2) end;
    begin Write(Total(2000), ' ', Fib(27)) end.`;
  expect(output(source)).toBe('2001000 196418');
});

test('an exit procedure may pause', () => {
  const source = `var Sum: LongInt;
    procedure Last; var I: LongInt; begin for I := 1 to 1000000 do Inc(Sum, 2); Write(Sum) end;
    begin ExitProc := @Last end.`;
  expect(output(source)).toBe('2000000');
});

test('a case may have no arms', () => {
  expect(output("var N: Byte; begin case N of else Write('else') end; case N of end end.")).toBe(
    'else',
  );
});

test('a flood fill may cover the whole screen', () => {
  const source = `var Seen: array[1..80, 1..25] of Boolean; Count: Word;
    procedure Fill(X, Y: Integer); begin
      if (X < 1) or (X > 80) or (Y < 1) or (Y > 25) or Seen[X, Y] then Exit;
      Seen[X, Y] := True; Fill(X + 1, Y); Fill(X - 1, Y); Fill(X, Y + 1); Fill(X, Y - 1); Inc(Count)
    end;
    begin Fill(1, 1); Write(Count) end.`;
  expect(output(source)).toBe('2000');
});
