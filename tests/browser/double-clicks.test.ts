import { expect } from 'vitest';
import { openConsole, PHONE, type Tab, test } from './support.ts';

interface Point {
  x: number;
  y: number;
}

/** Two presses that are stamped 150 ms apart, however long the page takes between them. */
async function double(tab: Tab, { x, y }: Point, between: () => Promise<unknown>, touch = false) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const start = Date.now() / 1000;
  async function press(timestamp: number, clickCount: number) {
    if (touch) {
      const event = { touchPoints: [{ x, y }], timestamp };
      await devtools.send('Input.dispatchTouchEvent', { ...event, type: 'touchStart' });
      await devtools.send('Input.dispatchTouchEvent', { ...event, type: 'touchEnd' });
      return;
    }
    const event = { x, y, timestamp, clickCount, button: 'left' } as const;
    await devtools.send('Input.dispatchMouseEvent', { ...event, type: 'mousePressed' });
    await devtools.send('Input.dispatchMouseEvent', { ...event, type: 'mouseReleased' });
  }
  await press(start, 1);
  await between();
  await press(start + 0.15, 2);
}

async function middleOf(tab: Tab, name: string) {
  const { x, y, width, height } = (await tab.button(name).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

const pointOf = async (tab: Tab, words: string) => tab.pointOf(...(await tab.cellOf(words)));

test('in Lights Out it presses no tile of a new game or level, but a tile twice', async () => {
  const tab = await openConsole('', { seed: 7 });
  const [, row] = await tab.cellOf('Lights Out');
  await double(tab, await tab.pointOf(14, row), () => tab.see('Coups : 0'));
  await double(tab, await tab.pointOf(20, 13), () => tab.see('Coups : 1'));
  await tab.see('Coups : 2');

  await tab.clickCell(30, (await tab.cellOf('Nouvelle grille'))[1]);
  await tab.see('●');
  for (const [y, text] of (await tab.rows()).entries())
    for (const { index } of text.matchAll(/●/g)) await tab.clickCell(index + 1, y + 1);
  await tab.see('TOUT ÉTEINT');
  await double(tab, await tab.pointOf(15, 13), () => tab.see('Niveau 2'));
  await tab.clickCell(8, 7);
  await tab.see('Coups : 1');
});

test('it flips no switch of the page that it opens, and closes no dialog', async () => {
  const tab = await openConsole();
  await double(tab, await pointOf(tab, 'Options →'), () => tab.see('Count bricks'));
  await tab.press('ArrowDown');
  await tab.see(/► Watch the demo[^]*Count bricks +◄ no ►/);
  await double(tab, await middleOf(tab, 'Help'), () => tab.page.getByRole('dialog').waitFor());
  expect(await tab.page.locator('dialog[open]').count()).toBe(1);
});

test('a double tap on Play costs no life, and one on a letter types it twice', async () => {
  const tab = await openConsole('', PHONE);
  await tab.press('ArrowDown', 'ArrowDown', 'ArrowLeft');
  const play = (await tab.page.locator('[data-key=Enter]').boundingBox())!;
  const point = { x: play.x + 20, y: play.y + play.height - 20 };
  await double(tab, point, () => tab.see('_ _ _ _'), true);
  await tab.press('o');
  await expect.poll(() => tab.heard()).toContain('Mistakes: 0 of 5. blank o');

  await tab.page.evaluate(() => (location.hash = '#/play/pendu?args=/DUEL'));
  await tab.see('Type a secret');
  await double(tab, await middleOf(tab, 'L'), () => tab.see('•'), true);
  await tab.see(/• ?•/);
});
