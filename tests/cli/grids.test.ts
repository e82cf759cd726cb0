import { expect, test } from 'vitest';
import { SAMPLE_GRID } from '../../src/carts/sudoku/puzzles.ts';
import { NO_SOLUTION, realFile, realLines, TWO_SOLUTIONS } from '../carts/sudoku/support.ts';
import { co40, scratchFile } from '../support/cli.ts';

test('grids prints each grid with 0, 1 or 2+ solutions', () => {
  const text = [NO_SOLUTION, SAMPLE_GRID.replaceAll('.', '0'), TWO_SOLUTIONS].join('\r\n');
  expect(co40('grids', scratchFile('three.sdm', text))).toEqual({
    status: 0,
    stdout: `${NO_SOLUTION}\t0\n${SAMPLE_GRID}\t1\n${TWO_SOLUTIONS}\t2+\n`,
    stderr: '',
  });
});

test.each([
  [
    'line 2: 80 cells, where a row has 9 and a whole grid 81',
    `${SAMPLE_GRID}\n${SAMPLE_GRID.slice(1)}`,
  ],
  ['the file is larger than the limit of 8 MiB', SAMPLE_GRID.padEnd(9 * 2 ** 20)],
])('grids prints no grid, and exits with 2, for: %s', (message, text) => {
  const path = scratchFile('bad.txt', text);
  expect(co40('grids', path)).toEqual({ status: 2, stdout: '', stderr: `${path}: ${message}\n` });
});

test('grids agrees with EXPECTED.tsv on the files that people really have', (context) => {
  const expected = new Map<string, string>();
  for (const line of realLines(context, 'EXPECTED.tsv').slice(1)) {
    const [file, , grid, count] = line.split('\t');
    expected.set(file, `${expected.get(file) ?? ''}${grid}\t${Number(count) > 1 ? '2+' : count}\n`);
  }
  expect(expected.size).toBe(25);
  for (const [file, output] of expected) {
    expect(co40('grids', realFile(context, file)).stdout, file).toBe(output);
  }
});
