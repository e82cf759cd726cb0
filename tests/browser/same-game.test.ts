// What the page's buttons must leave as it is, and what a duel must keep to itself.

import { expect } from 'vitest';
import { setSpeed, timeOf } from './breakout.ts';
import { outOfReach } from './layout.ts';
import { openConsole, PHONE, test } from './support.ts';

test('another language restarts no game, and a restart keeps the speed', async () => {
  const tab = await openConsole('#/play/breakout');
  await setSpeed(tab, 2);
  await tab.press('Pause', 'Alt+Shift+R');
  await tab.reach('live');
  expect(await tab.page.getByRole('combobox').inputValue()).toBe('2');
  await tab.press('Space', 'Pause');
  const time = await timeOf(tab);
  await tab.button('FR : en français').click();
  await tab.noticed('garde sa langue');
  await tab.reach('paused');
  expect(await timeOf(tab)).toBe(time);
});

test('a Sudoku that is not begun changes language and keeps its grid', async () => {
  const tab = await openConsole('#/play/sudoku');
  await tab.see('Errors');
  const grid = (await tab.rows()).slice(1, 20);
  await tab.button('FR : en français').click();
  await tab.see('Erreurs');
  expect((await tab.rows()).slice(1, 20)).toEqual(grid);
  await tab.reach('live');
});

test('a secret is pasted whole or not at all, and a step back does not show it', async () => {
  const tab = await openConsole('#/play/pendu?args=/DUEL');
  await tab.see('Type a secret');
  await tab.paste('a@b');
  await tab.noticed('Pasted text: Only letters');
  await tab.paste('Début de la fête\n');
  await tab.see(/(•\s*){16}/);
  await tab.press('Enter');
  await tab.paste('wxyz');
  await tab.noticed('Enter: guess the whole word');
  await tab.press('e');
  await tab.see(/_ é _ _ _[^]*_ ê _ e/);
  await expect.poll(() => tab.heard()).toContain('Mistakes: 0');
  await tab.press('Alt+Shift+ArrowLeft', 'Alt+Shift+ArrowLeft');
  await tab.reach('paused');
  expect(await tab.page.locator('.co40-pressed').textContent()).toBe('');
});

test('a duel has accents and Escape by touch, on the smallest phones', async () => {
  const tab = await openConsole('#/play/pendu?args=/DUEL', { ...PHONE, locale: 'fr-FR' });
  for (const key of ['x', 'Escape', ...'été', 'Enter', 'e']) await tab.tapKey(key);
  await tab.see('é _ é');
  for (const [width, height] of [
    [375, 640],
    [740, 330],
  ]) {
    await tab.page.setViewportSize({ width, height });
    expect(await outOfReach(tab, '.co40-keys button')).toEqual([]);
  }
});
