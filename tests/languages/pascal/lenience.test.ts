import { expect, test } from 'vitest';
import { faultOf, output, repeated } from './support.ts';

test('the text of an array constant may be a sum of thousands of pieces', () => {
  const pieces = repeated(2000, (index) => `#${index % 200}+'ab'`, '+');
  const source = `const A: array[0..5999] of Char = ${pieces}; begin Write(Ord(A[5997]), A[5999]) end.`;
  expect(output(source)).toBe('199b');
});

test('a short text leaves the rest of an array constant at zero, and a long one is refused', () => {
  const source = (text: string) =>
    `const A: array[1..3] of Char = '${text}'; begin Write(A[2], Ord(A[3])) end.`;
  expect(output(source('ab'))).toBe('b0');
  expect(faultOf(source('abcd'))).toMatch('the array holds 3 characters, and this string has 4');
});

test('Exec of a program that is not on the disk fails as under DOS', () => {
  const source = `uses Dos; begin SwapVectors; Exec('GAME.EXE', ''); Write(DosError, DosExitCode) end.`;
  expect(output(source)).toBe('20');
});
