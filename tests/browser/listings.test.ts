import { expect } from 'vitest';
import { packTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { addressOf } from '../../src/web/routes.ts';
import { diary, ECHO } from './listings.ts';
import { newProfile, openConsole, openTab, siteUrl, type Tab, test } from './support.ts';

test('a dropped listing plays, is remembered in the menu, and can be removed', async () => {
  const profile = await newProfile();
  const first = await openTab(profile);
  await first.drop('ECHO.PAS', ECHO);
  await first.see('keys:');
  const tab = await openTab(profile);
  const [, y] = await tab.cellOf('ECHO.PAS');
  await tab.clickCell(36, y);
  await tab.clickCell(...(await tab.cellOf('Remove from the menu')));
  await tab.see('Lights Out');
  expect(await tab.text()).not.toContain('ECHO.PAS');
});

test('a pasted listing gets every key of a PC, and letters made with AltGr or a dead key', async () => {
  const tab = await openConsole();
  await tab.paste(ECHO);
  await tab.see('keys:');
  expect(tab.page.url()).toMatch(/#\/play\/ECHO.PAS$/);
  await tab.press('a', 'Shift', 'Tab', 'F5', 'Control+r', 'Alt+p', 'Shift+F1', 'Escape');
  const altGr = { key: '#', ctrlKey: true, altKey: true, bubbles: true };
  await tab.page.locator('.co40-typing').dispatchEvent('keydown', altGr);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: 'ê' });
  await tab.see(/^keys: 97 9 0 63 18 0 25 0 84 27 35 136$/m);
});

test('a listing that does not compile opens at its fault, and the game in progress is kept', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('v');
  await tab.drop('BAD.PAS', 'begin\n  WriteLn(<b>)\nend.');
  await tab.page.getByRole('button', { name: /^Line 2: / }).waitFor();
  await tab.page.getByText('L2 C11').waitFor();
  await tab.page.goBack();
  await tab.see('V _ _ _');
});

test('a program that fails shows a readable error, and the console lives on', async () => {
  const tab = await openConsole();
  await tab.drop('ZERO.PAS', 'var N: Integer;\nbegin\n  WriteLn(1 div N)\nend.');
  await tab.noticed(/ZERO\.PAS:3:.*200/);
  await tab.skip(500);
  await tab.press('Enter');
  await tab.see('Lights Out');
});

test('an endless loop leaves the page responsive, and can be paused and left', async () => {
  const tab = await openConsole();
  await tab.drop('SPIN.PAS', "begin Write('spinning'); while True do; end.");
  await tab.see('spinning');
  await tab.button('Pause').click();
  await tab.reach('paused');
  await tab.button('Menu').click();
  await tab.see('Lights Out');
});

test('the link of a listing’s game carries its source', async () => {
  const tab = await openConsole();
  await tab.drop('ECHO.PAS', ECHO);
  await tab.see('keys:');
  await tab.press('a', 'b');
  const friend = await openConsole(await tab.shareLink());
  await friend.see('keys: 97 98');
});

test('a program sounds the speaker until it is muted', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const tones: number[] = Object.assign(window, { tones: [] }).tones;
    const set: unknown = Reflect.get(AudioParam.prototype, 'setValueAtTime');
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) tones.push(value);
      return Reflect.apply(set as () => AudioParam, this, [value, time]);
    };
  });
  const tab = await openTab(profile);
  const tones = () => tab.page.evaluate<number[]>('tones');
  await tab.drop(
    'BEEP.PAS',
    'uses Crt; begin repeat Sound(Ord(ReadKey)); Delay(50); NoSound; Write(1) until False end.',
  );
  await tab.reach('live');
  await tab.press('a');
  await tab.see('1');
  await tab.press('Alt+Shift+S', 'b');
  await tab.see('11');
  expect(await tones()).toEqual([97]);
});

test('a program that ends without its NoSound falls silent', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    AudioParam.prototype.setValueAtTime = function (value) {
      if (value < 1) Object.assign(window, { volume: value });
      return this;
    };
  });
  const tab = await openTab(profile);
  await tab.drop('LOUD.PAS', 'uses Crt; begin Sound(440); Delay(100) end.');
  await tab.reach('ended');
  expect(await tab.page.evaluate('window.volume')).toBe(0);
});

test('a seek through an endless loop can be given up', async () => {
  const tab = await openConsole();
  await tab.drop('SPIN.PAS', "begin Write('spinning'); while True do; end.");
  await tab.see('spinning');
  await tab.page.getByLabel('Machine').selectOption('Unlimited');
  await tab.button('Next tick').click();
  await tab.reach('seeking');
  await tab.button('Pause').click();
  await tab.reach('paused');
});

test('a mouse reaches the end of a menu that is longer than its list', async () => {
  const tab = await openConsole();
  for (const name of ['A', 'B', 'C']) {
    await tab.drop(`${name}.PAS`, `begin Write('I am ${name}') end.`);
    await tab.see(`I am ${name}`);
  }
  await tab.button('Menu').click();
  await tab.clickCell(...(await tab.cellOf('↓↓↓')));
  await tab.see(/► (?!Breakout)[^]*Tower/);
});

const strangersLink = () =>
  addressOf({
    view: 'tape',
    name: packTape(
      readTape(JSON.stringify({ co40: 1, cart: 'DIARY.PAS', source: diary('Bob') })).tape,
    ),
  });

async function readDiary(tab: Tab, writer: string, found: string) {
  await tab.see(`diary of ${writer}`);
  await tab.reach('live');
  await tab.press('w');
  await tab.see(`found ${found}`);
}

test('a listing in a link gets none of the files of one’s own listing of that name', async () => {
  const tab = await openConsole();
  await tab.drop('DIARY.PAS', diary('Ann'));
  await readDiary(tab, 'Ann', 'nothing');
  await tab.page.goto(siteUrl() + strangersLink());
  await tab.button('Take over').click();
  await readDiary(tab, 'Bob', 'nothing');
  await tab.button('Menu').click();
  await tab.clickCell(...(await tab.cellOf('DIARY.PAS')));
  await readDiary(tab, 'Ann', 'Ann');
});

test('a listing in a link that was taken over and finished is still there after a reload', async () => {
  const tab = await openConsole(strangersLink());
  await tab.button('Take over').click();
  await readDiary(tab, 'Bob', 'nothing');
  await tab.reload();
  await readDiary(tab, 'Bob', 'Bob');
});
