import { expect, test } from 'vitest';
import { ListingError } from '../../../src/languages/shared/listing.ts';
import { compile, faultOf, machineFor, start } from './support.ts';

test.each([
  ['begin\n  X := 1 end.', '2:3: unknown name "X"'],
  ['begin WriteLn WriteLn end.', '1:15: expected ";" or "end", but found "WriteLn"'],
  ['begin WritLn end.', '1:7: unknown name "WritLn"; did you mean "writeln"?'],
  ['var Score: Byte; begin Scroe := 1 end.', '1:24: unknown name "Scroe"; did you mean "score"?'],
  ['begin Write(1)\n\nWrite(2) end.', '1:14: a ";" is missing at the end of this line'],
  ['begin if True then Halt;\nelse Halt end.', '1:24: there must be no ";" before "else"'],
  ['begin Write("a") end.', "1:13: a string goes between single quotes: 'like this'"],
  ["begin Write('l'été') end.", "1:16: an apostrophe in a string is written twice: 'don''t'"],
  ["begin if 'a'='b'then X end.", '1:22: unknown name "X"'],
  ['begin WriteLn', '1:14: expected ";" or "end", but found the end of the file'],
  ['', '1:1: expected "begin", but found the end of the file'],
  ['var I: Byte; begin I = 1 end.', '1:22: expected ":=", but found "="'],
  ["begin Write('a) end.", '1:13: this string is not closed on its line'],
  ['begin { end.', '1:7: this comment is never closed'],
  ['{$IFDEF X} begin end.', '1:1: this condition has no {$ENDIF}'],
  ['begin é end.', '1:7: unexpected character "é"'],
  ['var I, i: Byte; begin end.', '1:8: "i" is declared twice'],
  ['var I: Integer; begin I := 1.5 end.', '1:28: expected Integer, but found Real'],
  ['var B: Byte; begin B := 256 end.', '1:25: 256 is outside the range 0..255'],
  ["begin Write(1 + 'a') end.", '1:15: "+" does not apply to an integer and Char'],
  ['begin if 1 then end.', '1:10: expected Boolean, but found an integer'],
  ['uses Crt; begin GotoXY(1) end.', '1:17: "GotoXY" takes 2 arguments, not 1'],
  ['begin Inc(1) end.', '1:11: expected a variable'],
  ['begin Break end.', '1:7: "Break" is not in a loop'],
  ['label 1; begin goto 1 end.', '1:21: no statement has the label "1"'],
  ['procedure P; forward; begin end.', '1:11: "P" is announced but has no body'],
  ['begin Write(Randomize) end.', '1:13: the procedure "Randomize" gives no value'],
  [
    'procedure P(const N: Byte); begin N := 1 end; begin end.',
    '1:35: a const parameter cannot be changed',
  ],
  [
    'const A: array[1..3] of Byte = (1, 2); begin end.',
    '1:32: the array needs 3 values in brackets, and has 2',
  ],
  [
    'var A: array[Word] of Word; begin end.',
    '1:13: this type takes 131072 bytes, and the limit is 65535',
  ],
  [
    'var S: string[3]; procedure P(var T: string); begin end; begin P(S) end.',
    '1:66: this string is shorter than the var parameter; {$V-} allows that',
  ],
])('%j does not compile', (source, fault) => {
  expect(faultOf(source)).toBe(fault);
});

test.each([
  ['uses Crt,\nGraph3; var P: PointType; ?', '2:1', 'the unit "Graph3"'],
  ['procedure P; assembler; asm db 1 end; begin P end.', '1:45', 'machine code ("P")'],
  ['procedure P(N: Word); external; begin end.', '1:23', 'machine code ("external")'],
  ['procedure P; external; begin P end.', '1:30', 'machine code ("P")'],
  ['{$L TOOLS.OBJ} begin end.', '1:1', 'linked machine code ("TOOLS.OBJ")'],
  [
    "uses Dos; var F: file; begin Assign(F, 'A.EXE'); Rewrite(F);\n Exec('A.EXE', '') end.",
    '2:2',
    '"Exec"',
  ],
  ['uses Dos; var R: Registers; begin Intr($19, R) end.', '1:35', 'interrupt $19'],
  [
    'uses Dos; var R: Registers; begin R.AX := $6A;\n Intr($10, R) end.',
    '2:2',
    'interrupt $10, AH=$00, AL=$6A',
  ],
])('%j is refused by name', (source, place, what) => {
  expect(faultOf(source)).toBe(`${place}: CO40 does not support ${what}`);
});

test.each([
  [2, "Assign(T, 'NONE'); Reset(T)"],
  [3, "Assign(T, 'GAMES\\X'); Rewrite(T)"],
  [100, "Assign(F, 'X'); Rewrite(F); Read(F, I)"],
  [101, "Assign(T, 'X'); Rewrite(T); repeat Write(T, '':255) until False"],
  [102, 'Reset(T)'],
  [103, 'Close(T)'],
  [104, 'Read(Output, I)'],
  [105, 'Write(Input, I)'],
  [200, 'I := 1 mod I'],
  [200, 'R := 1 / R'],
  [201, '{$R+} A[I] := 0'],
  [201, '{$R+} A[1] := I - 1'],
  [203, 'repeat New(P) until False'],
  [204, 'New(P); Dispose(P); Dispose(P)'],
  [205, 'R := 1E30; R := R * R'],
  [207, 'R := Sqrt(I - 1)'],
  [207, 'R := 1E10; I := Round(R)'],
  [210, 'O.Act'],
  [215, '{$Q+} I := MaxInt; I := I + 1'],
  [216, 'Call'],
  [216, '@Call := @Other; Call'],
  [42, 'RunError(42)'],
])('runtime error %i comes of %s', (code, statements) => {
  const source = `type TThing = object procedure Act; virtual; end; procedure TThing.Act; begin end;
    procedure Other(S: string); begin end;
    var T: Text; F: file of Integer; I: Integer; R: Real; A: array[1..2] of Byte; P: ^Real;
      O: TThing; Call: procedure;
    begin ${statements} end.`;
  expect(faultOf(source)).toMatch(`5:5: runtime error ${code}: `);
});

test('a run-time error shows on the screen, and is told in both languages', () => {
  const machine = machineFor('var I: Byte;\nbegin\n  I := 1 div I\nend.');
  machine.advance(0);
  expect(String.fromCharCode(...machine.screen.cells.slice(0, 31).map((cell) => cell & 255))).toBe(
    'Runtime error 200 at 0000:0003.',
  );
  expect(machine.fault).toBeInstanceOf(ListingError);
  expect(machine.fault).toMatchObject({
    excerpt: '  I := 1 div I',
    words: {
      en: 'TEST.PAS:3:3: runtime error 200: division by zero',
      fr: "TEST.PAS:3:3: erreur d'exécution 200 : division par zéro",
    },
  });
});

test('letters typed for a number are error 106', () => {
  const game = start('var I: Byte; begin ReadLn(I) end.').type('x');
  expect(() => game.press('Enter')).toThrow('runtime error 106');
});

test('Halt with a code is no error', () => {
  expect(faultOf('begin Halt(3) end.')).toBe('no fault');
});

test('what conditional compilation leaves out is not refused', () => {
  const source = `{$IFDEF FPC} {$IF X} {$I A.INC} {$ENDIF} uses Windows; '{' {$ENDIF} begin end.`;
  expect(compile(source).id).toBe('TEST.PAS');
});
