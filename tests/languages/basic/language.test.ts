import { describe, expect, test } from 'vitest';
import { gw, qb } from './support.ts';

describe('GW-BASIC', () => {
  test.each([
    ['keywords run together', '10 FORI=1TO3:IFI=2THENPRINT"B";:NEXTI\n20 PRINTI;:NEXT', ' 1 B 3'],
    ['such a line that reads as an assignment', '10 FORI=1TO1:NEXT\n20 IFA=BTHENC=1\n30 ?C', ' 1'],
    ['a name that holds a keyword', '10 SCORE=5:GOTO20\n20 X=SCORE:PRINT X', ' 5'],
    ['lines out of order, or typed twice', '20 PRINT 2\n10 PRINT 0\n10 PRINT 1', ' 1\n 2'],
    ['a wrapped line', '10 IF 0 THEN PRINT 1\n:PRINT 2\nELSE PRINT 3', ' 3'],
    ['DEFINT in a subroutine', '10 GOSUB 30:A=2.6:PRINT A\n20 END\n30 DEFINT A:RETURN', ' 3'],
    ['a FOR without NEXT', '10 FOR I=2 TO 1:PRINT I', ' 2'],
    ['an index that was just read', '10 READ N,A(N):PRINT A(2):DATA 2,7', ' 7'],
    ['its rounding of singles', '10 PRINT 1/3;8.1;.05*1444', ' .3333334  8.100001  72.2'],
    [
      'its rounding of sums',
      '10 A=2^23:PRINT A+.5625-A;A+4-1.3125-A;A+4-1.375-A;A+3-.3125-A',
      ' 1  2  3  3',
    ],
    ['the size of the lowest integer', '10 A%=-32768:B=ABS(A%):PRINT B', ' 32768'],
    ['COMMON alone, and a PCjr’s noise', '10 COMMON:NOISE 1,2,3:PRINT 1', ' 1'],
    [
      'the record behind VARPTR(#)',
      '10 F=2:OPEN "A" AS F:FIELD F,2 AS A$:LSET A$="AB":PRINT PEEK(VARPTR(#F)+189)',
      ' 66',
    ],
    [
      'a NEXT that another FOR reaches',
      '10 FOR J=1 TO 2:GOTO 30\n20 FOR I=5 TO 9\n30 PRINT J;I;:NEXT',
      ' 1  0  2  0',
    ],
    [
      'a loop by tenths, and one that goes down',
      '10 FOR X=0 TO .35 STEP .1:N=N+1:NEXT:FOR I%=3 TO 1 STEP -1:NEXT:PRINT N;I%',
      ' 4  0',
    ],
    ['STOP', '10 PRINT "A";:STOP:PRINT "B"', 'A\nBreak in 10'],
    ['what follows Ctrl+Z', '10 PRINT 1\n\x1a\n20 PRINT 2', ' 1'],
    [
      'an error inside FN',
      '10 DEF FNA(X)=SQR(X):ON ERROR GOTO 30\n20 ?FNA(-1):END\n30 ?ERL:END',
      ' 20',
    ],
  ])('%s', (_, source, text) => expect(gw.run(source)).toBe(text));

  test('a faulty line stops nothing until it is reached, and is warned of', () => {
    const source = '10 PRINT "ok":A$=INPUT$(1)\n20 X=(1+\n30 GOTO 99\n40 A$=1';
    expect(gw.warnings(source)).toEqual([
      '2:9: Syntax error (error 2): expected an expression',
      '3:4: Undefined line number (error 8): "99"',
      '4:4: Type mismatch (error 13): expected a string',
    ]);
    const game = gw.boot(source);
    expect(() => game.press('a')).toThrow('T.BAS:2:9: Syntax error in 20 (error 2)');
    expect(game.text).toBe('ok\nSyntax error in 20');
  });

  test('CHAIN MERGE replaces lines, and keeps the variables', () => {
    const files = [{ name: 'PART.BAS', text: '100 PRINT "new";A:GOTO 300' }];
    const source =
      '10 A=4:CHAIN MERGE "PART",100,ALL,DELETE 100-200\n100 ?"old"\n200 ?\n300 ?"end"';
    expect(gw.run(source, files)).toBe('new 4\nend');
  });

  test('CHAIN starts at a line that no jump names, even one that an IF skips', () => {
    const text =
      '10 IF A=0 THEN 40\n20 PRINT "no"\n30 PRINT A;\n40 A=A+1:IF A=2 THEN END\n50 PRINT A;:GOTO 40';
    expect(gw.run('10 CHAIN "PART",30', [{ name: 'PART.BAS', text }])).toBe(' 0  1');
  });

  test('BSAVE and BLOAD copy an array', () => {
    const source = `10 DIM A%(3),B%(3):A%(3)=513:BSAVE "A",VARPTR(A%(0)),8
      20 BLOAD "A",VARPTR(B%(0)):PRINT B%(3);PEEK(VARPTR(B%(3))+1)`;
    expect(gw.run(source)).toBe(' 513  2');
  });

  test('INPUT edits its line, and asks again after a wrong answer', () => {
    const game = gw.boot('10 INPUT "N";A,B$:PRINT A;B$');
    game.type('x').press('Enter').type('9').press('Escape').type('13,ab');
    game.press('Backspace', 'Home', 'ArrowRight', 'Insert', '2', 'Enter');
    expect(game.text).toBe('N? x\n?Redo from start\nN? 123,a\n 123 a');
  });

  test('the timer and keys call their handlers, even in an idle loop', () => {
    const game = gw.boot(`10 ON TIMER(1) GOSUB 50:TIMER ON:ON KEY(11) GOSUB 60:KEY(11) ON
      20 KEY 15,CHR$(4)+CHR$(46):ON KEY(15) GOSUB 70:KEY(15) ON
      30 PRINT INKEY$;:GOTO 30
      50 PRINT "t";:RETURN
      60 PRINT "^";:RETURN
      70 PRINT "!";:KEY(11) OFF:RETURN`);
    game.advance(1010).press('a').advance(9).press('ArrowUp').advance(9).press('Ctrl+c');
    expect(game.advance(1000).text).toBe('ta^!t');
  });
});

