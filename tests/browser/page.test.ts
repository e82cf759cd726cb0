import { expect } from 'vitest';
import { paddleOf, playToTheEnd, setSpeed, signOf, timeOf } from './breakout.ts';
import { newProfile, openConsole, openTab, type Tab, test } from './support.ts';

const hide = ({ page }: Tab, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Breakout at its first frame, on a clock that the test moves. */
async function breakoutOnFakeClock() {
  const tab = await openConsole();
  await tab.page.clock.install();
  await tab.page.clock.pauseAt(Date.now() + 60_000);
  await tab.press('Enter');
  await tab.reach('live');
  await tab.button('Play').click();
  const pass = async (ms: number) => tab.page.clock.runFor(ms);
  return { tab, pass };
}

test('the menu gives a cartridge its origin, controls and switches, and Back returns to it', async () => {
  const tab = await openConsole();
  await tab.see(/Sylvain[^]*Move the paddle/);
  await tab.press('ArrowRight');
  await tab.see(/Watch the demo[^]*Sylvain[^]*Move the paddle/);
  await tab.clickCell(...(await tab.cellOf('Endless balls')));
  await tab.see(/Endless balls +◄ yes ►/);
  await tab.clickCell(...(await tab.cellOf('Play')));
  await tab.see('Balles : 30000');
  expect(tab.page.url()).toMatch(/#\/play\/breakout\?args=\/FULLBALLS$/);
  await tab.page.goBack();
  await tab.see('Lights Out');
  await tab.page.goForward();
  await tab.see('Balles : 30000');
});

test('Breakout waits for the player, and its last screen stays until a key returns to the menu', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.skip(5000);
  await setSpeed(tab, 8);
  expect(await signOf(tab)).toBe('Ready? Press a key to start');
  expect(await tab.page.locator('.co40-time').textContent()).toBe('0:00');
  await playToTheEnd(tab, () => tab.press('Space'));
  await tab.skip(500);
  await tab.see('Partie terminer !');
  await tab.press('x');
  await tab.see('Lights Out');
});

test.for([
  [1366, 768],
  [1920, 1080],
  [1024, 768],
  [390, 844],
  [844, 390],
])(
  'at %i×%i the screen is 4:3, filled by its cells, and nothing scrolls',
  async ([width, height]) => {
    const tab = await openConsole('#/play/breakout', { viewport: { width, height } });
    await tab.see('Pointage');
    const screen = (await tab.page.locator('.co40-monitor').boundingBox())!;
    const grid = (await tab.page.locator('.xterm-screen').boundingBox())!;
    expect(screen.width / screen.height).toBeCloseTo(4 / 3, 2);
    expect(Math.max(screen.width / width, screen.height / height)).toBeGreaterThan(0.68);
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      expect(Math.abs(grid[side] - screen[side])).toBeLessThan(1);
    }
    const page = await tab.page.evaluate(() => [
      document.body.scrollWidth,
      document.body.scrollHeight,
    ]);
    expect(page).toEqual([width, height]);
  },
);

test('the wall has the CGA brown', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.see('Pointage');
  const brick = tab.page.locator('.xterm-rows > div:nth-child(7) span').nth(1);
  expect(await brick.evaluate((span) => getComputedStyle(span).backgroundColor)).toBe(
    'rgb(170, 85, 0)',
  );
});

test('pacing does not drift, at any speed', async () => {
  const { tab, pass } = await breakoutOnFakeClock();
  await pass(3000);
  await setSpeed(tab, 0.25);
  await pass(2000);
  await setSpeed(tab, 2);
  await pass(250);
  await tab.press('Pause');
  expect(await timeOf(tab)).toBe(3000 + 500 + 500);
});

test('a hidden tab stands still, and does not race on return', async () => {
  const { tab, pass } = await breakoutOnFakeClock();
  await pass(1000);
  await hide(tab, true);
  await pass(60_000);
  await hide(tab, false);
  await pass(200);
  await tab.press('Pause');
  expect(await timeOf(tab)).toBe(1200);
});

test('a held key repeats from the next tick, a tap moves once, and losing focus lets go', async () => {
  const { tab, pass } = await breakoutOnFakeClock();
  await tab.press('ArrowRight');
  await pass(650);
  expect(await paddleOf(tab)).toBe(19);
  await tab.page.keyboard.down('ArrowLeft');
  await pass(800);
  expect(await paddleOf(tab)).toBe(15);
  await tab.page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await pass(800);
  expect(await paddleOf(tab)).toBe(15);
});

