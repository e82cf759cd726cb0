// The library as a player meets it: nothing that was stored is lost to a click, a reload or a fault.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { restoreProfile } from '../samples/restore.ts';
import { seriousFaults } from './axe.ts';
import { newProfile, openConsole, openTab, siteUrl, type Tab, test } from './support.ts';

const RELEASED = readFileSync('tests/samples/release-1/database.json', 'utf8');

async function openReleased(dump = RELEASED) {
  const profile = await newProfile();
  const page = await profile.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${siteUrl()}blank`);
  await page.evaluate(restoreProfile, dump);
  await page.close();
  return openTab(profile);
}

const inEnglish = (dump: string) => dump.replace('"co40.language":"fr"', '"co40.language":"en"');

async function libraryOf(tab: Tab) {
  await tab.button('Tapes').click();
  await tab.page.getByRole('dialog').waitFor();
  return tab.page.getByRole('listitem');
}

async function backedUp(tab: Tab) {
  const { bytes } = await tab.downloaded(() => tab.button('Back up everything').click());
  return JSON.parse(bytes.toString()).tapes as { name?: string }[];
}

async function go(tab: Tab, address: string, words: string) {
  await tab.page.evaluate((hash) => (location.hash = hash), address);
  await tab.see(words);
}

test('the first release’s profile opens in its language, and its games go on', async () => {
  const tab = await openReleased();
  await tab.see(/Reprendre Lights Out[^]*Reprendre Pendu[^]*Reprendre Sudoku/);
  await tab.clickCell(...(await tab.cellOf('Reprendre Pendu')));
  await tab.page.locator('.co40-pixels:visible').waitFor();
  await tab.button('Pixels').click();
  await tab.button('Reprendre').click();
  await tab.press('o');
  await tab.see('V o _ s');
  await tab.reload();
  await tab.button('Reprendre').click();
  await tab.press('u');
  await tab.see('V o u s');
  await tab.button('Cassettes').click();
  const tapes = tab.page.getByRole('listitem');
  expect(await tapes.first().getByRole('textbox').inputValue()).toBe('Pendu d’été');
  expect(await tapes.count()).toBe(8);
});

test('the last move is kept when the tab closes before the database has it', async () => {
  const profile = await newProfile();
  const tab = await openTab(profile, '#/play/pendu');
  await tab.press('v');
  await tab.see('V _ _ _');
  await tab.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new Error('too late');
    };
  });
  await tab.press('o');
  await tab.page.close();
  const next = await openTab(profile);
  await next.clickCell(...(await next.cellOf('Resume Pendu')));
  await next.see('V o _ _');
});

test('a double click deletes one tape, and never a named one; deleting can be undone', async () => {
  const tab = await openReleased(inEnglish(RELEASED));
  const tapes = await libraryOf(tab);
  const deleteIn = (index: number) => tapes.nth(index).getByRole('button', { name: 'Delete' });
  await deleteIn(0).dblclick({ delay: 60 });
  await deleteIn(2).dblclick({ delay: 60 });
  await tab.button('Delete?').waitFor();
  expect(await backedUp(tab)).toHaveLength(7);
  await tab.button('Delete?').dblclick({ delay: 60 });
  await expect.poll(() => tab.button('Undo').count()).toBe(2);
  expect(await backedUp(tab)).toHaveLength(6);
  expect(await seriousFaults(tab)).toEqual([]);

  await tab.button('Undo').last().click();
  expect(await tapes.nth(2).getByRole('textbox').inputValue()).toBe('Pendu d’été');
  await tab.press('Escape');
  await tab.noticed('Deleted from the library: 1');
  await expect.poll(() => tab.text()).not.toContain('Resume Lights Out');
  await tab.button('Undo').click();
  await tab.see('Resume Lights Out');
  expect(await (await libraryOf(tab)).count()).toBe(8);
});

test('a listing that is removed from the menu can be put back', async () => {
  const tab = await openReleased(inEnglish(RELEASED));
  await tab.see('Resume');
  await tab.press('PageUp', 'PageUp', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await tab.noticed('DIARY.PAS is removed');
  await expect.poll(() => tab.text()).not.toContain('DIARY.PAS');
  await tab.button('Undo').click();
  await tab.see('► DIARY.PAS');
});

test('damaged records are named, and the others are listed and backed up', async () => {
  const dump = JSON.parse(inEnglish(RELEASED));
  dump.stores.cards.records.push(['x', { id: 'x', name: 'Broken', updated: 'never' }]);
  dump.stores.listings.records.push(['menu/BAD.PAS', null]);
  const tab = await openReleased(JSON.stringify(dump));
  await tab.see('Resume Pendu');
  const tapes = await libraryOf(tab);
  expect(await tapes.first().innerText()).toContain('“Broken, x” is damaged');
  expect(await backedUp(tab)).toHaveLength(8);
  expect(await tab.page.getByRole('dialog').innerText()).toMatch(/skipped: tape.*BAD\.PAS/);

  const saves = [{ owner: 'sudoku', key: 'saved', value: 'older', updated: 1 }, { owner: 'pendu' }];
  await tab.drop('b.json', JSON.stringify({ 'co40-backup': 1, tapes: [], saves, listings: [] }));
  await tab.noticed(/imported in part.*save “pendu”.*under Tapes/);
  await libraryOf(tab);
  await tab.button('Use this one').waitFor();
});

test('a glance at Sudoku leaves no tape, and nothing to come back to', async () => {
  const tab = await openConsole('#/play/sudoku');
  await tab.see(/00:0[2-9]/);
  await tab.reload();
  await tab.reach('live');
  expect(await (await libraryOf(tab)).count()).toBe(0);
});

test('the menu offers a game of each cartridge, but not one that is won', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('v');
  await go(tab, '#/play/demineur?args=/SIZE=5x5+/MINES=24', '00:00');
  await tab.press('ArrowLeft');
  await go(tab, '#/', 'Resume Pendu');
  await tab.clickCell(...(await tab.cellOf('Resume Minesweeper')));
  await tab.button('Resume').click();
  await tab.press('Space');
  await tab.see('CLEARED');
  await go(tab, '#/', 'Resume Pendu');
  expect(await tab.text()).not.toContain('Resume Minesweeper');
});

test('two branches of a game are told apart', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('v', 'o');
  await (await libraryOf(tab)).getByRole('textbox').fill('Mine');
  await tab.press('Escape');
  await tab.button('Previous tick').click();
  await tab.button('Take over').click();
  await tab.press('s');
  const lines = await (await libraryOf(tab)).allInnerTexts();
  expect(lines.join()).toContain('Branch 1/2, left behind');
  expect(lines.join()).toMatch(/Branch 2\/2 of “Mine”, from 0:\d\d/);
});
