import { expect } from 'vitest';
import { co40, scratchFile } from '../support/cli.ts';
import { timeOf } from './breakout.ts';
import { newProfile, openConsole, openTab, PHONE_SIDEWAYS, type Tab, test } from './support.ts';

const tapeOf = (...events: unknown[]) =>
  [{ co40: 1, cart: 'pendu' }, ...events].map((line) => JSON.stringify(line)).join('\n');

const VOUS = tapeOf([1000, 'key', 'v'], [2000, 'key', 'o'], [60_000, 'key', 'u'], [60_200, 'end']);

async function type(tab: Tab, letters: string) {
  for (const letter of letters) {
    await tab.press(letter);
    await tab.skip(20);
  }
}

async function libraryOf(tab: Tab) {
  await tab.button('Tapes').click();
  await tab.page.getByRole('dialog').waitFor();
  return tab.page.getByRole('listitem');
}

test('after a reload the game is where it stood, and goes on in the same recording', async () => {
  const tab = await openConsole('#/play/pendu');
  await type(tab, 'vo');
  await tab.reload();
  await tab.see('V o _ _');
  await tab.button('Resume').click();
  await type(tab, 'u');
  await tab.reload();
  await tab.see('V o u _');
  expect(await (await libraryOf(tab)).count()).toBe(1);
});

test('after its tab is closed, a game is offered in the menu and at its address', async () => {
  const profile = await newProfile();
  const closed = await openTab(profile, '#/play/pendu');
  await type(closed, 'v');
  await closed.page.close();
  const direct = await openTab(profile, '#/play/pendu');
  await direct.button('Resume it').click();
  await direct.see('V _ _ _');
  const menu = await openTab(profile);
  await menu.clickCell(...(await menu.cellOf('Resume Pendu')));
  await menu.see('V _ _ _');
});

test('two tabs that go on with one game keep a tape each', async () => {
  const profile = await newProfile();
  const one = await openTab(profile, '#/play/pendu');
  await type(one, 'v');
  const two = await openTab(profile);
  await two.clickCell(...(await two.cellOf('Resume Pendu')));
  await two.button('Resume').click();
  await type(two, 'o');
  await type(one, 's');
  await Promise.all([one.reload(), two.reload()]);
  await one.see('V _ _ s');
  await two.see('V o _ _');
  expect(await (await libraryOf(one)).count()).toBe(2);
});

test('a game is rewound and taken over, and its abandoned future stays in the library', async () => {
  const tab = await openConsole('#/play/pendu');
  await type(tab, 'vou');
  await tab.button('Previous tick').click();
  await tab.button('Previous tick').click();
  await tab.see('V _ _ _');
  await tab.button('Take over').click();
  await tab.reach('live');
  await type(tab, 's');
  await tab.see('V _ _ s');
  const tapes = await libraryOf(tab);
  expect(await tapes.count()).toBe(2);
  await tapes.last().getByRole('button', { name: 'Play' }).click();
  await tab.see('V o u _');
});

test('a live game is rewound by a finger, under which the timeline holds still', async () => {
  const tab = await openConsole('#/play/breakout', PHONE_SIDEWAYS);
  await tab.tapKey(' ');
  await expect.poll(() => timeOf(tab)).toBeGreaterThan(1000);
  const slider = tab.page.getByRole('slider');
  const track = (await slider.boundingBox())!;
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const touch = (type: 'touchStart' | 'touchMove', share: number) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: track.x + track.width * share, y: track.y + track.height - 14 }],
    });
  await touch('touchStart', 0.98);
  for (const share of [0.8, 0.5, 0.25]) await touch('touchMove', share);
  await tab.reach('paused');
  expect(await slider.boundingBox()).toEqual(track);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect((await timeOf(tab)) / Number(await slider.getAttribute('max'))).toBeCloseTo(0.25, 1);
  await tab.button('Take over').tap();
  await tab.reach('live');
});

test('the menu offers a game that was left the instant after its move', async () => {
  const tab = await openConsole('#/play/pendu');
  await tab.press('v', 'Alt+Shift+H');
  await tab.clickCell(...(await tab.cellOf('Resume Pendu')));
  await tab.see('V _ _ _');
});

test('a shared link reaches the same screen in a fresh profile, and its tape verifies', async () => {
  const tab = await openConsole('#/play/breakout');
  await tab.press('ArrowLeft');
  await tab.see(/Pointage : [1-9]/);
  const link = await tab.shareLink(true);
  const friend = await openConsole(link, { locale: 'fr-FR' });
  await friend.reach('ended');
  await expect.poll(() => friend.text()).toBe(await tab.text());
  await friend.button('Exporter').click();
  const { name, bytes } = await friend.downloaded(() => friend.button('Cassette').click());
  expect(co40('verify', scratchFile(name, bytes)).status).toBe(0);
});

