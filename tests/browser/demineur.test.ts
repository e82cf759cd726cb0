import { expect } from 'vitest';
import { BEGINNER, keysBetween, placeOf, readBoard, thinkAbout } from '../carts/demineur/player.ts';
import {
  newProfile,
  openConsole,
  openTab,
  PHONE,
  PHONE_SIDEWAYS,
  type Tab,
  test,
} from './support.ts';

const ADDRESS = '#/play/demineur';
const MIDDLE = 40;

const cellsOn = async (tab: Tab) => readBoard(await tab.rows(), BEGINNER);

/** Wins by reasoning from what is painted. `digAt` is the player's hand. */
async function win(tab: Tab, digAt: (cell: number) => Promise<unknown>) {
  await tab.see('00:00');
  for (
    let cell = MIDDLE;
    cell !== undefined;
    [cell] = thinkAbout(await tab.rows(), BEGINNER).safe
  ) {
    await digAt(cell);
    await expect.poll(async () => (await cellsOn(tab))[cell]).toMatch(/\d/);
  }
  await tab.see('3BV');
}

function spot(cell: number): [x: number, y: number] {
  const { x, y } = placeOf(BEGINNER, cell);
  return [x, y];
}

test('Démineur is won by mouse, and its best time survives a reload', async () => {
  const profile = await newProfile({ seed: 1 });
  const tab = await openTab(profile, ADDRESS);
  await tab.see('Beginner');
  for (const mark of ['F', '#']) {
    await tab.clickCell(...spot(0), 'right');
    await expect.poll(async () => (await cellsOn(tab))[0]).toBe(mark);
  }
  await win(tab, (cell) => tab.clickCell(...spot(cell)));
  await tab.see('New record!');
  const [time] = /\d\d:\d\d\.\d/.exec(await tab.text())!;
  await tab.reload();
  await tab.see('CLEARED');

  // A new run has nothing but the store to know the time from.
  const later = await openTab(profile, ADDRESS);
  await later.clickCell(...(await later.cellOf('Menu')));
  await later.clickCell(...(await later.cellOf('Best times')));
  await later.see(new RegExp(`Beginner +${time}`));
});

test('Démineur is won by keyboard alone', async () => {
  const tab = await openConsole(ADDRESS, { seed: 2, locale: 'fr-FR' });
  await tab.see('Débutant');
  await tab.press('ArrowUp');
  await expect.poll(() => tab.heard()).toContain('masquée, ligne 4, colonne 5');
  let cursor = MIDDLE - BEGINNER.columns;
  await win(tab, async (cell) => {
    await tab.press(...keysBetween(BEGINNER, cursor, cell), 'Space');
    cursor = cell;
  });
  await tab.see('GAGNÉ');
  await expect.poll(() => tab.heard()).toContain('Gagné en');
});

test.each([
  ['upright', PHONE],
  ['sideways', PHONE_SIDEWAYS],
])('Démineur is won by touch alone on a phone held %s', async (_, phone) => {
  const tab = await openConsole(ADDRESS, { seed: 3, ...phone });
  await tab.see('Beginner');
  for (const left of [9, 10]) {
    await tab.tapKey('f');
    await tab.see(new RegExp(`► ${left} `));
  }
  await win(tab, (cell) => tab.tapCell(...spot(cell)));
  await tab.see('CLEARED');
});

test('a click on the seam between two tiles goes to the nearer one', async () => {
  const tab = await openConsole(ADDRESS);
  await tab.see('Beginner');
  for (const [cell, offset] of [
    [0, 0.75],
    [1, 1.25],
  ]) {
    const [x, y] = spot(cell);
    await tab.clickCell(x, y + offset, 'right');
  }
  await tab.see('► 8 ');
  expect((await cellsOn(tab)).flatMap((mark, cell) => (mark === 'F' ? [cell] : []))).toEqual([
    0, 10,
  ]);
});

test('a long press plants a flag, and digs nothing', async () => {
  const tab = await openConsole(ADDRESS, PHONE);
  await tab.see('Beginner');
  const touch = await tab.page.context().newCDPSession(tab.page);
  const touchPoints = [await tab.pointOf(...spot(0))];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await tab.see('► 9 ');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await tab.tapKey('ArrowRight');
  await expect.poll(() => tab.heard()).toContain('row 1, column 2');
  expect((await cellsOn(tab)).join('')).toBe('F'.padEnd(81, '#'));
});