test('pause, single ticks and restart work from the keyboard', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.press('Alt+Shift+P', 'Alt+Shift+P', 'Alt+Shift+ArrowRight');
  const time = await timeOf(tab);
  await tab.press('ArrowLeft', 'Alt+Shift+ArrowRight');
  expect(await timeOf(tab)).toBe(time + 200);
  await expect.poll(() => paddleOf(tab)).toBe(17);
  await tab.press('Alt+Shift+R');
  await tab.reach('live');
  await expect.poll(() => paddleOf(tab)).toBe(18);
});

test('mute and full screen have buttons, which give the keys back to the game', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.button('Mute').click();
  await tab.button('Full screen').click();
  await expect
    .poll(() => tab.page.evaluate(() => document.fullscreenElement?.className))
    .toBe('co40-console');
  await tab.press('Space');
  expect(await tab.button('Unmute').count()).toBe(1);
});

test('the page speaks the browser’s language, and remembers a switch', async () => {
  const tab = await openConsole('', { locale: 'fr-CA' });
  await tab.see('Choisir');
  expect(await tab.page.locator('html').getAttribute('lang')).toBe('fr');
  await tab.button('EN: in English').click();
  await tab.see('Choose');
  await tab.button('Tapes').waitFor();
  await tab.page.reload();
  await tab.see('Choose');
});

test('an unknown cartridge is told as text, over the menu', async () => {
  const tab = await openConsole('#/play/%3Cimg%20src=x%3E');
  await tab.noticed('unknown cartridge "<img src=x>"');
  await tab.see('Lights Out');
});

test('after a speed is picked with the mouse, the arrows are the game’s again', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.page.getByRole('combobox').click();
  await tab.press('ArrowDown', 'Enter', 'ArrowLeft');
  await expect.poll(() => paddleOf(tab)).toBe(17);
  expect(await tab.page.getByRole('combobox').inputValue()).toBe('2');
});

test('a key that is still held from the menu does not reach the game', async () => {
  const tab = await openConsole();
  await tab.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  await tab.page.keyboard.down('Space');
  await tab.see('Beginner');
  await tab.page.keyboard.down('Space');
  await tab.page.keyboard.up('Space');
  await tab.press('ArrowUp');
  await expect.poll(() => tab.heard()).toContain('hidden, row 4, column 5');
});

test('asking for the menu from the menu adds no step to Back', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('Alt+Shift+H');
  await tab.see('Lights Out');
  await tab.press('Alt+Shift+H');
  await tab.page.goBack();
  await tab.see('_ _ _ _');
});

test('a cartridge that throws shows a readable error, and the console lives on', async () => {
  const profile = await newProfile();
  await profile.route(/assets\/breakout-/, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `export const cartridge = {
        id: 'breakout', revision: 1, title: { en: 'Faulty' }, controls: [],
        *run({ crt, input }) { crt.write('so far'); yield* input.next(); throw new RangeError('<b>'); },
      };`,
    }),
  );
  const tab = await openTab(profile, '#/play/breakout');
  await tab.see('so far');
  await tab.press('a');
  await tab.noticed('RangeError: <b>');
  await tab.reach('ended');
  await tab.button('Menu').click();
  await tab.clickCell(...(await tab.cellOf('Pendu')));
  await tab.see('_ _ _ _');
});

test('going to and fro leaves no listener and no element behind', async () => {
  const tab = await openConsole();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  async function goToAndFro(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      await tab.page.evaluate(() => (location.hash = '#/play/sudoku'));
      await tab.reach('live');
      await tab.press('ArrowLeft', 'Alt+Shift+H');
      await tab.reach('idle');
    }
    await tab.see('Resume Sudoku');
  }
  async function counts() {
    await devtools.send('HeapProfiler.collectGarbage');
    return devtools.send('Memory.getDOMCounters');
  }
  await goToAndFro(2);
  const before = await counts();
  await goToAndFro(12);
  // One left by each round would make twelve. The browser makes a few nodes of its own after a
  // change of address; those go at the next collection, and a leak never does.
  for (const kind of ['jsEventListeners', 'nodes'] as const)
    await expect.poll(async () => (await counts())[kind] - before[kind]).toBeLessThan(12);
});