test('a tape too long for a link is offered as a file', async () => {
  const tab = await openConsole();
  const clicks = Array.from({ length: 20_000 }, (_, n) => [
    n,
    'click',
    n ** 2 % 9973,
    n ** 3 % 9967,
  ]);
  await tab.drop('long.tape', tapeOf(...clicks));
  await tab.see('_ _ _ _');
  await tab.button('Share').click();
  expect(await tab.page.getByRole('dialog').innerText()).toContain('too long for a link');
  expect((await tab.downloaded(() => tab.button('Download the tape').click())).name).toBe(
    'pendu.tape',
  );
});

test('a replay can be scrubbed, shows its keys, and skips idle time', async () => {
  const tab = await openConsole();
  await tab.drop('vous.tape', VOUS);
  await tab.reach('replay');
  await tab.button('Pause').click();
  await tab.page.getByRole('slider').fill('2100');
  await tab.see('V o _ _');
  expect(await tab.page.locator('.co40-pressed').innerText()).toBe('O');
  await tab.button('Skip idle time').click();
  await tab.button('Play').click();
  await tab.reach('ended');
  expect(await timeOf(tab)).toBe(60_200);
});

test('a replay that drifts says when', async () => {
  const tab = await openConsole();
  await tab.drop('wrong.tape', tapeOf([100, 'key', 'v'], [200, 'check', '00000000'], [300, 'end']));
  await tab.noticed('drifts between 0:00.000 and 0:00.200');
});

test('a game that drifts as it is resumed says so, and loses no move', async () => {
  const tab = await openConsole();
  const text = tapeOf([100, 'key', 'v'], [200, 'check', '00000000'], [200, 'end']);
  const tapes = [{ id: 'old', updated: 1, resumable: true, text }];
  await tab.drop(
    'backup.json',
    JSON.stringify({ 'co40-backup': 1, tapes, saves: [], listings: [] }),
  );
  await tab.noticed('imported');
  await (await libraryOf(tab)).getByRole('button', { name: 'Resume' }).click();
  await tab.noticed('drifts');
  await tab.reload();
  await tab.see('V _ _ _');
});

test('a bad tape or link is told with its cause, and the game is kept', async () => {
  const tab = await openConsole('#/play/pendu');
  await type(tab, 'v');
  await tab.drop('back.tape', tapeOf([200, 'key', 'a'], [100, 'key', 'b']));
  await tab.noticed('back.tape: line 3: time goes backwards');
  await tab.see('V _ _ _');
  const cut = await openConsole((await tab.shareLink()).slice(0, -10));
  await cut.noticed('damaged or cut short');
});

test('tapes are named, backed up, imported elsewhere and deleted', async () => {
  const tab = await openConsole('#/play/pendu');
  await type(tab, 'vo');
  await (await libraryOf(tab)).getByRole('textbox').fill('<i>Mine</i>');
  await tab.press('Enter');
  const backup = await tab.downloaded(() => tab.button('Back up everything').click());

  const other = await openConsole();
  for (let times = 0; times < 2; times++) {
    await other.drop(backup.name, backup.bytes);
    await other.noticed('imported');
    await other.button('Close').click();
  }
  const tapes = await libraryOf(other);
  expect(await tapes.getByRole('textbox').inputValue()).toBe('<i>Mine</i>');
  const { bytes } = await other.downloaded(() => other.button('Download').click());
  expect(co40('verify', scratchFile('mine.tape', bytes)).status).toBe(0);
  await other.button('Delete').click();
  await other.button('Delete?').click();
  await other.button('Undo').waitFor();
  await other.reload();
  expect(await (await libraryOf(other)).count()).toBe(0);
});

test('with storage blocked, the page says so and plays on', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const tab = await openTab(profile, '#/play/pendu');
  await tab.noticed('blocks storage');
  await type(tab, 'v');
  await tab.see('V _ _ _');
  await tab.drop('vous.tape', VOUS);
  await tab.see('V o _ _');
});

test('with storage full, the page says so and plays on', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const tab = await openTab(profile, '#/play/pendu');
  await type(tab, 'v');
  await tab.noticed('storage is full');
  await type(tab, 'o');
  await tab.see('V o _ _');
});

test('a game is exported as GIF, PNG and asciicast', async () => {
  const tab = await openConsole('#/demo/breakout');
  await tab.button('Export').click();
  for (const [format, start] of Object.entries({
    GIF: 'GIF89a',
    PNG: '\x89PNG',
    asciicast: '{"version":2',
  })) {
    const { bytes } = await tab.downloaded(() => tab.button(format).click());
    expect(bytes.toString('latin1', 0, start.length)).toBe(start);
  }
});

test('a long export shows its progress, and can be cancelled', async () => {
  const tab = await openConsole();
  const keys = Array.from({ length: 80_000 }, (_, n) => JSON.stringify([n * 1000, 'key', ' ']));
  await tab.drop(
    'day.tape',
    ['{"co40":1,"cart":"breakout","args":["/FULLBALLS"]}', ...keys].join('\n'),
  );
  await tab.see('Pointage');
  await tab.button('Export').click();
  await tab.button('GIF').click();
  const progress = tab.page.getByRole('progressbar');
  await expect.poll(async () => Number(await progress.getAttribute('value'))).toBeGreaterThan(0);
  await tab.button('Cancel').click();
  await progress.waitFor({ state: 'hidden' });
});
