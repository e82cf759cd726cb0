// dist/co40.html, alone in a folder, as on a USB stick.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { scratchFile } from '../support/cli.ts';
import { FIRST_SCREENS, playEveryGame } from './games.ts';
import { newProfile, openTab, test } from './support.ts';

async function openFromDisk(address = '') {
  const file = pathToFileURL(scratchFile('jeux à emporter.html', readFileSync('dist/co40.html')));
  const profile = await newProfile({ offline: true, serviceWorkers: 'allow' });
  const requests: string[] = [];
  profile.on('request', (request) => {
    if (!/^(data|blob):/.test(request.url()) && request.url() !== file.href) {
      requests.push(request.url());
    }
  });
  return { tab: await openTab(profile, file.href + address), requests };
}

test('it plays the five games and a listing in the console’s font, with no request', async () => {
  const { tab, requests } = await openFromDisk();
  await playEveryGame(tab);
  const fonts = await tab.page.evaluate(() =>
    document.fonts.load('16px "CO40 VGA"').then((faces) => faces.length),
  );
  expect(fonts).toBe(1);

  await tab.page.evaluate(() => (location.hash = '#/compare/breakout'));
  await tab.page.locator('.co40-shell').waitFor({ state: 'detached' });
  expect(requests).toEqual([]);
});

test('a game survives a reload', async () => {
  const { tab } = await openFromDisk('#/play/breakout');
  await tab.see(FIRST_SCREENS.breakout);
  await tab.press('ArrowLeft');
  await tab.reload();
  await tab.noticed('back where it stood');
});

test('it carries its licences', () => {
  const page = readFileSync('dist/co40.html', 'utf8');
  for (const credit of ['The CO40 authors', 'VileR', 'The xterm.js authors']) {
    expect(page.includes(credit), credit).toBe(true);
  }
});

test('it holds no character that an HTML parser would change', () => {
  const page = readFileSync('dist/co40.html', 'utf8');
  expect(page.slice(0, page.lastIndexOf('</html>')).search(/[\0\r]/)).toBe(-1);
});
