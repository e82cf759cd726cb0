import { expect } from 'vitest';
import { seriousFaults } from './axe.ts';
import { paddleOf, playToTheEnd, setSpeed } from './breakout.ts';
import { BLINKER, ECHO } from './listings.ts';
import {
  newProfile,
  openConsole,
  openTab,
  PHONE,
  PHONE_SIDEWAYS,
  type Tab,
  test,
} from './support.ts';

const focused = ({ page }: Tab) =>
  page.evaluate(
    () => document.activeElement?.getAttribute('aria-label') ?? document.activeElement?.textContent,
  );

test.for([
  '',
  '#/play/breakout',
  '#/play/lights-out',
  '#/play/pendu',
  '#/play/demineur',
  '#/play/sudoku',
  '#/demo/breakout',
  '#/play/nothing',
])('axe finds no serious fault at "%s"', async (address) => {
  expect(await seriousFaults(await openConsole(address))).toEqual([]);
});

test.for([{}, PHONE])('axe finds no serious fault in any dialog', async (device) => {
  const tab = await openConsole('#/play/pendu', device);
  await tab.press('v');
  expect(await seriousFaults(tab)).toEqual([]);
  for (const name of ['Tapes', 'Share', 'Export', 'Help']) {
    await tab.button(name).click();
    await tab.page.getByRole('dialog').waitFor();
    expect(await seriousFaults(tab), name).toEqual([]);
    await tab.press('Escape');
  }
});

test('Tab reaches every control, and a dialog gives the focus back', async () => {
  const tab = await openConsole('#/play/pendu');
  const stops = [];
  do {
    await tab.press('Tab');
    stops.push(await focused(tab));
  } while (stops.at(-1) !== 'Help' && stops.length < 30);
  expect(stops).toEqual(
    expect.arrayContaining([
      'Pause',
      'Speed',
      'Timeline',
      'Menu',
      'Tapes',
      'Share',
      'Mute',
      'Help',
    ]),
  );
  await tab.press('Enter');
  await tab.page.getByRole('dialog').waitFor();
  await tab.press('Escape');
  await expect.poll(() => focused(tab)).toBe('Help');
});

test('a listing that takes Tab is no trap', async () => {
  const tab = await openConsole();
  await tab.drop('ECHO.PAS', ECHO);
  await tab.see('keys:');
  expect(await focused(tab)).toContain('Alt+Shift+K');
  await tab.press('Alt+Shift+K', 'Tab');
  expect(await focused(tab)).toBe('Pause');
});

test('a screen reader hears the menu and alerts', async () => {
  const tab = await openConsole();
  await tab.press('ArrowDown', 'ArrowDown', 'ArrowLeft');
  expect(await tab.heard()).toContain('Pendu (hangman), original');
  await tab.press('Enter');
  await tab.see('_ _ _ _');
  await tab.press(...'qqqqq');
  expect(await tab.heard()).toContain('Perdu, cliquez pour rejouer.');
});

test.for([
  ['no-preference', ['blinking', '']],
  ['reduce', ['blinking']],
] as const)(
  'with motion set to %s, blinking text shows as %j',
  async ([reducedMotion, expected]) => {
    const tab = await openConsole('', { reducedMotion });
    await tab.page.clock.install();
    await tab.drop('BLINKER.PAS', BLINKER);
    await tab.see('blinking');
    await tab.page.clock.pauseAt(Date.now() + 60_000);
    const seen = new Set<string>();
    for (let step = 0; step < 10; step++) {
      await tab.page.clock.runFor(200);
      seen.add((await tab.rows())[0]);
    }
    expect(seen).toEqual(new Set(expected));
  },
);

test.for([PHONE, PHONE_SIDEWAYS])(
  'Breakout is started and finished by touch alone at $viewport',
  async (phone) => {
    const tab = await openConsole('', phone);
    await tab.tapCell(...(await tab.cellOf('Breakout')));
    await tab.see('Pointage');
    await tab.tapKey('ArrowLeft');
    await expect.poll(() => paddleOf(tab)).toBeLessThan(18);
    await setSpeed(tab, 8);
    await playToTheEnd(tab, () => tab.tapKey(' '));
  },
);

test('a listing gets a whole keyboard on a phone', async () => {
  const tab = await openConsole('', PHONE);
  await tab.drop('ECHO.PAS', ECHO);
  await tab.see('keys:');
  await tab.tapKey('a');
  await tab.button('Shift').tap();
  await tab.tapKey('A');
  await tab.button('F1 ?').tap();
  await tab.tapKey('F1');
  await tab.see(/^keys: 97 65 0 59$/m);
});

test('a gamepad works the menu and the paddle', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    Object.assign(window, { pad });
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  const tab = await openTab(profile);
  const hold = async (press: string, release: string, until: () => Promise<unknown>) => {
    await tab.page.evaluate(press);
    await until();
    await tab.page.evaluate(release);
  };
  await hold('pad.buttons[15].pressed = true', 'pad.buttons[15].pressed = false', () =>
    tab.see('Watch the demo'),
  );
  await hold('pad.buttons[0].pressed = true', 'pad.buttons[0].pressed = false', () =>
    tab.see('Pointage'),
  );
  await hold('pad.axes[0] = -1', 'pad.axes[0] = 0', () =>
    expect.poll(() => paddleOf(tab)).toBeLessThan(16),
  );
});
