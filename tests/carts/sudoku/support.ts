import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { cartridge } from '../../../src/carts/sudoku/index.ts';
import { CELLS, gridText, parseGrid } from '../../../src/carts/sudoku/logic/grid.ts';
import { solve } from '../../../src/carts/sudoku/logic/solver.ts';
import { SAMPLE_GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { cellX, cellY } from '../../../src/carts/sudoku/view/layout.ts';
import { boot, type Harness } from '../../../src/playback/harness.ts';
import type { Setup } from '../../../src/console/machine.ts';

export function solutionOf(text: string) {
  return gridText(solve(parseGrid(text)).first ?? []);
}

export function without(text: string, ...cells: number[]) {
  return text.replace(/./g, (digit, cell) => (cells.includes(cell) ? '.' : digit));
}

export const SOLUTION = solutionOf(SAMPLE_GRID);

/** From this project's generator. */
export const OTHER_GRID =
  '.5.....4.76..4.2...4.9...16..56.842...........273.41..31...9.7...6.5..82.7.....9.';

/** The corners of a rectangle, which take 4 5 5 4 or 5 4 4 5. */
export const TWO_WAY_CELLS = [5, 6, 14, 15];
export const TWO_SOLUTIONS = without(SOLUTION, ...TWO_WAY_CELLS);

/** No given clashes, but the first cell needs a 6. */
export const NO_SOLUTION = `1${SAMPLE_GRID.slice(1)}`;

export const play = (setup: Partial<Setup> = {}) => boot(cartridge, { lang: 'en', ...setup });

export const playSample = (...args: string[]) => play({ args: ['/SAMPLE', ...args] });

/** The three characters that show a cell. */
export function shown(rows: readonly string[], cell: number) {
  return rows[cellY(cell) - 1].slice(cellX(cell) - 1, cellX(cell) + 2);
}

export const cellOn = (game: Harness, cell: number) => shown(game.frame.text, cell);

/** The digits on a screen, as 81 characters. */
export function gridIn(rows: readonly string[]) {
  return CELLS.map((cell) => /^[▐ !x](\d)[▌ !x]$/.exec(shown(rows, cell))?.[1] ?? '.').join('');
}

export const gridOn = (game: Harness) => gridIn(game.frame.text);

export const messageOn = (game: Harness) => game.row(21).trim();

export const pick = (game: Harness, cell: number) => game.click(cellX(cell) + 1, cellY(cell));

/** Fills the empty cells, a second apart, and waits for the fanfare. */
export function finish(game: Harness) {
  const grid = gridOn(game);
  const solution = solutionOf(grid);
  for (const cell of CELLS) {
    if (grid[cell] === '.') pick(game.advance(1000), cell).press(solution[cell]);
  }
  return game.advance(1000);
}

/** What a host would keep of a run. */
export function storeOf(game: Harness) {
  const store: Record<string, string> = {};
  game.machine.events.on('store', ({ key, value = '' }) => (store[key] = value));
  game.machine.events.on('record', ({ key, value }) => (store[key] = String(value)));
  return store;
}

/** The path of one of other people's grid files, which are not in the project. */
export function realFile({ skip }: TestContext, name: string) {
  const path = join(process.env.CO40_SUDOKU_FILES ?? '', name);
  if (process.env.CO40_SUDOKU_FILES && existsSync(path)) return path;
  return skip(`CO40_SUDOKU_FILES names no folder with ${name}`);
}

export function realLines(context: TestContext, name: string) {
  return readFileSync(realFile(context, name), 'utf8').trim().split('\n');
}
