// The compare view on a phone held on its side.

import { expect } from 'vitest';
import { outOfReach, overlaps } from './layout.ts';
import { openConsole, PHONE_SIDEWAYS, test } from './support.ts';

const PARTS =
  '.co40-screen-pane, .co40-tally, .co40-keys, .co40-transport, .co40-notes, .co40-pane';

test.for(['lights-out', 'snake', 'pendu'])('nothing lies over the screens of %s', async (game) => {
  const tab = await openConsole(`#/compare/${game}`, PHONE_SIDEWAYS);
  for (const [width, height] of [
    [844, 390],
    [740, 330],
    [568, 320],
    [1280, 519],
  ]) {
    await tab.page.setViewportSize({ width, height });
    expect(await overlaps(tab, PARTS), `${width}`).toEqual([]);
    expect(await outOfReach(tab, '.co40-monitor:visible'), `${width}`).toEqual([]);
  }
});

test('Lights Out is won there', async () => {
  const tab = await openConsole('#/compare/lights-out', { ...PHONE_SIDEWAYS, seed: 7 });
  const port = tab.page.locator('.co40-screen-pane-port');
  const rows = () => port.locator('.xterm-rows > div').allTextContents();
  const see = (words: RegExp) => expect.poll(async () => (await rows()).join('\n')).toMatch(words);
  async function tapEach(words: RegExp) {
    await see(words);
    const area = (await port.locator('.co40-monitor').boundingBox())!;
    for (const [y, row] of (await rows()).entries()) {
      for (const { index } of row.matchAll(new RegExp(words, 'g'))) {
        await tab.page.touchscreen.tap(
          area.x + ((index + 0.5) * area.width) / 40,
          area.y + ((y + 0.5) * area.height) / 25,
        );
      }
    }
  }
  await tapEach(/Indice(?!\s:)/);
  await tapEach(/●/);
  await see(/TOUT\sÉTEINT/);
});
