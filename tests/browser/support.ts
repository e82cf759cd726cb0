// Drives the built site in Chromium, as a player would.

import { readFileSync } from 'node:fs';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test as anyTest } from 'vitest';
import { findChromium, launchChromium } from '../support/chromium.ts';
import { serveFolder } from '../support/site.ts';

export const test = anyTest.skipIf(!findChromium());

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

let browser: Browser;
let site: Awaited<ReturnType<typeof serveFolder>>;

beforeAll(async () => {
  if (findChromium()) [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
});

afterAll(async () => {
  await browser?.close();
  site?.close();
});

export const siteUrl = () => site.url;

export class Tab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    // Playwright starts to catch file choosers only some time after the first listener is added.
    page.on('filechooser', () => {});
  }

  /** The rows that xterm.js has painted on a screen; the compare view has two. */
  async rows(screen = 0) {
    const rows = this.page.locator('.xterm-rows').nth(screen).locator('> div');
    return (await rows.allTextContents()).map((row) => row.replaceAll('\u00a0', ' ').trimEnd());
  }

  async text(screen = 0) {
    return (await this.rows(screen)).join('\n');
  }

  async see(words: string | RegExp) {
    await expect.poll(() => this.text()).toMatch(words);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Moves the page's clock on, in place of waiting. */
  async skip(ms: number) {
    await this.page.evaluate((skipped) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + skipped;
    }, ms);
  }

  /** Where a cell of a 40×25 screen is in the window. Cells count from (1, 1). */
  async pointOf(x: number, y: number) {
    const area = (await this.page.locator('.co40-monitor').first().boundingBox())!;
    return {
      x: area.x + ((x - 0.5) * area.width) / 40,
      y: area.y + ((y - 0.5) * area.height) / 25,
    };
  }

  async clickCell(x: number, y: number, button: 'left' | 'right' | 'middle' = 'left') {
    const point = await this.pointOf(x, y);
    await this.page.mouse.click(point.x, point.y, { button });
  }

  async tapCell(x: number, y: number) {
    const point = await this.pointOf(x, y);
    await this.page.touchscreen.tap(point.x, point.y);
  }

  /** The first cell of some words, once they show. */
  async cellOf(words: string): Promise<[x: number, y: number]> {
    await this.see(words);
    const rows = await this.rows();
    const y = rows.findIndex((row) => row.includes(words));
    return [rows[y].indexOf(words) + 1, y + 1];
  }

  /** Taps one of the on-screen keys. */
  async tapKey(key: string) {
    await this.page
      .locator(`.co40-keys [data-key=${JSON.stringify(key)}]`)
      .first()
      .tap();
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async drop(name: string, content: string | Uint8Array) {
    await this.page.evaluate(
      ([fileName, base64]) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], fileName));
        const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector('.co40-console')!.dispatchEvent(event);
      },
      [name, Buffer.from(content).toString('base64')],
    );
  }

  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      document.activeElement!.dispatchEvent(event);
    }, text);
  }

  async chooserAfter(act: () => Promise<unknown>) {
    const chooser = this.page.waitForEvent('filechooser');
    await act();
    return chooser;
  }

  async downloaded(act: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Leaves the Share dialog open. */
  async shareLink(atThisMoment = false) {
    await this.button('Share').click();
    if (atThisMoment) await this.page.getByRole('checkbox').check();
    return this.page.getByRole('textbox', { name: 'Link' }).inputValue();
  }

  /** Turns through the notices until one has these words. */
  async noticed(words: string | RegExp) {
    const read = async () => {
      const text = await this.page.locator('.co40-notices').innerText();
      if (typeof words === 'string' ? text.includes(words) : words.test(text)) return text;
      await this.page.evaluate(() => {
        const focused = document.activeElement as HTMLElement;
        document.querySelector<HTMLElement>('.co40-more-notices:not([hidden])')?.click();
        focused.focus();
      });
      return text;
    };
    await expect.poll(read).toMatch(words);
  }

  /** What a screen reader was last told. */
  async heard() {
    return (await this.page.locator('.co40-spoken').textContent()) ?? '';
  }

  /** `live`, `paused`, `replay`, `seeking`, `ended` or `idle`. */
  async reach(state: string) {
    await expect
      .poll(() => this.page.locator('.co40-transport').getAttribute('data-state'))
      .toBe(state);
  }

  async reload() {
    await this.page.reload();
  }
}

export interface Options extends BrowserContextOptions {
  /** The seed of every game that starts. */
  seed?: number;
}

/** A new browser profile, which lasts as long as the test. Any uncaught error in it fails the test. */
export async function newProfile({ seed, ...options }: Options = {}) {
  const defaults = {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  } as const;
  const profile = await browser.newContext({ ...defaults, ...options });
  const errors: string[] = [];
  profile.on('weberror', (error) => errors.push(error.error().stack ?? ''));
  profile.setDefaultTimeout(15_000);
  onTestFinished(async () => {
    await profile.close();
    expect(errors).toEqual([]);
  });
  if (seed !== undefined) {
    await profile.addInitScript((value) => {
      const random = crypto.getRandomValues.bind(crypto);
      // A seed is the only single number that the page draws.
      crypto.getRandomValues = ((array: Uint32Array<ArrayBuffer>) =>
        array.length === 1 ? array.fill(value) : random(array)) as typeof random;
    }, seed);
  }
  return profile;
}

export async function openTab(profile: BrowserContext, address = '') {
  const page = await profile.newPage();
  await page.goto(/^(http|file)/.test(address) ? address : site.url + address);
  await page.locator(':is(.xterm-rows, .co40-pixels, [data-own-keys]):visible').first().waitFor();
  return new Tab(page);
}

/** Opens an address such as `#/play/breakout` in a new profile. */
export async function openConsole(address = '', options: Options = {}) {
  return openTab(await newProfile(options), address);
}
