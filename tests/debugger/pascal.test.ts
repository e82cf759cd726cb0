import { describe, expect, test } from 'vitest';
import { finish } from '../../src/playback/debugger/replay.ts';
import { TraceTable } from '../../src/playback/debugger/trace-table.ts';
import { debug, pascal, typed } from './support.ts';

const SQUARES = `var I, Sum: Integer;
function Square(N: Integer): Integer;
begin
  Square := N * N
end;
begin
  for I := 1 to 3 do
    Sum := Sum + Square(I);
  WriteLn(Sum)
end.`;

const times = <T>(count: number, act: () => T) => Array.from({ length: count }, act);

describe('moves', () => {
  test('into, over and out, each way', async () => {
    const { forward, back, values, now } = await pascal(SQUARES);
    expect(times(6, () => forward('into'))).toEqual([7, 8, 4, 5, 7, 8]);
    expect(times(5, () => forward('over'))).toEqual([7, 8, 7, 9, 10]);
    expect(times(3, () => back('over'))).toEqual([9, 7, 8]);
    expect(times(3, () => back('into'))).toEqual([7, 5, 4]);
    expect(values()).toEqual({ Square: '0', N: '2', I: '2', Sum: '1' });
    expect([back('out'), forward('into'), forward('out')]).toEqual([8, 4, 7]);
    forward('continue');
    expect([now().state, values()]).toEqual(['ended', { I: '3', Sum: '14' }]);
    expect([back('into'), back('continue'), now().count]).toEqual([10, 7, 1]);
  });

  test('breakpoints and the cursor, each way', async () => {
    const { tool, forward, back, watch } = await pascal(SQUARES);
    expect(forward({ line: 9 })).toBe(9);
    tool.setBreakpoints([{ line: 3 }]);
    expect(times(3, () => [back('continue'), watch('N')].join())).toEqual(['4,3', '4,2', '4,1']);
    expect([forward({ line: 9 }), watch('N'), back({ line: 7 })]).toEqual([4, '2', 7]);
  });

  test('every kind of statement is a step, once', async () => {
    const { forward } = await pascal(
      `label 1; var I, N: Integer; R: record A: Byte end;
begin
  repeat Inc(I);
    if I = 2 then
      N := 5
  until I = 2;
  while I > 1 do
    Dec(I);
  if I = 0 then N := 1
  else if I = 1 then
    goto 1;
  N := 9;
  1: case I of 1:
    with R do ReadLn(A) end
end.`,
      typed('7\n'),
    );
    const lines = [3, 4, 6, 3, 4, 5, 6, 7, 8, 7, 9, 10, 11, 13, 14, 15];
    expect(times(lines.length, () => forward('into'))).toEqual(lines);
  });

  test('a unit’s statements name its file', async () => {
    const text =
      'unit U; interface var G: Byte; procedure P;\nimplementation\nprocedure P; begin\nG := 1 div G end;\nend.';
    const source = 'uses U;\nbegin P end.';
    const { tool, forward, now, values } = await debug({
      name: 'T.PAS',
      source,
      files: [{ name: 'U.PAS', text }],
    });
    tool.setBreakpoints([{ file: 'U.PAS', line: 4 }]);
    for (const state of ['before', 'failed']) {
      forward('continue');
      expect(now()).toMatchObject({ state, site: { file: 'U.PAS', line: 4 } });
      expect(values()).toEqual({ G: '0' });
    }
  });
});

