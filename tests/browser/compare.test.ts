import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { seriousFaults } from './axe.ts';
import { newProfile, openConsole, openTab, PHONE, type Tab, test } from './support.ts';

const SNAKE = readFileSync('examples/snake/SNAKE.PAS', 'utf8');
const ORIGINALS = process.env.CO40_ORIGINALS;
const PROSE = 'Voici un petit jeu, que nous allons lire ensemble.\nLe programme suit.\n';

/** Snake as a web page would give it: prose, a dash before each line, and no run of spaces. */
const ARTICLE =
  PROSE +
  SNAKE.replace("'  GAME OVER!  '", "' GAME OVER! '")
    .split('\n')
    .map((line) => `- ${line}`)
    .join('\n');

/** Has Breakout's routines, and none of its code. */
const NAMESAKE = `program B;\nuses Crt;\n${'CursorOff CursorOn InitGame UpdateScore UpdateBalls ShowWall ShowCursor HideCursor ClrKbd RunBall'
  .split(' ')
  .map((name) => `procedure ${name}; begin end;\n`)
  .join('')}begin\nWrite('Not the game');\nReadKey;\nend.\n`;

const lineOf = (text: string, source = SNAKE) => source.split(text)[0].split('\n').length;
const listing = ({ page }: Tab) => page.getByRole('region', { name: 'Original listing' });
const port = ({ page }: Tab) => page.getByRole('region', { name: 'TypeScript source' });
const textOf = (tab: Tab, selector: string) =>
  expect.poll(() => tab.page.locator(selector).first().innerText());
const badge = (tab: Tab) => textOf(tab, '.co40-tally');
const notes = (tab: Tab) => textOf(tab, '.co40-notes');
const agreed = async ({ page }: Tab) => parseInt(await page.locator('.co40-tally b').innerText());

/** Types over a whole line of the listing. */
async function retype(tab: Tab, line: number, text: string) {
  await listing(tab).getByRole('textbox').focus();
  await tab.press('Control+Home', ...Array<string>(line - 1).fill('ArrowDown'), 'Shift+End');
  await tab.page.keyboard.insertText(text);
}

test('drop an article, play, see the badge count, edit a line and see the difference', async () => {
  const tab = await openConsole('#/compare/snake', { seed: 7 });
  await tab.drop('article.txt', ARTICLE);
  await textOf(tab, '.co40-file-name').toBe('article.txt');
  await tab.reach('live');
  await tab.press(' ');
  await expect.poll(() => agreed(tab)).toBeGreaterThan(8);
  await tab.button('Pause').click();
  expect(await tab.text(0)).toContain('☻');
  await expect.poll(async () => (await tab.text(0)) === (await tab.text(1))).toBe(true);

  const delay = lineOf('Delay(60)', ARTICLE);
  await retype(tab, delay, 'Delay(30);');
  await tab.press('Control+Enter');
  await badge(tab).toContain(`line ${delay}`);
  await notes(tab).toMatch(/original waits 30 ms[^]*port waits 60 ms/);
  await textOf(tab, '.co40-line-difference').toContain('Delay(30)');
  expect(await tab.page.locator('.co40-differing').first().getAttribute('d')).not.toBe('');
  expect(await tab.heard()).toContain('They part at');

  await tab.reload();
  await textOf(tab, '.co40-file-name').toBe('article.txt *');
  await tab.button('Undo edits').click();
  await textOf(tab, '.co40-file-name').toBe('article.txt');
  await tab.button('Forget this file').click();
  await textOf(tab, '.co40-file-name').toBe('SNAKE.PAS');
});

test('a changed listing is played on apart, then alone, and is offered its comparison again', async () => {
  const tab = await openConsole('#/compare/snake', { seed: 7 });
  await tab.reach('live');
  await retype(tab, lineOf('TextColor(Ink)'), 'TextColor(Red);');
  await badge(tab).toContain('The listing has changed');
  await tab.press('Control+Enter');
  await badge(tab).toContain('They part at 0 ms');
  await tab.button('Play on, apart').click();
  await tab.reach('live');
  await tab.press(' ');
  await expect
    .poll(async () => [await tab.text(0), await tab.text(1)].every((text) => text.includes('☻')))
    .toBe(true);
  await badge(tab).toContain('Apart since 0 ms');
  await tab.button('Open alone').click();
  await expect.poll(() => tab.page.url()).toContain('#/play/');
  await tab.see('SPACE');

  await tab.drop(
    'MINE.PAS',
    Buffer.from(SNAKE.replace(/[^\0-~]/g, '*').replace('SPACE', 'SP\x82CE'), 'latin1'),
  );
  await tab.button('Run it beside the port').waitFor();
  await tab.page.locator('.co40-more-notices').click();
  await tab.noticed('read as DOS 437');
  await tab.button('Close').click();
  await tab.button('Run it beside the port').click();
  await textOf(tab, '.co40-file-name').toBe('MINE.PAS');
  await tab.reload();
  await tab.button('Encoding…').click();
  await tab.button('DOS 866 (Cyrillic)').click();
  await tab.noticed('read as DOS 866');

  await tab.page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await tab.paste("begin\nWrite('Elsewhere');\nend.");
  await tab.button('Play it').click();
  await tab.see('Elsewhere');
});