describe('QBasic', () => {
  test.each([
    [
      'operands from left to right',
      'A = 1: PRINT A + F(A); A\nFUNCTION F (X): X = 9: F = 1: END FUNCTION',
      ' 2  9',
    ],
    [
      'a fixed string by reference',
      'DIM S AS STRING * 3: Put2 S: PRINT S; "|"\nSUB Put2 (T$): T$ = "ab": END SUB',
      'ab |',
    ],
    ['a DIM that is jumped over', 'GOTO A\nDIM T(20)\nA: T(20) = 1: PRINT T(20)', ' 1'],
    ['a line number with a point', 'GOTO 7.5\n7 PRINT 1\n7.5 PRINT 2', ' 2'],
    ['TAB among formatted values', 'PRINT USING "<#>"; 1; TAB(6); 2; SPC(1); 3', '<1>  <2> <3>'],
    [
      'an index of an index',
      'DIM A(1 TO 2, -1 TO 1, 2): A(2, -1, 1) = 2: A(1, 1, 2) = 7: PRINT A(1, 1, A(2, -1, 1))',
      ' 7',
    ],
    [
      'a field that is out of line',
      'TYPE T: C AS STRING * 1: N AS LONG: END TYPE: DIM R(1) AS T: R(1).N = 9: Add R(1).N: PRINT R(1).N\nSUB Add (N&): N& = N& + 1: END SUB',
      ' 10',
    ],
    [
      'the end of a binary file',
      'OPEN "A" FOR BINARY AS 1: A$ = "ab": PUT 1, , A$: SEEK 1, 1\nDO UNTIL EOF(1): PRINT INPUT$(1, 1);: LOOP',
      'ab',
    ],
    ['a continued line', 'PRINT 1 + _\n 2', ' 3'],
    [
      'an array in its own segment',
      'DIM A%(9): A%(9) = 7: DEF SEG = VARSEG(A%(0))\nPRINT VARPTR(A%(0)); PEEK(VARPTR(A%(9)))',
      ' 0  7',
    ],
    ['the clock', 'TIME$ = "8:30": PRINT TIME$; " "; DATE$', '08:30:00 01-01-1993'],
    [
      'harmless commands',
      'PRINT 1: SHELL "CLS": SHELL "a:": SHELL "mode co80": SHELL "echo hi"',
      'hi',
    ],
  ])('%s', (_, source, text) => expect(qb.run(source)).toBe(text));

  test('$INCLUDE reads a file of the project, and its errors name it', () => {
    const files = [{ name: 'defs.bi', text: 'CONST N = 3\nPRINT 1 \\ (N - X)' }];
    expect(qb.run("'$INCLUDE: 'DEFS.BI'\nPRINT N", files)).toBe(' 0\n 3');
    expect(() => qb.run("X = 3\n'$INCLUDE: 'DEFS.BI'", files)).toThrow('defs.bi:2:1: Division by');
  });

  test('SLEEP ends at its time or at a key, which stays in the buffer', () => {
    const game = qb.boot('SLEEP 1: PRINT "a": SLEEP: PRINT INKEY$');
    expect([game.advance(999).text, game.advance(5000).text]).toEqual(['', 'a']);
    expect(game.press('k').text).toBe('a\nk');
  });

  test.each([
    ['ON ERROR GOTO H\nSHELL "format c:"\nH: RESUME NEXT', 'does not support SHELL "format c:"'],
    ['CALL ABSOLUTE(0)', 'does not support calls of machine code'],
    ["'$INCLUDE: 'QB.BI'", '$INCLUDE needs "QB.BI"'],
    ['DECLARE FUNCTION Lib% (N)\nPRINT Lib(1)', 'Function not defined (error 18): "Lib"'],
    ['READ A\nDATA x', '"x", in the DATA of line 2, is not a number'],
    ['PRINT USING "#.#^^^^"; CVD(STRING$(8, 255))', 'Overflow (error 6)'],
    ['A% = -32768: A% = ABS(A%)', 'Overflow (error 6)'],
    ['DIM A(2, 2): A(1, 3) = 1', 'Subscript out of range (error 9): (1, 3)'],
    [
      'DEFINT I: DIM A$(32000): B$ = SPACE$(32000)\nFOR I = 0 TO 32000: A$(I) = B$ + "x": NEXT',
      'limited to 1 MiB',
    ],
    ['IF 0 THEN\nPRINT', '1:1: Syntax error (error 2): IF without END IF'],
    ['S\nSUB S: S: END SUB', 'Out of stack space (error 28)'],
    ['DIM A#(30000, 30000)', 'Out of memory (error 7)'],
    ['DIM A$(30000): FOR I = 0 TO 30000: A$(I) = SPACE$(30000): NEXT', 'limited to 1 MiB'],
    [`PRINT ${'('.repeat(5000)}1`, 'nested deeper than the limit of 200'],
    [`PRINT 1${'+1'.repeat(5000)}`, 'limited to 200 operands'],
    ['OPEN "A" FOR OUTPUT AS 1: DO: PRINT #1, SPACE$(9999): LOOP', 'Disk full (error 61)'],
  ])('a message names the cause (%#)', (source, words) => {
    expect(() => qb.run(source)).toThrow(words);
  });
});

test.each([
  [gw, 'I', 1200],
  [gw, 'I%', 2200],
  [qb, 'I', 380],
  [qb, 'I%', 3700],
])('an empty loop on an XT turns as often as the original did (%#)', (basic, counter, turns) => {
  const source = `T=TIMER:FOR ${counter}=1 TO 9000:NEXT:PRINT 9000/(TIMER-T)`;
  expect(Number(basic.boot(source, { cpu: 'xt' }).advance(30_000).text) / turns).toBeCloseTo(1, 1);
});
