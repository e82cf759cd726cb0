// The built page in Chromium: how soon a key shows, what an idle game costs, and whether a busy one
// keeps up with the display.

import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { findChromium, launchChromium } from '../tests/support/chromium.ts';
import { serveFolder } from '../tests/support/site.ts';
import { percentile, report } from './measure.ts';

const IDLE_SECONDS = 5;
const BUSY_SECONDS = 10;
/** Headless Chromium's display. */
const FRAMES_A_SECOND = 60;

/**
 * Counts the display frames from a key's arrival to the one that paints its effect. The menu takes
 * a key as soon as it comes, and is drawn like any cartridge.
 */
function framesToPaint(page: Page, key: string): Promise<number> {
  return page.evaluate(async (pressed) => {
    const rows = document.querySelector('.xterm-rows') as HTMLElement;
    const before = rows.textContent;
    // A message posted during a frame arrives after that frame is painted.
    const painted = (): Promise<unknown> =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        requestAnimationFrame(() => port2.postMessage(0));
      });
    document.activeElement?.dispatchEvent(
      new KeyboardEvent('keydown', { key: pressed, bubbles: true }),
    );
    let frames = 0;
    for (; rows.textContent === before; frames++) await painted();
    return frames;
  }, key);
}

async function idleShare(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const busySeconds = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
  };
  await page.waitForTimeout(1000);
  const before = await busySeconds();
  await page.waitForTimeout(IDLE_SECONDS * 1000);
  return (100 * ((await busySeconds()) - before)) / IDLE_SECONDS;
}

/** Plays a program that changes its picture faster than the display, and counts what is missed. */
async function droppedFrames(page: Page): Promise<number> {
  const source = readFileSync('bench/programs/PLASMA.PAS', 'utf8');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'PLASMA.PAS'));
    return transfer;
  }, source);
  await page.dispatchEvent('.co40-console', 'drop', { dataTransfer });
  await page.getByLabel('Machine').selectOption('Unlimited');
  await page.locator('.co40-dots').waitFor();
  await page.waitForTimeout(2000);
  const drawn = await page.locator('.co40-dots').evaluate(async (canvas, seconds) => {
    const pen = (canvas as HTMLCanvasElement).getContext('2d') as CanvasRenderingContext2D;
    const draw = pen.drawImage.bind(pen);
    let count = 0;
    pen.drawImage = (...args: unknown[]) => (count++, Reflect.apply(draw, pen, args));
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return count;
  }, BUSY_SECONDS);
  return Math.max(0, BUSY_SECONDS * FRAMES_A_SECOND - drawn);
}

if (findChromium()) {
  execSync('npx vite build', { stdio: 'ignore' });
  const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  const open = async (address: string): Promise<Page> => {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
      serviceWorkers: 'block',
    });
    await page.goto(site.url + address);
    await page.locator('.xterm-rows span').first().waitFor();
    return page;
  };

  const menu = await open('');
  const frames: number[] = [];
  for (let press = 0; press < 100; press++) {
    await menu.waitForTimeout(20 + (press % 17));
    frames.push(await framesToPaint(menu, 'ArrowDown'));
  }
  report('key to painted frame, median', percentile(frames, 0.5), 'frames', { atMost: 2 });
  report('key to painted frame, 95th percentile', percentile(frames, 0.95), 'frames', {
    atMost: 2,
  });
  await menu.close();

  for (const id of ['lights-out', 'sudoku']) {
    const page = await open(`#/play/${id}`);
    report(`main thread of an idle ${id}`, await idleShare(page), '%', { atMost: 2 });
    await page.close();
  }
  const dropped = await droppedFrames(await open(''));
  report(`mode 13h live: dropped in ${BUSY_SECONDS} s`, dropped, 'frames', { atMost: 0 });
  await browser.close();
  site.close();
} else {
  console.log('  skipped: no Chromium on PATH or in CO40_BROWSER');
}
