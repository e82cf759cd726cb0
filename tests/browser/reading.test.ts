// What the page says of how it read a file, and the click that reads it otherwise.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { SAMPLE_GRID } from '../../src/carts/sudoku/puzzles.ts';
import { openConsole, test } from './support.ts';

const fault = (name: string) => readFileSync(`tests/faults/${name}`);

test('one click reads a listing in another encoding, which the menu keeps', async () => {
  const tab = await openConsole();
  await tab.drop('CP866.PAS', fault('CP866.PAS'));
  await tab.noticed('was read as DOS 437');
  await tab.button('DOS 866 (Cyrillic)').click();
  await tab.see('Привет, мир! Счёт');
  await tab.noticed('was read as DOS 866');
  await tab.page.reload();
  await tab.see('Привет, мир! Счёт');
});

test('prose that is left out is told, with the listing’s warnings', async () => {
  const tab = await openConsole();
  const prose = 'Voici mon tout premier programme en français :';
  await tab.paste(`${prose}\n${fault('decimal-comma.pseudo').toString()}`);
  await tab.see('4 5');
  await tab.noticed(/line 1 is left out.*Line 4: this comma/i);
});

test('a listing that replaces another says so, and the other can be put back', async () => {
  const tab = await openConsole();
  await tab.drop('jeu.pseudo', 'affiche "premier"');
  await tab.see('premier');
  await tab.drop('jeu.pseudo', 'affiche "second"');
  await tab.see('second');
  await tab.noticed('replaces the earlier jeu.pseudo');
  await tab.button('Undo').click();
  await tab.see('premier');
  await tab.reload();
  await tab.see('premier');
});

test('a backup is known with its keys in any order', async () => {
  const tab = await openConsole();
  const backup = JSON.parse(readFileSync('tests/samples/release-1/backup.json', 'utf8'));
  const reversed = Object.fromEntries(Object.entries(backup).reverse());
  await tab.drop('backup.json', JSON.stringify(reversed, null, 2));
  await tab.noticed('The backup is imported.');
  await tab.see('DIARY.PAS');
});

test('the compare view reads an original in another encoding', async () => {
  const tab = await openConsole('#/compare/snake');
  const snake = readFileSync('examples/snake/SNAKE.PAS', 'utf8').replace(/\P{ASCII}/gu, '?');
  await tab.drop('MINE.PAS', Buffer.from(`{ \x8f\xe0\xa8\xa2\xa5\xe2 }\n${snake}`, 'latin1'));
  await tab.noticed('MINE.PAS: This 8-bit file was read as');
  await tab.button('DOS 866 (Cyrillic)').click();
  await tab.noticed('was read as DOS 866');
  await tab.page.locator('.cm-content').first().press('Control+Home');
  await expect.poll(() => tab.page.locator('.cm-content').first().innerText()).toContain('Привет');
});

test('Sudoku reads a grid file in another encoding', async () => {
  const tab = await openConsole('#/play/sudoku');
  await tab.reach('live');
  const twoGrids = `${SAMPLE_GRID}\n${SAMPLE_GRID}`.replaceAll('.', '·');
  await tab.drop('dots.txt', Buffer.from(twoGrids, 'latin1'));
  await tab.see('dots.txt');
  await tab.noticed('was read as DOS 437');
  await tab.button('Windows-1252').click();
  await tab.see(/1 ?(?:\/|of) ?2/);
});