describe('values', () => {
  const TYPES = `type Suit = (Clubs, Hearts); Link = ^Node; Node = record Value: Word; Next: Link end;
const Start: Real = 1.5;
var Grid: array[1..2, Suit] of Byte; Name: string[9]; Seen: set of Char; Head: Link; Ok: Boolean;
procedure Show(var Items: array of Byte; Card: Suit);
begin
  Items[1] := 4
end;
begin
  Grid[2, Hearts] := 7; Name := 'l''été'#13; Seen := ['a'..'d', 'z']; New(Head); Head^.Value := 3;
  Head^.Next := nil; Show(Grid[1], Hearts)
end.`;

  test('are written as in Pascal, with their types and parts', async () => {
    const { forward, frame, tool } = await pascal(TYPES);
    forward({ line: 6 });
    forward('into');
    const variables = frame().variables();
    expect(variables.map(({ name, value }) => `${name}: ${value.type} = ${value.text}`)).toEqual([
      'Items: array[0..1] of Byte = (0, 4)',
      'Card: Suit = Hearts',
      'Start: Real = 1.5',
      'Grid: array[1..2, Suit] of Byte = ((0, 4), (0, 7))',
      "Name: string[9] = 'l''été'#13",
      "Seen: set of Char = ['a'..'d', 'z']",
      'Head: Link = Ptr($4000, $0000)',
      'Ok: Boolean = False',
    ]);
    const changed = variables.filter(({ value }) => tool.hasChanged(value));
    expect(changed.map(({ name }) => name)).toEqual(['Items', 'Grid']);
    expect(variables[6].value.parts?.at(0).value.text).toBe('(Value: 3, Next: nil)');
    expect(variables[3].value.parts?.at(1).value.parts?.at(1).name).toBe('[Hearts]');
  });

  test('a watch computes, and refuses whatever could change the program', async () => {
    const { forward, watch } = await pascal(TYPES);
    forward({ line: 6 });
    expect(watch('Grid[2, Card] * Start + Head^.Value')).toBe('13.5');
    expect(watch('UpCase(Name[1]) + Copy(Name, 3, 2)')).toBe("'Lét'");
    expect(watch("('b' in Seen) and not Ok")).toBe('True');
    for (const [text, reason] of [
      ['Random(3)', 'cannot call'],
      ['Inc(Card)', 'gives no value'],
      ['1 div Items[0]', 'division by zero'],
      ['Nothing', 'unknown name'],
      ['1 2', 'expected an operator'],
      ['@Ok', 'address'],
    ]) {
      expect(() => watch(text), text).toThrow(reason);
    }
    expect(watch('Ok')).toBe('False');
  });

  test('each call of a recursion has its own, also those that a nested routine uses', async () => {
    const { forward, values, now } = await pascal(`uses Crt;
procedure Down(N: Integer); var Twice: Integer;
  procedure Fill; begin Twice := 2 * N; Delay(1) end;
begin
  Fill; if N > 1 then Down(N - 1) else
  WriteLn(1 div (N - 1))
end;
begin Down(3) end.`);
    expect(forward('continue')).toBe(6);
    expect(now().failure?.en).toContain('division by zero');
    expect([1, 2, 3].map(values)).toEqual([3, 2, 1].map((n) => ({ N: `${n}`, Twice: `${2 * n}` })));
  });

  test('an interrupt handler is a call on top of what it interrupted', async () => {
    const { forward, frame, values } = await pascal(`uses Crt, Dos; var Ticks: Word;
procedure Tick; interrupt; begin
  Inc(Ticks) end;
procedure Rest(N: Word); begin Delay(N) end;
begin SetIntVec($1C, @Tick); Rest(200);
  WriteLn end.`);
    forward({ line: 3 });
    expect([frame(2).name, values(1)]).toEqual(['Tick', { N: '200', Ticks: '0' }]);
    expect([forward({ line: 6 }), values()]).toEqual([6, { Ticks: '3' }]);
  });

  test('a stack overflow stops at the call that made it', async () => {
    const { forward, now, watch } = await pascal(
      'procedure P(N: Word);\nbegin\n  P(N + 1)\nend;\nbegin P(1) end.',
    );
    expect(forward('continue')).toBe(3);
    expect(now().failure?.en).toContain('202');
    expect(watch('N')).toBe(String(now().inspector.depth - 1));
  });
});

describe('causes', () => {
  test('the last change is the statement that stored it, however long ago', async () => {
    const { forward, lastChange, watch } = await pascal(`var A: array[1..3] of Byte; I, X: LongInt;
function One: Byte; begin
  One := 1 end;
procedure Put(var B: Byte); begin
  B := 9 end;
begin
  X := One; Put(A[2]);
  A[3] := 1;
  for I := 1 to 400000 do A[1] := I;
  WriteLn
end.`);
    const fromEnd = (text: string) => forward({ line: 10 }) && lastChange(text);
    expect([fromEnd('A[2]'), fromEnd('X'), lastChange('X')]).toEqual([5, 7, false]);
    expect([fromEnd('A'), watch('I'), lastChange('A'), watch('I')]).toEqual([
      9,
      '400000',
      9,
      '399999',
    ]);
  });

  test('a cell’s author is followed through scrolling, and may be a direct write', async () => {
    const { forward, author, watch } = await pascal(`uses Crt; var I: Byte;
begin
  for I := 1 to 40 do
    WriteLn(I);
  Mem[$B800:10] := 1;
  ReadKey
end.`);
    const fromEnd = (x: number, y: number) => forward('continue') && author(x, y);
    expect([fromEnd(1, 2), watch('I'), fromEnd(6, 1)]).toEqual([4, '18', 5]);
  });

  test('a pixel’s author is the last statement to write it', async () => {
    const { forward, author } = await pascal(`uses Graph; var D, M: Integer;
begin D := VGA; M := VGAHi; InitGraph(D, M, '');
  Bar(0, 0, 99, 99);
  Line(0, 50, 200, 50);
  ReadLn end.`);
    expect([50, 51].map((y) => forward('continue') && author(20, y))).toEqual([4, 3]);
  });

  test('a trace table has a row for each change, under the line that made it', async () => {
    const { tool, forward, back, now } = await pascal(SQUARES);
    const table = new TraceTable(tool.history, ['I', 'Sum', 'N']);
    const rows = () =>
      finish(table.rowsAt(now())).rows.map(({ site, values }) => [site?.line, ...values].join());
    forward({ line: 4 });
    expect(rows()).toEqual([',0,0,', '7,1,0,', '8,1,0,1']);
    forward('continue');
    expect(rows().slice(3, 6)).toEqual(['8,1,1,1', '7,2,1,1', '8,2,1,2']);
    expect(rows().at(-1)).toBe('8,3,14,3');
    back('continue');
    expect(rows()).toEqual([',0,0,']);
  });
});
