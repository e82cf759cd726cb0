import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Candidates, optionOf } from '../../../src/carts/sudoku/logic/candidates.ts';
import { generate } from '../../../src/carts/sudoku/logic/generator.ts';
import {
  CELLS,
  EMPTY_GRID,
  gridText,
  isSolved,
  parseGrid,
} from '../../../src/carts/sudoku/logic/grid.ts';
import { grade, LEVELS } from '../../../src/carts/sudoku/logic/levels.ts';
import { solve } from '../../../src/carts/sudoku/logic/solver.ts';
import * as techniques from '../../../src/carts/sudoku/logic/techniques.ts';
import { newPuzzle, SAMPLE_GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { Random } from '../../../src/console/random.ts';
import { RunCache } from '../../../src/console/run-cache.ts';
import { NO_SOLUTION, realLines, SOLUTION, TWO_SOLUTIONS, without } from './support.ts';

/** A slow count that shares no code with the solver. */
function countPlainly(grid: number[], limit: number): number {
  const fits = (cell: number, digit: number) => {
    const [y, x] = [Math.floor(cell / 9), cell % 9];
    const corner = (y - (y % 3)) * 9 + x - (x % 3);
    for (let at = 0; at < 9; at++) {
      const inBlock = corner + Math.floor(at / 3) * 9 + (at % 3);
      if ([y * 9 + at, at * 9 + x, inBlock].some((other) => grid[other] === digit)) return false;
    }
    return true;
  };
  const [tightest] = CELLS.filter((cell) => grid[cell] === 0)
    .map((cell) => ({ cell, digits: [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((d) => fits(cell, d)) }))
    .sort((a, b) => a.digits.length - b.digits.length);
  if (!tightest) return 1;
  let count = 0;
  for (const digit of tightest.digits) {
    if (count < limit) count += countPlainly(grid.with(tightest.cell, digit), limit - count);
  }
  return count;
}

const count = (text: string, limit?: number) => solve(parseGrid(text), limit).count;

test('the solver tells none, one and several solutions apart', () => {
  expect([NO_SOLUTION, SAMPLE_GRID, TWO_SOLUTIONS].map((text) => count(text, 9))).toEqual([
    0, 1, 2,
  ]);
  expect(isSolved(parseGrid(SOLUTION))).toBe(true);
  expect(count(SOLUTION)).toBe(1);
  expect(count(`9${SOLUTION.slice(1)}`)).toBe(0);
  expect(solve(EMPTY_GRID).count).toBe(2);
});

test('the solver counts as a plain search does', () => {
  const blanks = fc.shuffledSubarray([...CELLS], { minLength: 40, maxLength: 54 });
  fc.assert(
    fc.property(blanks, (cells) => {
      const text = without(SOLUTION, ...cells);
      expect(count(text, 20)).toBe(countPlainly([...parseGrid(text)], 20));
    }),
    { numRuns: 25 },
  );
});

test('a contradiction hidden in a corner of a nearly empty grid is found', () => {
  // In the last block, three digits are left with the same two cells.
  const rows = ['......1..', '......2..', '......3..', '.......1.', '.......2.', '.......3.'];
  expect(count(`${rows.join('')}${'.'.repeat(26)}4`)).toBe(0);
});

test("the solver agrees with the counts of tdoku's test puzzles", (context) => {
  const lines = realLines(context, 'hard/tdoku-test_puzzles.txt').map((line) => line.split(':'));
  expect(lines.map(([text]) => count(text, Infinity))).toEqual(lines.map(([, n]) => Number(n)));
});

test.each(LEVELS)('generated grids have one solution, and need the techniques of %s', (level) => {
  const gentler = LEVELS[LEVELS.indexOf(level) - 1];
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const grid = generate(level, new Random(seed));
      expect(countPlainly([...grid], 2)).toBe(1);
      expect(grade(grid)).toBe(level);
      if (gentler) expect(grade(grid, gentler)).toBeUndefined();
      expect(grid.map(Boolean)).toEqual(grid.map(Boolean).reverse());
    }),
    { numRuns: 8 },
  );
});

test('every technique finds something, and none removes a right digit', () => {
  const useful = new Set<string>();
  const random = new Random(4);
  for (let round = 0; round < 15; round++) {
    const grid = generate('expert', random);
    const solution = solve(grid).first!;
    const candidates = new Candidates().load(grid);
    while (candidates.digits.includes(0)) {
      const [name] = random
        .shuffle(Object.entries(techniques))
        .find(([, apply]) => apply(candidates))!;
      useful.add(name);
      const isKept = (cell: number) =>
        candidates.digits[cell] === solution[cell] ||
        candidates.has(optionOf(cell, solution[cell]));
      expect(CELLS.every(isKept), name).toBe(true);
    }
  }
  expect([...useful].sort()).toEqual(Object.keys(techniques).sort());
});

test("our grades agree with qqwing's on which grids need only singles", (context) => {
  for (const line of realLines(context, 'EXPECTED.tsv').slice(1)) {
    const [, , text, solutions, level] = line.split('\t');
    if (solutions !== '1') continue;
    expect(grade(parseGrid(text), 'easy') !== undefined, text).toBe(/Simple|Easy/.test(level));
  }
});

test('a seed gives the grids that it has always given, remembered or not', () => {
  const cache = new RunCache();
  const deal = () => {
    const random = new Random(1993);
    return LEVELS.map((level) => gridText(newPuzzle(level, random, cache).givens));
  };
  expect(deal()).toMatchInlineSnapshot(`
    [
      "734....892.9.7416...5.92..4....694...5.....1...751....6..24.3...4213.5.851....642",
      "...5.78.4....89..7.......13..7.5...115.823.963...1.2..72.......9..27....5.34.1...",
      "..3.6......97.436......2..994.....533.......457.....864..9......915.38......2.4..",
      "4....3.2..7.6..5......9..36..72......4.1.7.6......48..13..7......2..5.7..6.4....1",
    ]
  `);
  const random = new Random(1993);
  expect(deal()).toEqual(LEVELS.map((level) => gridText(generate(level, random))));
});
