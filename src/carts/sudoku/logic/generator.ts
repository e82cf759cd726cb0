// New grids: fill one at random, empty its cells in symmetric pairs while one solution remains,
// and start again until it has the level wanted. Tapes depend on every draw made here.

import type { Random } from '../../../console/random.ts';
import { CELLS, digitsIn, EMPTY_GRID, freeDigits, type Grid } from './grid.ts';
import { grade, type Level } from './levels.ts';
import { solve } from './solver.ts';

/** The easier levels keep more givens. */
const FEWEST_GIVENS: Readonly<Record<Level, number>> = {
  beginner: 38,
  easy: 30,
  medium: 17,
  expert: 17,
};

function fullGrid(random: Random): Grid {
  const grid = [...EMPTY_GRID];
  const fillFrom = (cell: number): boolean => {
    if (cell === 81) return true;
    for (const digit of random.shuffle(digitsIn(freeDigits(grid, cell)))) {
      grid[cell] = digit;
      if (fillFrom(cell + 1)) return true;
    }
    grid[cell] = 0;
    return false;
  };
  fillFrom(0);
  return grid;
}

function dig(full: Grid, fewest: number, random: Random): Grid {
  let [grid, givens] = [full, 81];
  for (const cell of random.shuffle(CELLS.slice(0, 41))) {
    const left = givens - (cell === 40 ? 1 : 2);
    if (left < fewest) break;
    const sparser = grid.with(cell, 0).with(80 - cell, 0);
    if (solve(sparser).count === 1) [grid, givens] = [sparser, left];
  }
  return grid;
}

export function generate(level: Level, random: Random): Grid {
  for (;;) {
    const grid = dig(fullGrid(random), FEWEST_GIVENS[level], random);
    if (grade(grid, level) === level) return grid;
  }
}
