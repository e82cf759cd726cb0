// Saves and best times in a real database: never lost, never stale, and never unfairly won.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { gridIn } from '../carts/sudoku/support.ts';
import { newProfile, openConsole, openTab, type Tab, test } from './support.ts';

declare global {
  var isDatabaseHeld: boolean;
  var persistCalls: number;
}

const SUDOKU = '#/play/sudoku';

const gridOn = async (tab: Tab) => gridIn(await tab.rows());
const seeGrid = (tab: Tab, grid: string) => expect.poll(() => gridOn(tab)).toBe(grid);
const dropFault = (tab: Tab, name: string) => tab.drop(name, readFileSync(`tests/faults/${name}`));
const goTo = (tab: Tab, address: string) =>
  tab.page.evaluate((hash) => (location.hash = hash), address);

async function save(tab: Tab) {
  await tab.see('Menu');
  await tab.press('s');
  await tab.see('Game saved.');
  return gridOn(tab);
}

/** Keeps every read and write of saves waiting, as a busy machine does. */
function holdDatabase(tab: Tab) {
  return tab.page.evaluate(async () => {
    const opening = indexedDB.open('co40');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const spin = () => store.count().addEventListener('success', () => isDatabaseHeld && spin());
    globalThis.isDatabaseHeld = true;
    spin();
  });
}

test('the last of 3,000 writes is kept, and an endless writer blocks nothing', async () => {
  const profile = await newProfile();
  const first = await openTab(profile);
  await dropFault(first, 'SAVES.PAS');
  await first.see('saved 3000');
  await first.page.reload();
  await first.see('file holds 3000');

  await dropFault(first, 'REWRITE.PAS');
  await expect.poll(() => first.page.url()).toContain('REWRITE');
  const second = await openTab(profile, SUDOKU);
  await save(second);
  await goTo(first, SUDOKU);
  await first.see('Beginner');
});

test('a key just after Restart goes to the new game, however busy the database', async () => {
  const tab = await openConsole(SUDOKU);
  const saved = await save(tab);
  await holdDatabase(tab);
  await tab.button('Restart').click();
  await tab.press('l');
  await tab.page.evaluate(() => (globalThis.isDatabaseHeld = false));
  await expect.poll(() => tab.heard()).toContain('Saved game resumed');
  await tab.button('Tapes').click();
  await expect.poll(() => tab.page.getByRole('dialog').getByRole('listitem').count()).toBe(2);
  await seeGrid(tab, saved);
});

test('a save that the database had no time for outlasts its tab', async () => {
  const profile = await newProfile();
  const tab = await openTab(profile, SUDOKU);
  await tab.see('Menu');
  await holdDatabase(tab);
  const saved = await save(tab);
  await tab.page.close();
  const later = await openTab(profile, SUDOKU);
  await later.see('Menu');
  await later.press('l');
  await seeGrid(later, saved);
});

test('a game loads what another tab has saved since, and its link replays', async () => {
  const profile = await newProfile();
  const tab = await openTab(profile, SUDOKU);
  await save(tab);
  const saved = await save(await openTab(profile, SUDOKU));
  await expect.poll(() => tab.press('l').then(() => gridOn(tab))).toBe(saved);
  const friend = await openTab(await newProfile(), await tab.shareLink());
  await friend.reach('ended');
  await seeGrid(friend, saved);
});

test('each save that fails is told', async () => {
  const tab = await openConsole(SUDOKU);
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const notice = tab.page.locator('.co40-notice', { hasText: 'Not saved' });
  for (let turn = 0; turn < 2; turn++) {
    await save(tab);
    await notice.getByRole('button', { name: 'Close' }).click();
    expect(await notice.count()).toBe(0);
    await tab.clickCell(3, 3);
  }
});

test.for<[string, (tab: Tab) => Promise<unknown>]>([
  ['a saved game', save],
  ['a listing', (tab) => dropFault(tab, 'WIDTH.PAS')],
  ['a named tape', (tab) => tab.drop('mine.tape', '{"co40":1,"cart":"pendu"}\n[10,"end"]')],
])('persistent storage is asked for once there is %s', async ([, keep]) => {
  const tab = await openConsole(SUDOKU);
  await tab.page.evaluate(() => {
    globalThis.persistCalls = 0;
    navigator.storage.persist = async () => ++globalThis.persistCalls > 0;
  });
  const calls = () => tab.page.evaluate(() => persistCalls);
  await tab.see('Menu');
  await tab.press('d', '2');
  await expect.poll(async () => (await tab.rows())[0]).toContain('Easy');
  expect(await calls()).toBe(0);
  await keep(tab);
  await expect.poll(calls).toBe(1);
});

test('a field is out of sight while a pause or a reload stops its timer', async () => {
  const tab = await openConsole('#/play/demineur');
  const isInSight = () =>
    tab.page
      .locator('.xterm-rows')
      .evaluate((rows) => rows.checkVisibility({ opacityProperty: true }));
  await tab.see('00:00');
  await tab.button('Pause').click();
  await tab.reach('paused');
  expect(await isInSight()).toBe(true);
  await tab.clickCell(20, 12);
  await tab.press('Space');
  await tab.button('Pause').click();
  await expect.poll(isInSight).toBe(false);
  await tab.reload();
  await tab.reach('paused');
  expect(await isInSight()).toBe(false);
  await tab.clickCell(20, 12);
  await expect.poll(isInSight).toBe(true);
});