test('lost spaces are explained and put back, and the player’s keys do not wind the tape away', async () => {
  const tab = await openConsole('#/compare/snake', { seed: 7 });
  await tab.paste(ARTICLE);
  await textOf(tab, '.co40-file-name').toBe('snake.pas');
  await tab.reach('live');
  await tab.press(' ', 'Escape');
  await notes(tab).toContain('run of spaces');
  await tab.press('ArrowLeft', ' ');
  await badge(tab).toContain('They part');
  await tab.button('Put the spaces back').click();
  await tab.reach('live');
  await tab.see('  GAME OVER!  ');
});

test('a tape is compared, sought and taken over, whichever view it is dropped on', async () => {
  const tab = await openConsole('#/compare/potions');
  await tab.drop('mine.tape', '{"co40":1,"cart":"snake","seed":7}\n[10,"key"," "]\n[1500,"end"]\n');
  await badge(tab).toMatch(/14 ticks agree\s+No difference on this tape/);
  expect(tab.page.url()).toContain('#/compare/snake');
  await tab.press('ArrowUp');
  await badge(tab).toMatch(/13 ticks agree\s+Same seed/);
  await tab.button('Take over').click();
  await expect.poll(() => agreed(tab)).toBeGreaterThan(14);
});

test('the list of inputs has the switches, the demo and the library’s recordings', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.reach('live');
  await tab.press('ArrowLeft');
  await tab.button('Compare').click();
  const inputs = tab.page.getByLabel('Input', { exact: true });
  await inputs.selectOption('Live /FULLBALLS');
  await tab.see('Balles : 30000');
  const names = await inputs.locator('option').allTextContents();
  expect(names.slice(-2)).toEqual(['Demo', expect.stringMatching(/\(0:\d\d\)$/)]);
  await inputs.selectOption('Demo');
  await tab.reach('replay');
  await inputs.selectOption({ index: names.length - 1 });
  await tab.reach('ended');
});

test('routines are paired both ways, the wait is marked, and a cell shows its line', async () => {
  const tab = await openConsole('#/compare/snake');
  await textOf(tab, '.co40-line-waiting').toContain('ReadKey');
  await listing(tab).getByRole('combobox').selectOption('EatApple');
  await expect
    .poll(() => port(tab).locator('.co40-line-part').first().innerText())
    .toContain('function eatApple');
  await port(tab).getByText('function* steer').click();
  await expect
    .poll(() => listing(tab).locator('.co40-line-part').first().innerText())
    .toContain('procedure Steer');
  await tab.clickCell(8, 13);
  await notes(tab).toContain(`Cell (8, 13): line ${lineOf('Write(Words)')} writes '♥`);
  await textOf(tab, '.co40-line-picked').toContain('Write(Words)');
});

test('by keyboard: Escape leaves an editor, and the arrows inspect a canvas', async () => {
  const tab = await openConsole('#/compare/potions');
  await tab.reach('live');
  await listing(tab).getByRole('combobox').focus();
  await tab.press('Tab');
  expect(await tab.page.evaluate(() => document.activeElement?.ariaLabel)).toBe('POTIONS.pseudo');
  await tab.press('Escape', 'ArrowRight', 'Enter');
  await badge(tab).toContain('2 ticks agree');
  await tab.button('Inspect').press('Enter');
  await tab.press('ArrowDown', 'ArrowRight');
  await expect.poll(() => tab.heard()).toMatch(/Cell \(2, 2\): line \d+ draws/);
  await tab.press('Escape');
  expect(await tab.page.evaluate(() => document.activeElement?.className)).toBe('co40-typing');
});

test('a listing that does not compile, or never waits, spoils nothing', async () => {
  const tab = await openConsole('#/compare/snake');
  await tab.drop('BAD.PAS', SNAKE.replace('Delay(60)', 'Dlay(60)'));
  await tab.noticed(`BAD.PAS:${lineOf('Delay(60)')}:`);
  await tab.drop('OTHER.PAS', 'begin\nWrite(1);\nend.');
  await tab.noticed('does not look like');
  await textOf(tab, '.co40-file-name').toBe('SNAKE.PAS');

  const line = lineOf('GotoXY(X, Y);');
  await retype(tab, line, 'Goto XY;');
  await tab.button('Run').click();
  await textOf(tab, '.co40-pane-error').toContain(`Line ${line}:`);
  await badge(tab).toContain('The listing has changed');
  await retype(tab, line, 'repeat until False;');
  await tab.button('Run').click();
  await expect
    .poll(() => tab.page.locator('.co40-notes').innerText(), { timeout: 60_000 })
    .toContain('without ever waiting');
  await badge(tab).toContain(`line ${line}`);
});

