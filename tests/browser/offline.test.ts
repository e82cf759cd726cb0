// The site as an installed app. Its server is really stopped, and its files really replaced.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { serveFolder } from '../support/site.ts';
import { FIRST_SCREENS, playEveryGame } from './games.ts';
import { newProfile, openTab, type Tab, test } from './support.ts';

async function install(address = '') {
  const folder = scratchFolder();
  cpSync('dist/site', folder, { recursive: true });
  const site = await serveFolder(folder, '/lyc%C3%A9e/jeux/');
  onTestFinished(() => site.close());
  const profile = await newProfile({ serviceWorkers: 'allow' });
  const tab = await openTab(profile, site.url + address);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller, null, {
    timeout: 60_000,
  });
  return { folder, site, profile, tab };
}

/** Replaces the site with one whose chunks all have other names, as after a release. */
function release(folder: string) {
  const chunks = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    chunks.reduce((result, name) => result.replaceAll(name, `next-${name}`), text);
  for (const file of ['index.html', 'sw.js', ...chunks.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(join(folder, file), 'utf8'));
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), text.replace(/("revision":")/g, '$1next-'));
  }
}

const isNextVersion = async ({ page }: Tab) =>
  (await page.locator('script[src*=next-]').count()) > 0;

const storedFiles = ({ page }: Tab) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });

test('the browser offers to install it', async () => {
  const { site, profile, tab } = await install();
  const browser = await profile.newCDPSession(tab.page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { url, data, errors } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data!);
  expect(errors).toEqual([]);
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
  for (const { src } of manifest.icons) expect((await fetch(new URL(src, url))).status).toBe(200);
  expect(await (await fetch(`${site.url}LICENSES.txt`)).text()).toMatch(
    /xterm\.js authors.*VileR/s,
  );
});

test('after one visit to the menu, everything works with the server stopped', async () => {
  const { site, profile, tab } = await install();
  site.close();
  await playEveryGame(tab);
  await tab.page.close();
  const later = await openTab(profile, `${site.url}index.html?from=a-link#/play/sudoku`);
  await later.see(FIRST_SCREENS.sudoku);
  await later.button('Export').click();
  await later.page.getByRole('dialog').waitFor();
});

test('the worker waits for the first screen', async () => {
  const profile = await newProfile({ serviceWorkers: 'allow' });
  await profile.addInitScript(() => {
    if (!navigator.serviceWorker) return;
    navigator.serviceWorker.register = (async () => {
      document.title = `registered ${document.querySelector('.xterm-rows') ? 'after' : 'before'}`;
    }) as never;
  });
  // A slow line, on which the game takes longer to come than the worker would wait anyway.
  await profile.clock.install();
  await profile.route('**/assets/breakout-*', async (route) => {
    await profile.clock.runFor(4000);
    await route.continue();
  });
  const { page } = await openTab(profile, '#/play/breakout');
  await expect.poll(() => page.title()).toMatch('registered');
  expect(await page.title()).toBe('registered after');
});

test('an update leaves a game running, and its page can still load its own chunks', async () => {
  const { folder, site, profile, tab } = await install('#/play/pendu');
  let loads = 0;
  tab.page.on('load', () => loads++);
  await tab.press('e');
  release(folder);

  const other = await openTab(profile, site.url);
  expect(await isNextVersion(other)).toBe(true);
  await other.page.evaluate(async () =>
    (await navigator.serviceWorker.ready).update().then(() => {}),
  );
  const isWaiting = () =>
    other.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await expect.poll(isWaiting).toBe(true);
  site.close();

  await tab.page.bringToFront();
  await tab.reach('live');
  await playEveryGame(tab);
  expect([loads, await isNextVersion(tab)]).toEqual([0, false]);
  await playEveryGame(other);

  // Once every tab has closed, the new version takes over and the old files go.
  await Promise.all([tab.page.close(), other.page.close()]);
  await expect
    .poll(
      async () => {
        const next = await openTab(profile, site.url);
        const old = (await storedFiles(next)).filter((url) => /assets\/(?!next-).*\.js$/.test(url));
        const state = { isNext: await isNextVersion(next), old };
        await next.page.close();
        return state;
      },
      { interval: 1000, timeout: 60_000 },
    )
    .toEqual({ isNext: true, old: [] });
});

test('it hides neither the originals nor another page on the same port', async () => {
  const { folder, tab } = await install();
  cpSync('examples/snake', join(folder, 'originals'), { recursive: true });
  const original = await tab.page.evaluate(async () => (await fetch('originals/SNAKE.PAS')).text());
  expect(original).toMatch(/program snake/i);

  // `npm start` and `co40 serve` share a port.
  writeFileSync(join(folder, 'index.html'), '<title>In development</title>');
  await tab.page.reload();
  expect(await tab.page.title()).toBe('In development');
});
