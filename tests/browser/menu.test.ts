import { expect } from 'vitest';
import { signOf } from './breakout.ts';
import { openConsole, PHONE, PHONE_SIDEWAYS, type Tab, test } from './support.ts';

const click = async (tab: Tab, words: string) => tab.clickCell(...(await tab.cellOf(words)));

/** The address changes before the screen does, so the menu that shows may be a closed one. */
async function leaveGame(tab: Tab) {
  await tab.reach('live');
  await tab.page.goBack();
  await tab.reach('idle');
}

test('the status bar and a switch’s arrows do what they say', async () => {
  const tab = await openConsole();
  await tab.see('Breakout');
  for (const x of [3, 3, 3, 2]) await tab.clickCell(x, 25);
  await tab.see('► Pendu');
  await click(tab, 'Mode');
  await tab.see('One player types a secret');
  await click(tab, 'Options →');
  await tab.see(/◄ for two ►[^]*Show or hide the secret/);
  await click(tab, '◄');
  await tab.see('◄ random ►');
  expect(await tab.text()).not.toContain('secret');
  await click(tab, 'Change');
  await click(tab, 'Change');
  await tab.see('◄ original ►');
  await click(tab, 'Back');
  await click(tab, 'Enter Play');
  await tab.see('_ _ _ _');
  expect(tab.page.url()).toMatch(/#\/play\/pendu$/);
});

test('every group is in sight, and Pendu is played in the mode that is chosen there', async () => {
  const tab = await openConsole('', { locale: 'fr-FR' });
  await tab.see(/Jeux.*Breakout[^]*Créer.*Nouveau[^]*Ouvrir[^]*Exemples[^]*Tower/);
  await tab.press('ArrowDown', 'ArrowDown', 'Enter');
  await expect.poll(() => tab.page.url()).toMatch(/pendu\?args=\/WORDS$/);
  await leaveGame(tab);
  await click(tab, 'à deux');
  await expect.poll(() => tab.page.url()).toMatch(/pendu\?args=\/DUEL$/);
  await leaveGame(tab);
  await tab.see('► Pendu');
  await tab.press('PageDown');
  await tab.see('► Nouveau programme');
});

test('a game that is brought back says that it is paused', async () => {
  const tab = await openConsole('#/play/sudoku');
  await tab.see('Errors');
  await tab.press('ArrowRight');
  await expect.poll(() => tab.page.evaluate(() => history.state?.recording)).toBeTruthy();
  await tab.reload();
  await expect.poll(() => signOf(tab)).toMatch(/^Game paused/);
  await tab.press('Space');
  await expect.poll(() => signOf(tab)).toBe('');
});

test('Back leads from a cartridge’s page to the list, and from the list to what came before', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('Alt+Shift+H');
  await tab.see('Lights Out');
  await tab.press('ArrowRight');
  await tab.see('Watch the demo');
  await tab.page.goBack();
  await tab.see('Lights Out');
  await tab.page.goForward();
  await tab.see('Watch the demo');
  await tab.press('Escape', 'ArrowRight', 'Escape');
  await tab.see('Lights Out');
  await tab.page.evaluate(() => history.back());
  await tab.see('_ _ _ _');
});

test.for([PHONE, PHONE_SIDEWAYS])('on a phone a line is 30 pixels high or more', async (phone) => {
  const tab = await openConsole('', phone);
  const topOf = async (words: string) => (await tab.pointOf(...(await tab.cellOf(words)))).y;
  expect((await topOf('Lights Out')) - (await topOf('Breakout'))).toBeGreaterThan(30);
  await tab.tapCell(...(await tab.cellOf('Examples')));
  await tab.see('Snake');
  await tab.tapCell(...(await tab.cellOf('Games')));
  const [, y] = await tab.cellOf('Pendu');
  await tab.tapCell(35, y + 1);
  expect((await topOf('Watch the demo')) - (await topOf('Play'))).toBeGreaterThan(30);
});

test('on a phone the icons are named', async () => {
  const tab = await openConsole('#/play/breakout', PHONE);
  expect((await tab.button('Share').locator('span').boundingBox())!.width).toBeGreaterThan(20);
  await tab.button('Help').tap();
  const legend = () => tab.page.locator('.co40-legend').innerText();
  expect(await legend()).toMatch(/Previous tick[^]*Take over[^]*Export[^]*On-screen keys/);
  await tab.page.evaluate(() => (location.hash = '#/compare/snake'));
  await expect.poll(legend).toMatch(/Menu[^]*Inspect/);
});
