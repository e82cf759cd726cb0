import { expect } from 'vitest';
import { writeGrid } from '../../src/carts/sudoku/files/write.ts';
import { CELLS, parseGrid } from '../../src/carts/sudoku/logic/grid.ts';
import { SAMPLE_GRID } from '../../src/carts/sudoku/puzzles.ts';
import { cellX, cellY, DIGIT_ROW } from '../../src/carts/sudoku/view/layout.ts';
import { gridIn, OTHER_GRID, solutionOf } from '../carts/sudoku/support.ts';
import {
  newProfile,
  openConsole,
  openTab,
  PHONE,
  PHONE_SIDEWAYS,
  type Tab,
  test,
} from './support.ts';

const ADDRESS = '#/play/sudoku';

const gridOn = async (tab: Tab) => gridIn(await tab.rows());

const seeGrid = (tab: Tab, grid: string) => expect.poll(() => gridOn(tab)).toBe(grid);

/** The empty cells, each with its digit. */
async function movesLeft(tab: Tab) {
  await tab.see('Menu');
  const grid = await gridOn(tab);
  const solution = solutionOf(grid);
  return CELLS.filter((cell) => grid[cell] === '.').map((cell) => [cell, solution[cell]] as const);
}

test('a game is won, and its best time and a saved game survive a reload', async () => {
  const profile = await newProfile({ seed: 7 });
  const tab = await openTab(profile, ADDRESS);
  for (const [cell, digit] of await movesLeft(tab)) {
    await tab.clickCell(cellX(cell), cellY(cell));
    await tab.press(digit);
  }
  await tab.see('A new best time!');
  const best = /Solved in (\d\d:\d\d)/.exec(await tab.text())![1];
  await tab.press('d', '4', 'h', 's');
  await tab.see('Game saved.');
  const saved = await gridOn(tab);

  await tab.reload();
  await seeGrid(tab, saved);
  await tab.page.close();

  // Another run knows nothing of that one but what the store kept.
  const later = await openTab(profile);
  await later.see('Sudoku');
  await later.page.evaluate((address) => (location.hash = address), ADDRESS);
  await later.see('Expert');
  await later.button('Restart').click();
  await later.see('♦♦♦');
  await later.press('l');
  await seeGrid(later, saved);
  await later.press('d');
  await later.see(new RegExp(`Beginner +${best}`));
});

test('a file is picked, dropped or pasted, and a grid is exported', async () => {
  const tab = await openConsole(ADDRESS, { locale: 'fr-FR' });
  await tab.see('Débutant');
  const chooser = await tab.chooserAfter(() => tab.press('o'));
  const buffer = Buffer.from(writeGrid(parseGrid(OTHER_GRID), 'Essai'));
  await chooser.setFiles({ name: 'grille.csv', mimeType: 'text/csv', buffer });
  await seeGrid(tab, OTHER_GRID);

  await tab.drop('cassée.csv', '1|2|3|4|5|6|7');
  await tab.see('ligne 1 : 7 cases');
  await tab.paste(SAMPLE_GRID);
  await seeGrid(tab, SAMPLE_GRID);
  await tab.press('ArrowRight');
  await expect.poll(() => tab.heard()).toContain('Ligne 1, colonne 2 : 9, donné.');

  const { name, bytes } = await tab.downloaded(() => tab.press('e'));
  expect([name, bytes.toString().split('\n')[1]]).toEqual(['sudoku.csv', '.|9|.|.|.|4|.|.|.']);
});

test.for([
  { held: 'upright', phone: PHONE },
  { held: 'sideways', phone: PHONE_SIDEWAYS },
])('a game is won by touch alone on a phone held $held', async ({ phone }) => {
  const tab = await openConsole(ADDRESS, { ...phone, seed: 7 });
  for (const [cell, digit] of await movesLeft(tab)) {
    await tab.tapCell(cellX(cell) + 1, cellY(cell));
    // The page's keys and the game's own row take turns.
    if (cell % 2) await tab.tapKey(digit);
    else await tab.tapCell(cellX(Number(digit) - 1) + 1, DIGIT_ROW);
  }
  await tab.see('A new best time!');
});
