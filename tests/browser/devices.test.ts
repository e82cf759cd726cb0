// Keyboards, mice, gamepads and frames, as browsers really present them.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { BEGINNER, placeOf, readBoard } from '../carts/demineur/player.ts';
import { newProfile, openConsole, openTab, type Tab, test } from './support.ts';

const KEYS = readFileSync('tests/faults/KEYS.PAS');

/** Playwright's keyboard is American, so other layouts' events are made up. */
async function send({ page }: Tab, ...events: KeyboardEventInit[]) {
  for (const event of events) await page.locator('.co40-typing').dispatchEvent('keydown', event);
}

test('KEYS.PAS gets Alt and Ctrl on AZERTY, a Mac and a Russian layout', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
  });
  const tab = await openTab(profile);
  await tab.drop('KEYS.PAS', KEYS);
  await tab.see('keys');
  await send(
    tab,
    { key: '&', code: 'Digit1', altKey: true },
    { key: '-', code: 'Minus', altKey: true },
    { key: '≈', code: 'KeyX', altKey: true },
    { key: 'с', code: 'KeyC', ctrlKey: true },
    { key: 'Alt', code: 'AltRight', altKey: true },
    { key: 'ç', code: 'KeyC', altKey: true },
  );
  await tab.see(/^0 120 0 130 0 45 3 135$/m);
});

test('the console’s keys also follow Ctrl+comma, and do not reach the program', async () => {
  const tab = await openConsole();
  await tab.drop('KEYS.PAS', KEYS);
  await tab.see('keys');
  await tab.press('Control+,');
  await tab.page.getByText('Console key:').waitFor();
  await tab.press('p');
  await tab.reach('paused');
  await send(tab, { key: 'б', code: 'Comma', ctrlKey: true }, { key: 'з', code: 'KeyP' });
  await tab.reach('live');
  await tab.press('Control+,', 'Escape', 'p', 'Control+,', 'a', 'p');
  await tab.see(/^112 97 112$/m);
  expect(await tab.page.getByText('Console key:').count()).toBe(0);
  await tab.button('Help').click();
  await tab.page.getByRole('dialog').getByText('Ctrl+comma').waitFor();
});

test('a key held while Cmd goes down does not stick', async () => {
  const profile = await newProfile();
  const tab = await openTab(profile);
  await tab.drop(
    'HELD.PAS',
    `uses Crt; var Idle: Integer;
    begin
      Write('ready'); Idle := 0;
      repeat
        Delay(50); Inc(Idle);
        while KeyPressed do begin ReadKey; Idle := 0 end;
        GotoXY(1, 2); if Idle > 10 then Write('free') else Write('held')
      until False
    end.`,
  );
  await tab.see('free');
  await tab.page.keyboard.down('ArrowLeft');
  await tab.see('held');
  // A Mac never reports that the arrow came up.
  await tab.press('Meta');
  await tab.see('free');
});

test('Démineur takes F on a Russian layout, and chords on both buttons, right first', async () => {
  const tab = await openConsole('#/play/demineur', { seed: 1 });
  const board = async () => readBoard(await tab.rows(), BEGINNER);
  const spot = (cell: number) => [placeOf(BEGINNER, cell).x, placeOf(BEGINNER, cell).y] as const;
  const hiddenAround = (cells: ArrayLike<string>, cell: number) =>
    Array.from(cells, (_, other) => other).filter(
      (other) =>
        cells[other] === '#' &&
        Math.abs((other % 9) - (cell % 9)) < 2 &&
        Math.abs(Math.floor(other / 9) - Math.floor(cell / 9)) < 2,
    );
  await tab.see('00:00');
  for (const mark of ['F', '#']) {
    await send(tab, { key: 'а', code: 'KeyF' });
    await expect.poll(async () => (await board())[40]).toBe(mark);
  }
  await tab.clickCell(...spot(40));
  await expect.poll(async () => (await board())[40]).toBe('0');

  // A 1 with one hidden neighbour shows a mine, and another 1 beside that mine can then chord.
  const cells = await board();
  const ones = [...cells].flatMap((mark, cell) => (mark === '1' ? [cell] : []));
  const [mine, number] = ones
    .map((cell) => hiddenAround(cells, cell))
    .filter((hidden) => hidden.length === 1)
    .flatMap(([sure]) => ones.map((cell) => [sure, cell]))
    .find(([sure, cell]) => {
      const hidden = hiddenAround(cells, cell);
      return hidden.length > 1 && hidden.includes(sure);
    })!;
  await tab.clickCell(...spot(mine), 'right');
  const { x, y } = await tab.pointOf(...spot(number));
  const { mouse } = tab.page;
  await mouse.move(x, y);
  await mouse.down({ button: 'right' });
  await mouse.down({ button: 'left' });
  await mouse.up({ button: 'right' });
  await mouse.up({ button: 'left' });
  await expect.poll(async () => hiddenAround(await board(), number)).toEqual([]);
  expect((await board())[mine]).toBe('F');
});

test('the console plays in a frame that forbids gamepads, storage and its address', async () => {
  const page = await (await newProfile()).newPage();
  await page.setContent(
    `<iframe sandbox="allow-scripts" allow="gamepad 'none'" width="1200" height="700"></iframe>`,
  );
  await page
    .locator('iframe')
    .evaluate(
      (frame, html) => frame.setAttribute('srcdoc', html),
      readFileSync('dist/co40.html', 'utf8'),
    );
  const frame = page.frameLocator('iframe');
  const see = (words: string) =>
    expect.poll(() => frame.locator('.xterm-rows').textContent()).toContain(words);
  await see('Breakout');
  await expect(frame.locator('body').evaluate(() => navigator.getGamepads())).rejects.toThrow(
    /SecurityError/,
  );
  await frame.locator('.co40-typing').press('Enter');
  await see('Pointage');
  await frame.locator('.co40-typing').press('Alt+Shift+H');
  await see('Sudoku');
});
