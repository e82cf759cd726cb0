// What the commands say of how they read a file.

import { expect, test } from 'vitest';
import { SAMPLE_GRID } from '../../src/carts/sudoku/puzzles.ts';
import { co40, scratchFile } from '../support/cli.ts';

const blankTape = () => scratchFile('a.tape', '{"co40":1,"cart":"A.PAS"}\n[0,"end"]\n');
const trace = (name: string, ...more: string[]) =>
  co40('trace', blankTape(), '--listing', `tests/faults/${name}`, ...more);

test('an 8-bit listing is told, unless its encoding is stated', () => {
  const assumed = trace('WINDOWS.PAS');
  expect(assumed.stdout).toContain('TempΘrature');
  expect(assumed.stderr).toMatch(/read as cp437.*--encoding.*cp850, cp866, windows-1252/);
  const stated = trace('WINDOWS.PAS', '--encoding', '1252');
  expect([stated.status, stated.stderr]).toEqual([0, '']);
  expect(stated.stdout).toContain('Température : 20°');
});

test('a sealed tape carries the code page', () => {
  const sealed = scratchFile('sealed.tape', '');
  const listing = ['--listing', 'tests/faults/CP866.PAS', '--encoding', 'cp866'];
  expect(co40('seal', blankTape(), '-o', sealed, ...listing).status).toBe(0);
  expect(co40('trace', sealed).stdout).toContain('Привет, мир! Счёт');
});

test.each(['check', 'compare', 'export', 'grids', 'play', 'seal', 'trace', 'verify'])(
  '%s refuses an unknown encoding, and names those that it knows',
  (command) => {
    const { status, stderr } = co40(command, 'a', '--encoding', 'koi8');
    expect(status).toBe(2);
    expect(stderr).toContain('It must be cp437, cp850, cp866, windows-1252 or utf-8');
  },
);

test('an 8-bit grid file is told, and read as stated', () => {
  const file = scratchFile('a.txt', Buffer.from(SAMPLE_GRID.replaceAll('.', '·'), 'latin1'));
  expect(co40('grids', file).stderr).toContain('read as cp437');
  expect(co40('grids', file, '--encoding', 'windows-1252')).toEqual({
    status: 0,
    stdout: `${SAMPLE_GRID}\t1\n`,
    stderr: '',
  });
});

test('warnings go to standard error with their place, and stop nothing', () => {
  const { status, stdout, stderr } = trace('decimal-comma.pseudo');
  expect(status).toBe(0);
  expect(stdout).toContain('4 5');
  expect(stderr).toMatch(/^decimal-comma\.pseudo:3:14: warning: this comma/);

  const article = scratchFile('a.txt', 'Voici mon tout premier programme en français :\naffiche 1');
  expect(co40('check', article)).toEqual({
    status: 0,
    stdout: `${article}: ok\n`,
    stderr: `${article}:1:1: warning: line 1 is left out, as text around the listing\n`,
  });
});
