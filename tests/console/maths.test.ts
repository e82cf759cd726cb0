import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTape } from '../../src/tape/read.ts';
import { seal } from '../../src/playback/seal.ts';
import { compile, output as pascal } from '../languages/pascal/support.ts';
import { output as pseudo } from '../languages/pseudo/support.ts';

const fault = (name: string) => readFileSync(`tests/faults/${name}`, 'latin1');

test('CUBES.PAS falls just short of the same squares in every engine', () => {
  const source = fault('CUBES.PAS').replace('y := 2 to 5', 'y := 2 to 2');
  const squares = pascal(source).split(/\s+/).map(Number);
  expect(squares.slice(0, 8)).toEqual([4, 8, 15, 24, 36, 48, 63, 81]);
});

test.each(['CUBES', 'CHAOS'])(
  '%s.PAS keeps the checksums that version 1.0 gave in Node',
  (name) => {
    const { tape } = readTape(fault(`${name}.tape`));
    expect(tape.checks).not.toEqual([]);
    expect(seal(compile(fault(`${name}.PAS`)), tape).checks).toEqual(tape.checks);
  },
);

test('Pascal’s functions give the nearest doubles to well-known values', () => {
  const source = `{$N+} var One, Two: Double;
    procedure Show(X: Double); var B: array[0..7] of Byte absolute X; I: Integer;
    begin for I := 0 to 7 do Write(B[I], ' '); WriteLn end;
    begin
      One := 1; Two := 2;
      Show(Exp(One)); Show(Ln(Two)); Show(4 * ArcTan(One)); Show(Sin(Pi / Two)); Show(Cos(Pi))
    end.`;
  const doubles = pascal(source)
    .split('\n')
    .map((row) => Buffer.from(row.split(' ').map(Number)).readDoubleLE());
  expect(doubles).toEqual([Math.E, Math.LN2, Math.PI, 1, -1]);
});

test('pseudo-code’s whole powers are exact, and its angles are round', () => {
  expect(pseudo('affiche 3 ^ 33 | affiche 10 ^ 15 | affiche 2 ^ 0.5, 27 ^ (1 / 3), 10 ^ -5')).toBe(
    '5559060566555523 | 1000000000000000 | 1.4142135623731 3 0.00001',
  );
  expect(pseudo('affiche sinus(180), sinus(30), cosinus(60)')).toBe('0 0.5 0.5');
});
