import { expect } from 'vitest';
import { outOfReach, overlaps } from './layout.ts';
import { openConsole, PHONE, type Tab, test } from './support.ts';

const SIZES = [
  [1366, 768],
  [390, 844],
  [375, 640],
  [844, 390],
  [740, 330],
];

const shown = ({ page }: Tab) => expect.poll(() => page.locator('.co40-notices').innerText());

test('one notice shows at a time, and none is lost behind later ones', async () => {
  const tab = await openConsole('#/compare/snake');
  await tab.drop('OTHER.PAS', 'begin end.');
  await shown(tab).toContain('Compare it anyway');
  for (const name of ['a', 'b', 'c', 'd', 'a']) {
    await tab.drop(`${name}.tape`, '{');
    await shown(tab).toContain(`${name}.tape`);
  }
  expect(await tab.page.locator('.co40-notice').count()).toBe(1);
  await tab.button('+4: next notice').click();
  for (const name of ['d', 'c', 'b']) {
    await shown(tab).toContain(`${name}.tape`);
    await tab.button('Close').press('Enter');
  }
  await shown(tab).toMatch(/Compare it anyway\s+\+1/);
});

test('a passing notice counts its time only while it shows', async () => {
  const tab = await openConsole();
  await tab.page.clock.install();
  await tab.page.evaluate(() => (location.hash = '#/play/pendu?args=/ODD'));
  await shown(tab).toContain('Unknown switch');
  await tab.drop('a.tape', '{');
  await shown(tab).toContain('a.tape');
  await tab.page.clock.fastForward(60_000);
  await tab.button('Close').click();
  await shown(tab).toContain('Unknown switch');
  await tab.page.mouse.move(0, 0);
  await tab.page.clock.fastForward(9000);
  await shown(tab).toBe('');
});

test('a notice covers no button, key or screen, and does not move the screen', async () => {
  const tab = await openConsole('#/play/SNAKE.PAS', { ...PHONE, locale: 'fr-FR' });
  await tab.page.getByLabel('Machine').waitFor();
  const screen = () => tab.page.locator('.co40-monitor').boundingBox();
  for (const [width, height] of SIZES) {
    await tab.page.setViewportSize({ width, height });
    const before = await screen();
    await tab.drop('bad.tape', '{');
    await shown(tab).toContain('bad.tape');
    expect(await screen()).toEqual(before);
    expect(await outOfReach(tab, 'button:visible, .co40-monitor'), `${width}`).toEqual([]);
    await tab.button('Fermer').tap();
  }
});

test('in the compare view a notice is in sight, and lies over nothing', async () => {
  const tab = await openConsole('#/compare/snake', PHONE);
  const parts =
    '.co40-notice, .co40-screen-pane, .co40-tally, .co40-notes, .co40-keys, .co40-transport';
  for (const [width, height] of SIZES) {
    await tab.page.setViewportSize({ width, height });
    await tab.page.locator('.co40-compare').evaluate((view) => view.scrollTo(0, view.scrollHeight));
    await tab.drop('OTHER.PAS', 'begin end.');
    await shown(tab).toContain('Compare it anyway');
    expect(await overlaps(tab, `${parts}, .co40-pane`), `${width}`).toEqual([]);
    expect(await outOfReach(tab, '.co40-notice button:visible'), `${width}`).toEqual([]);
    await tab.button('Close').tap();
  }
});
