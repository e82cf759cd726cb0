// <co40-screen> in a blog, which loads the script from the built site on another origin.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { packTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import type { ScreenElement } from '../../src/web/embed/index.ts';
import { scratchFolder } from '../support/cli.ts';
import { serveFolder } from '../support/site.ts';
import { newProfile, openTab, type Options, PHONE, siteUrl, test } from './support.ts';

const ECHO = `uses Crt; var Key: Char;
begin Write('Type: '); repeat Key := ReadKey; Write(Key) until Key = 'q' end.`;
const TAPE = `${JSON.stringify({ co40: 1, cart: 'ECHO.PAS', source: ECHO })}
[1000,"key","a"]\n[60000,"key","b"]\n[60100,"end"]\n`;
const STYLES = `
  body { font: italic 20px / 2 serif; letter-spacing: 3px; text-transform: uppercase; direction: rtl }
  div, span, p, pre, textarea, canvas { padding: 1em !important; color: teal !important }`;

async function openBlog(body: string, options?: Options) {
  const folder = scratchFolder();
  copyFileSync('examples/tower/TOWER.PAS', join(folder, 'TOWER.PAS'));
  writeFileSync(join(folder, 'ECHO.PAS'), ECHO);
  writeFileSync(join(folder, 'echo.tape'), TAPE);
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <script type="module" src="${siteUrl()}embed/co40.js"></script>
    <script>
      var heard = [];
      for (const type of ['ended', 'error'])
        document.addEventListener(type, ({ target }) => heard.push(type + ' ' + target.id), true);
    </script>
    <style>co40-screen { display: inline-block; width: 370px }</style>${body}`,
  );
  const blog = await serveFolder(folder);
  onTestFinished(() => blog.close());
  return openTab(await newProfile(options), blog.url);
}

const heard = (page: Page) => page.evaluate<string[]>('heard.toSorted()');

test('several programs share a page, and each has the keys only while it has the focus', async () => {
  const tab = await openBlog(`
    <co40-screen id="a" src="ECHO.PAS"></co40-screen>
    <co40-screen id="b"><pre>\n10 INPUT "Name"; N$\n20 IF N$ &lt;> "" THEN PRINT "Hello "; N$</pre></co40-screen>
    <input> <co40-screen id="c" src="TOWER.PAS"></co40-screen>`);
  const { page } = tab;
  await tab.see('Type:');
  await expect.poll(() => tab.text(1)).toContain('Name?');
  await page.locator('#c canvas:visible').waitFor();
  await tab.press('x');
  await page.locator('#a').click();
  await tab.press('y', 'Tab', 'Z', 'Enter');
  await expect.poll(() => tab.text(1)).toContain('Hello Z');
  await tab.press('Tab', 'w');
  expect(await page.locator('input').inputValue()).toBe('w');
  expect((await tab.rows())[0]).toBe('Type: y');
  expect(await heard(page)).toEqual(['ended b']);

  const looks = () =>
    page.locator('#a :is(.co40-console, .xterm-rows > :first-child *)').evaluateAll((all) =>
      all.map((each) => {
        const { width, height, color, font, textTransform, direction } = getComputedStyle(each);
        return [width, height, color, font, textTransform, direction].join();
      }),
    );
  const before = await looks();
  expect(before.length).toBeGreaterThan(1);
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  expect(rules.filter((rule) => !/^(@font-face|co40-screen)/.test(rule))).toEqual([]);
  await page.addStyleTag({ content: STYLES });
  expect(await looks()).toEqual(before);
});

test('a tape pauses, seeks and reports its end, and a game is rewound', async () => {
  const link = `${siteUrl()}#/run/${packTape(readTape(TAPE).tape)}`;
  const tab = await openBlog(`
    <co40-screen id="tape" src="echo.tape" paused></co40-screen>
    <co40-screen id="game" src="${link}"></co40-screen>`);
  const [tape, game] = ['#tape', '#game'].map((id) => tab.page.locator(id));
  const seek = (screen: typeof tape, to: number) =>
    screen.evaluate(async (each: ScreenElement, time) => {
      await each.seek(time);
      return [each.time, each.duration, each.paused, each.ended];
    }, to);
  expect(await seek(tape, 60_000)).toEqual([60_000, 60_100, true, false]);
  await tab.see('Type: ab');
  await seek(tape, 59_900);
  await tab.see(/Type: a$/m);
  await tape.evaluate((each: ScreenElement) => each.play());
  await expect.poll(() => heard(tab.page)).toEqual(['ended tape']);
  expect(await seek(tape, 1e9)).toEqual([60_100, 60_100, true, true]);

  await game.click();
  await tab.press('k');
  await expect.poll(() => tab.text(1)).toContain('Type: k');
  await game.evaluate((each: ScreenElement) => each.pause());
  await seek(game, 0);
  await expect.poll(() => tab.text(1)).toMatch(/Type:$/m);
  await tab.press('Enter', 'q');
  await expect.poll(() => tab.text(1)).toContain('Type: q');
  await game.evaluate((each: ScreenElement) => each.play());
  await expect.poll(() => tab.text(1)).toMatch(/Type:$/m);
  expect(await heard(tab.page)).toEqual(['ended game', 'ended tape']);
});

test('errors are shown as text, in the page’s language', async () => {
  const { page } = await openBlog(`
    <co40-screen id="a" name="A.PAS"><script type="text/plain">begin\n  Wrte('<b>')\nend.</script></co40-screen>
    <co40-screen id="b">var Z: Integer; begin Z := 0; Write(1 div Z) end.</co40-screen>
    <co40-screen id="c" src="LOST.PAS" lang="fr-CA"></co40-screen>
    <co40-screen id="d">{"co40":1,"cart":"breakout"}</co40-screen>`);
  await expect
    .poll(() => page.getByRole('alert').allInnerTexts())
    .toEqual(
      [/A\.PAS:2:3[^]*Wrte\('<b>'\)/, /200/, /LOST\.PAS : erreur 404/, /not carry its program/].map(
        (words) => expect.stringMatching(words),
      ),
    );
  expect(await heard(page)).toEqual(['ended b', 'error a', 'error b', 'error c', 'error d']);
  await page.locator('#c').evaluate((each) => each.setAttribute('src', 'ECHO.PAS'));
  await page.locator('#c .xterm-rows').getByText('Type:').waitFor();
});

test('a phone gets keys, and a program out of view waits for its reader', async () => {
  const tab = await openBlog(
    `<co40-screen src="ECHO.PAS"></co40-screen><p style="height: 200vh"></p>
    <co40-screen id="low">begin Write('Seen') end.</co40-screen>`,
    PHONE,
  );
  const low = tab.page.locator('#low');
  expect(await tab.page.locator('.co40-keys:visible').count()).toBe(0);
  await low.evaluate((each: ScreenElement) => each.ready);
  await tab.tapCell(5, 5);
  await tab.tapKey('h');
  await tab.see('Type: h');
  expect(await heard(tab.page)).toEqual([]);
  await low.scrollIntoViewIfNeeded();
  await expect.poll(() => heard(tab.page)).toEqual(['ended low']);
});

test('none of our games is in the script’s folder', () => {
  const folder = 'dist/site/embed';
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  );
  const hasGame = (name: string) =>
    /pointage|sudoku|d[eé]mineur|lights.out/i.test(readFileSync(join(folder, name), 'utf8'));
  expect(scripts).toContain('co40.js');
  expect(scripts.filter(hasGame)).toEqual([]);
});