test('the author’s file is fetched only when asked for, with a word when that fails', async () => {
  const profile = await newProfile();
  const asked: string[] = [];
  await profile.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) =>
      asked.push(route.request().url()) === 1
        ? route.abort('internetdisconnected')
        : route.fulfill({ body: NAMESAKE, headers: { 'Access-Control-Allow-Origin': '*' } }),
  );
  const tab = await openTab(profile, '#/compare/breakout');
  await badge(tab).toContain('The port runs alone');
  expect([asked, await tab.page.locator('.co40-notices').innerText()]).toEqual([[], '']);
  expect(await tab.page.getByRole('link').allInnerTexts()).toEqual(['Glacier', 'Potions', 'Snake']);
  await tab.button('Get it from gladir/7iles').click();
  await tab.noticed('you seem to be offline');
  await tab.button('Get it from gladir/7iles').click();
  await tab.see('Not the game');
  expect(asked[1]).toMatch(
    /^https:\/\/raw\.githubusercontent\.com\/gladir\/7iles\/\w+\/BREAKOUT\.PAS$/,
  );
});

test('the local server’s originals are known by content, a bare listing before its article', async () => {
  const files = { 'a-page.txt': PROSE + NAMESAKE, 'breakout.txt': SNAKE, 'z #1.pas': NAMESAKE };
  const served = new Map(
    Object.entries({ ...files, 'index.json': JSON.stringify(Object.keys(files)) }),
  );
  const profile = await newProfile();
  await profile.route('**/originals/*', (route) =>
    route.fulfill({
      body: served.get(decodeURIComponent(route.request().url().split('/').at(-1)!)),
    }),
  );
  await textOf(await openTab(profile, '#/compare/breakout'), '.co40-file-name').toBe('z #1.pas');
});

test('Pendu’s JavaScript is paired and run, and a game from a brief shows its files', async () => {
  const tab = await openConsole('#/compare/sudoku');
  await notes(tab).toContain('no original listing');
  await tab.page.getByLabel('File').selectOption('logic/solver.ts');
  await textOf(tab, '.cm-line').toBe(
    readFileSync('src/carts/sudoku/logic/solver.ts', 'utf8').split('\n')[0],
  );

  const functions = ['loadImages', 'init', 'appuie', 'finPartie', 'render'];
  await tab.page.locator('.cm-content').focus();
  await tab.paste(
    `var a = 1;\nalert(a);\n${functions.map((name) => `function ${name}() {\n  a = 2;\n}\n`).join('')}`,
  );
  await badge(tab).toContain('They part at 0 ms, line 2');
  await listing(tab).getByRole('combobox').selectOption('appuie');
  await expect
    .poll(() => port(tab).locator('.co40-line-part').first().innerText())
    .toContain('function* appuie');
});

test.for([{}, PHONE])(
  'both screens, the badge and the deck are in view, and axe finds no serious fault',
  async (device) => {
    const tab = await openConsole('#/compare/snake', device);
    const { width, height } = tab.page.viewportSize()!;
    await tab.see('SPACE');
    for (const part of await tab.page
      .locator('.co40-monitor, .co40-tally, .co40-transport')
      .all()) {
      const box = (await part.boundingBox())!;
      expect([box.x + box.width <= width, box.y + box.height <= height]).toEqual([true, true]);
    }
    expect(await seriousFaults(tab)).toEqual([]);
    await tab.drop('RED.PAS', SNAKE.replace('TextColor(Ink)', 'TextColor(Red)'));
    await badge(tab).toContain('They part');
    expect(await seriousFaults(tab)).toEqual([]);
    for (const [game, words] of [
      ['Breakout', 'Bring the original'],
      ['Sudoku', 'no original'],
    ]) {
      await tab.page.getByLabel('Game', { exact: true }).selectOption(game);
      await textOf(tab, '.co40-compare').toContain(words);
      expect(await seriousFaults(tab), game).toEqual([]);
    }
  },
);

test('on a phone, in French, the touch keys play both', async () => {
  const tab = await openConsole('#/compare/snake', { ...PHONE, locale: 'fr-FR' });
  await tab.reach('live');
  await tab.tapKey(' ');
  await tab.see('☻');
  await badge(tab).toMatch(/Accord sur \d\d pas/);
});

test('Breakout’s own article parts at 2000 ms, on line 81', async ({ skip }) => {
  skip(!ORIGINALS, 'skipped: CO40_ORIGINALS names no folder of originals');
  const tab = await openConsole('#/compare/breakout');
  await tab.drop('breakout.txt', readFileSync(`${ORIGINALS}/breakout.txt`));
  await badge(tab).toContain('They part at 2000 ms, line 81');
  await tab.button('Put the spaces back').click();
  await badge(tab).toContain('11 ticks agree');
  await tab.press('ArrowRight');
  await expect.poll(() => agreed(tab)).toBeGreaterThan(14);
});
