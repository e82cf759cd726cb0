import { describe, expect, test } from 'vitest';
import { qbasicDepths } from '../../../src/languages/basic/indentation.ts';
import { basicRoutines } from '../../../src/languages/basic/outline.ts';
import { readListing } from '../../../src/languages/source.ts';

describe('the dialect is told from the text, which stays whole', () => {
  test.each([
    ['gwbasic', '1 A=1\n2 PRINT A\n3 GOTO 1'],
    ['gwbasic', '10PRINT"A"\n20GOTO10'],
    ['gwbasic', '10 OPEN "O",1,"A"'],
    ['qbasic', '10 DO\n20 PRINT "A"\n30 LOOP'],
    ['qbasic', 'CLS\nFOR i = 1 TO 3\nPRINT i\nNEXT'],
  ])('%s: %j', (dialect, source) => {
    expect(readListing('a.txt', source)).toEqual({ name: 'a.txt', source, dialect });
  });
});

test('an article loses its prose and its list marks, but not its line numbers', () => {
  const article =
    "Voici un petit jeu pour votre machine.\n\n1. 10 CLS\n2. 20 GOTO 10\n\nC'est tout pour ce mois.";
  expect(readListing('a.txt', article).source.trim()).toBe('10 CLS\n20 GOTO 10');
});

test.each([
  [[0xfc, 0, 1, 0], 'A.BAS: this file is in QuickBASIC’s binary format'],
  [[0xfd, 0, 0xb8, 0], 'made by BSAVE'],
  [[0xff, 1, 2, 3, 4, 5, 6], 'damaged'],
])('a binary file that is no program is refused with its cause (%#)', (bytes, words) => {
  expect(() => readListing('A.BAS', Uint8Array.from(bytes))).toThrow(words);
});

test('UTF-16 is not taken for a tokenised file', () => {
  expect(readListing('A.BAS', Buffer.from('\ufeff10 CLS', 'utf16le')).source).toBe('10 CLS');
});

test('the outline has procedures and subroutines', () => {
  const source = '10 GOSUB 20: END\n20 IF A THEN RETURN\n30 RETURN\nSUB Draw1 (X)\nEND SUB';
  expect(basicRoutines(source)).toEqual([
    { name: '20', first: 2, last: 3 },
    { name: 'Draw1', first: 4, last: 5 },
  ]);
});

test('blocks are indented, but not a one-line IF or a label', () => {
  const source =
    'DO\nIF a THEN FOR i = 1 TO 2: NEXT\nSELECT CASE a\nCASE 1\nb\nEND SELECT\nx:\nLOOP';
  expect(qbasicDepths(source)).toEqual([0, 1, 1, 2, 3, 1, undefined, 0]);
});
