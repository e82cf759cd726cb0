import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultOf, output } from './support.ts';

const run = (statements: string) =>
  output(`var S3: string[3]; S6: string[6]; S10: string[10]; S: string;
    Z: array[0..3] of Char; L: LongInt; W: Word; R: Real;
    procedure Open(var T: OpenString); begin Str(5:8, T) end;
    begin R := 1.5; Write('['); ${statements}; Write(']') end.`).slice(1, -1);

test('WIDTH.PAS prints what Turbo Pascal 7 does', () => {
  expect(output(readFileSync('tests/faults/WIDTH.PAS', 'latin1'))).toBe('[  5]');
});

test.each([
  ['Str(-42:8, S3); Write(S3)', '-42'],
  ['Str(12345:8, S3); Write(S3)', '123'],
  ['Str(12345, S3); Write(S3)', '123'],
  ['Str(5:2, S3); Write(S3)', ' 5'],
  ['L := 30000; Str(5:L, S3); Write(S3)', '  5'],
  ['Str(R:12:2, S6); Write(S6)', '  1.50'],
  ['Str(R:12:8, S6); Write(S6)', '1.5000'],
  ['Str(R:30, S10); Write(S10)', ' 1.5000000'],
  ['Str(5:300, S); Write(Length(S), S[255])', '2555'],
  ['Str(R:300:1, S); Write(Copy(S, 252, 9))', ' 1.5'],
  ['Str(5:8, Z); Write(Z)', '  5'],
  ['Open(S3); Write(S3)', '  5'],
])('Str cuts a width to the size of its string: %s', (statements, text) => {
  expect(run(statements)).toBe(text);
});

test.each([
  ["Write(5:0, 'ab':0, True:0, R:0:0)", '5abTRUE2'],
  ["Write(5:-8, 'ab':-8, 'c':-8, R:-8:1)", '5abc1.5'],
  ['Str(5:-8, S3); Write(S3)', '5'],
  ['Write(R:0, R:-30)', ' 1.5E+00 1.5E+00'],
  ['Write(R:10:-2)', ' 1.500E+00'],
  ['Write(R:0:30000)', '1.50000000000'],
  ['W := 65535; Write(5:W, R:0:W)', '5 1.5E+00'],
  ['L := 65539; Write(5:L, R:0:L)', '  51.500'],
  ['L := MaxLongInt; Write(5:L)', '5'],
])('a width and decimals are Integers, and may be zero or less: %s', (statements, text) => {
  expect(run(statements)).toBe(text);
});

test('Write does not cut a width', () => {
  const source = `var f: Text; g: file;
    begin
      Assign(f, 'A'); Rewrite(f); Write(f, 5:32767, 1.5:300:1); Close(f);
      Assign(g, 'A'); Reset(g, 1); Write(FileSize(g))
    end.`;
  expect(output(source)).toBe('33067');
});

test('Str needs a string to fill', () => {
  expect(faultOf('var I: Integer; begin Str(5:8, I) end.')).toMatch(/^1:32: .*Integer/);
});
