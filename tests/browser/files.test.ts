// Files of every kind, dropped where a player might drop them.

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from 'vitest';
import { SAMPLE_GRID } from '../../src/carts/sudoku/puzzles.ts';
import { scratchFile } from '../support/cli.ts';
import { ECHO } from './listings.ts';
import { openConsole, test } from './support.ts';

test('a file that cannot be opened is told with its cause, and the game is kept', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('v');
  for (const [name, content, cause] of [
    ['void.pas', '', 'the file is empty'],
    ['icon.png', readFileSync('public/icon-192.png'), 'this is neither a tape'],
    ['grid.txt', SAMPLE_GRID, '.*A file for Sudoku opens while you play it'],
    ['big.pas', 'x'.repeat(2 ** 20 + 1), '.*limit of 1 MiB'],
  ] as const) {
    await tab.drop(name, content);
    await tab.noticed(new RegExp(`${name}: ${cause}`));
  }
  await tab.paste('Hello there');
  await tab.noticed('Pasted text: this is neither');
  await tab.see('V _ _ _');
});

test('a folder with no program is refused in the page’s language', async () => {
  const tab = await openConsole('', { locale: 'fr-FR' });
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files: [dirname(scratchFile('a.txt', ''))], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await tab.noticed('aucun programme parmi ces fichiers');
});

test('what is said of a file dropped on the library is not hidden behind it', async () => {
  const tab = await openConsole();
  await tab.button('Tapes').click();
  await tab.page.getByRole('dialog').waitFor();
  await tab.drop('bad.tape', '{');
  await tab.noticed('bad.tape: line 1');
  expect(await tab.page.getByRole('dialog').count()).toBe(0);
});

test('a listing that is pasted on Sudoku is played, not read as a grid', async () => {
  const tab = await openConsole('#/play/sudoku');
  await tab.see('Errors');
  await tab.paste(ECHO);
  await tab.see('keys:');
});

test('a listing whose file is named after a cartridge is played, not the cartridge', async () => {
  const tab = await openConsole();
  await tab.drop('snake', ECHO);
  await tab.see('keys:');
});
