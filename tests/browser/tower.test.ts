import { expect } from 'vitest';
import { decodeGif } from '../render/decode.ts';
import { timeOf } from './breakout.ts';
import { newProfile, openConsole, openTab, PHONE, type Tab, test } from './support.ts';

/** The colour of the first floor's top. */
const GOLD_FLOOR = 0xffdb69;

/** A sum of the screen's pixels, taken at the size of the video mode. */
function pictureOf({ page }: Tab) {
  return page.locator('.co40-dots:visible').evaluate((screen: HTMLCanvasElement) => {
    const pen = new OffscreenCanvas(640, 350).getContext('2d')!;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(screen, 0, 0, 640, 350);
    return pen.getImageData(0, 0, 640, 350).data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
  });
}

test('a Graph game is played by touch, and survives rewind, a link and GIF export', async () => {
  const tab = await openConsole('#/play/TOWER.PAS', PHONE);
  await tab.tapKey(' ');
  const started = await timeOf(tab);
  await expect.poll(() => timeOf(tab)).toBeGreaterThan(started + 700);
  await tab.tapKey(' ');
  await tab.button('Pause').tap();
  await tab.reach('paused');
  const end = await timeOf(tab);
  const seek = async (time: number) => {
    await tab.page.getByRole('slider').fill(String(time));
    await tab.reach('paused');
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    return pictureOf(tab);
  };
  const [early, late] = [await seek(end - 600), await seek(end - 100)];
  expect(early).not.toBe(late);
  expect([await seek(end - 600), await seek(end - 100)]).toEqual([early, late]);

  const friend = await openConsole(await tab.shareLink(true));
  await expect.poll(() => pictureOf(friend)).toBe(late);
  await friend.button('Export').click();
  const { bytes } = await friend.downloaded(() => friend.button('GIF').click());
  const hasFloor = Array.from(decodeGif(bytes), ({ pixels }) => pixels.includes(GOLD_FLOOR));
  expect(hasFloor.length).toBeGreaterThan(10);
  expect(hasFloor.at(-1)).toBe(true);
});

test('Graph is downloaded only for a program that uses it', async () => {
  const profile = await newProfile();
  const requests: string[] = [];
  profile.on('request', (request) => requests.push(request.url()));
  const hasGraph = () => requests.some((url) => url.includes('/graph-'));
  const tab = await openTab(profile, '#/play/SNAKE.PAS');
  await tab.see('Press SPACE');
  expect(hasGraph()).toBe(false);
  await tab.paste('uses Graph; begin WriteLn(GraphErrorMsg(grOk)) end.');
  await tab.see('No error');
  expect(hasGraph()).toBe(true);
});
