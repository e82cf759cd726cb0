// Two consoles in someone else's page: the first is mounted in French, the second in English.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { build } from 'vite';
import { beforeAll, expect } from 'vitest';
import { serveFolder } from '../support/site.ts';
import { openConsole, Tab, test } from './support.ts';

let url: string;

beforeAll(async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'co40-'));
  const root = 'tests/browser/fixtures/two-consoles';
  await build({ root, configFile: false, base: './', logLevel: 'error', build: { outDir } });
  const site = await serveFolder(outDir);
  url = site.url;
  return () => {
    site.close();
    rmSync(outDir, { recursive: true });
  };
});

async function openBoth() {
  const { page } = await openConsole(url, { viewport: { width: 1366, height: 1320 } });
  const [first, second] = ['#first', '#second'].map((id) => page.locator(`${id} .co40-console`));
  await shows(first, 'Choisir');
  await shows(second, 'Choose');
  return { page, first, second };
}

const button = (area: Locator, name: string) => area.getByRole('button', { name, exact: true });

async function has(area: Locator, selector: string, words: string) {
  const text = async () => (await area.locator(selector).allTextContents()).join('\n');
  await expect.poll(async () => (await text()).replaceAll('\u00a0', ' ')).toContain(words);
}

const shows = (area: Locator, words: string) => has(area, '.xterm-rows', words);

async function press(area: Locator, ...keys: string[]) {
  for (const key of keys) await area.locator('.co40-typing').press(key);
}

test('switching one console leaves the other, and the page, in their own locale', async () => {
  const { page, first, second } = await openBoth();
  const tags = () =>
    Promise.all([page.locator('html'), first, second].map((it) => it.getAttribute('lang')));
  expect(await tags()).toEqual(['de', 'fr', 'en']);

  await button(second, 'FR : en français').click();
  await shows(second, 'Choisir');
  await button(first, 'EN: in English').click();
  await shows(first, 'Choose');
  expect(await tags()).toEqual(['de', 'en', 'fr']);
  await shows(second, 'Choisir');
  await has(first, '.co40-panel', 'Tapes');
  await has(second, '.co40-panel', 'Cassettes');
});

test('dialogs, notices and games take the locale of their console', async () => {
  const { page, first, second } = await openBoth();
  for (const [area, help, close, notice] of [
    [first, 'Aide', 'Fermer', 'ligne 1'],
    [second, 'Help', 'Close', 'line 1'],
  ] as const) {
    await button(area, help).click();
    await button(area.getByRole('dialog', { name: help }), close).click();
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['{"co40":'], 'cut.tape'));
      return transfer;
    });
    await area.dispatchEvent('drop', { dataTransfer });
    await has(area, '.co40-notices', notice);
  }
  for (const area of [first, second])
    await press(area, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await shows(first, 'Débutant');
  await shows(second, 'Beginner');
});

test('a comparison follows its console, and so does the menu that it goes back to', async () => {
  const { first, second } = await openBoth();
  for (const [area, name] of [
    [first, 'Comparer'],
    [second, 'Compare'],
  ] as const)
    await button(area, name).click();
  await has(first, '.co40-notes', 'Bizarreries et écarts');
  await has(second, '.co40-notes', 'Quirks and departures');

  await button(second, 'FR : en français').click();
  await button(first, 'EN: in English').click();
  await has(first, '.co40-notes', 'Quirks and departures');
  await has(second, '.co40-notes', 'Bizarreries et écarts');
  await press(second, 'Alt+Shift+H');
  await has(second, '.co40-panel', 'Cassettes');
});

test('each menu remembers its own choice', async () => {
  const { first, second } = await openBoth();
  await press(first, 'ArrowDown');
  await shows(first, '► Lights Out');
  await button(second, 'Compare').click();
  await has(second, '.co40-notes', 'Quirks');
  await press(second, 'Alt+Shift+H');
  await shows(second, '► Breakout');
});

test.for([
  ['a game', 'Enter', '.co40-transport:not([data-state=idle])'],
  ['a comparison', 'Comparer', '.co40-notes'],
])('%s that is slow to load leaves the keys where they have gone', async ([, opener, opened]) => {
  const { page, first, second } = await openBoth();
  let deliver!: () => void;
  const delivered = new Promise<void>((resolve) => (deliver = resolve));
  await page.route('**/*.js', (route) => delivered.then(() => route.continue()));
  await (opener === 'Enter' ? press(first, opener) : button(first, opener).click());
  await press(second, 'ArrowDown');
  deliver();
  await first.locator(opened).waitFor({ state: 'attached' });
  await page.keyboard.press('ArrowDown');
  expect(await second.locator(':focus').count()).toBe(1);
  await shows(second, '► Pendu');
});

test('a dialog that closes leaves the keys where they have gone', async () => {
  const { page, first, second } = await openBoth();
  await button(first, 'Aide').click();
  // The browser tells of the closing a frame later.
  await first.getByRole('dialog').evaluate((dialog: HTMLDialogElement) => {
    dialog.close();
    document.querySelector<HTMLElement>('#second .co40-typing')!.focus();
  });
  await first.locator('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('ArrowDown');
  await shows(second, '► Lights Out');
});

test('a program that is dropped on a console gets the keys', async () => {
  const { page, first, second } = await openBoth();
  await press(second, 'ArrowDown');
  await new Tab(page).drop('KEY.PAS', "uses Crt; begin Write('Key? '); Write(ReadKey, '!') end.");
  await shows(first, 'Key?');
  await page.keyboard.press('k');
  await shows(first, 'Key? k!');
});
