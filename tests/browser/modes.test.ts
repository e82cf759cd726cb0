// The three text modes, as they are painted.

import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { openConsole, openTab, type Tab, test } from './support.ts';

/** A grey screen with its first and last rows named, in another mode after each key. */
const MODES = `uses Crt;
const Modes: array[1..5] of Word = (CO80, CO40, CO80 + Font8x8, CO80, CO40);
var N: Integer;
begin
  for N := 1 to 5 do begin
    TextMode(Modes[N]); TextBackground(LightGray); ClrScr; Write('top ', N);
    GotoXY(1, Hi(WindMax) + 1); Write('bottom'); ReadKey
  end
end.`;

function coloursIn({ page }: Tab, png: Buffer) {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return new Set(new Uint32Array(data.buffer)).size;
    },
    [...png],
  );
}

test('every row is in its place after each change of text mode', async () => {
  const tab = await openConsole();
  await tab.drop('MODES.PAS', MODES);
  for (const [index, height] of [25, 25, 50, 25, 25].entries()) {
    const between = Array.from({ length: height - 2 }, () => '');
    await expect.poll(() => tab.rows()).toEqual([`top ${index + 1}`, ...between, 'bottom']);
    await tab.press('a');
  }
});

test.for([1, 1.25, 2])('no text mode has a seam at a pixel ratio of %d', async (ratio) => {
  const tab = await openConsole('', { deviceScaleFactor: ratio });
  await tab.drop('MODES.PAS', MODES);
  for (const mode of [1, 2, 3]) {
    await tab.see(`top ${mode}`);
    const clip = { x: 300, y: 200, width: 300, height: 300 };
    await expect.poll(async () => coloursIn(tab, await tab.page.screenshot({ clip }))).toBe(1);
    await tab.press('a');
  }
});

test('block characters join up in a window of any size', async () => {
  const tab = await openConsole();
  await tab.drop(
    'BLOCKS.PAS',
    'uses Crt; var N: Integer; begin TextMode(CO40); for N := 1 to 900 do Write(#219) end.',
  );
  await tab.see('█'.repeat(40));
  for (let height = 540; height <= 1080; height += 45) {
    await tab.page.setViewportSize({ width: 2 * height, height });
    const clip = { ...(await tab.pointOf(10, 5)), width: 200, height: 200 };
    const colours = async () => coloursIn(tab, await tab.page.screenshot({ clip }));
    await expect.poll(colours, { message: `${height} high` }).toBe(1);
  }
});

async function expectUnbrokenScreen(tab: Tab) {
  await tab.drop('FULL.PAS', readFileSync('tests/faults/FULL.PAS'));
  await expect.poll(() => tab.rows()).toEqual(Array(25).fill('█'.repeat(40)));
  // The outer half of the edge cells is left out, since it blends with the bezel.
  const [from, to] = [await tab.pointOf(1, 1), await tab.pointOf(40, 25)];
  const clip = { ...from, width: to.x - from.x, height: to.y - from.y };
  await expect.poll(async () => coloursIn(tab, await tab.page.screenshot({ clip }))).toBe(1);
}

test.for([2 / 3, 0.8, 0.9, 1.1])('FULL.PAS has no seam at a zoom of %d', async (zoom) => {
  await expectUnbrokenScreen(await openConsole('', { deviceScaleFactor: zoom }));

  // Emulation only magnifies the page. This lays it out on other pixels, as a real zoom does.
  const browser = await launchChromium(
    undefined,
    `--force-device-scale-factor=${zoom}`,
    '--window-size=1366,900',
  );
  onTestFinished(() => browser.close());
  await expectUnbrokenScreen(await openTab(await browser.newContext({ viewport: null })));
});
