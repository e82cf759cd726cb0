import { expect } from 'vitest';
import { unpackTape } from '../../src/tape/link.ts';
import { HELD_KEYS, MOUSE_WATCHER } from '../languages/pascal/hardware-programs.ts';
import { openConsole, PHONE, type Tab, test } from './support.ts';

const IN_40_COLUMNS = MOUSE_WATCHER.replace(
  'begin Mouse(0',
  'begin TextMode(CO40); Mouse(0',
).replace("Write(S, ' ')", 'WriteLn(S)');

async function start(tab: Tab, name: string, source: string) {
  await tab.see('Breakout');
  await tab.drop(name, source);
  await tab.page.getByLabel('Machine').waitFor();
}

async function tapeOf(tab: Tab) {
  return unpackTape((await tab.shareLink()).split('#/tape/')[1]);
}

test('the pointer is the mouse, keys are held, and the machine is remembered', async () => {
  const tab = await openConsole();
  const { mouse, keyboard } = tab.page;
  await start(tab, 'MOUSE.PAS', IN_40_COLUMNS);
  const [from, to] = [await tab.pointOf(3, 3), await tab.pointOf(30, 20)];
  await mouse.move(from.x, from.y);
  await tab.see('32,16:0');
  await mouse.down({ button: 'right' });
  await mouse.move(to.x, to.y);
  await tab.see('464,152:2');
  await mouse.up({ button: 'right' });
  await tab.see('464,152:0');
  const { header, events } = await tapeOf(tab);
  expect([header.cpu, header.date.slice(0, 4)]).toEqual(['386', String(new Date().getFullYear())]);
  expect(events.map(({ kind }) => kind)).toEqual(Array(4).fill('mouse'));
  await tab.press('Escape');

  await tab.drop('KEYS.PAS', HELD_KEYS);
  await tab.see('keys');
  await keyboard.down('Control');
  await keyboard.down('ArrowUp');
  await tab.see(/\+29.*\+72/);
  await keyboard.up('Control');
  await tab.see(/\+72 -29\s*$/);
  await keyboard.up('ArrowUp');
  await tab.see('-29 -72');

  await tab.page.getByLabel('Machine').selectOption('Unlimited');
  await tab.see(/^keys\s*$/);
  await tab.reload();
  await expect.poll(() => tab.page.getByLabel('Machine').inputValue()).toBe('unlimited');
  expect((await tapeOf(tab)).header.cpu).toBeUndefined();
});

test('a finger taps, drags and rests, and holds the on-screen keys', async () => {
  const tab = await openConsole('', PHONE);
  const session = await tab.page.context().newCDPSession(tab.page);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await start(tab, 'MOUSE.PAS', IN_40_COLUMNS);
  await tab.tapCell(3, 3);
  await tab.see('32,16:1\n32,16:0');
  await touch('touchStart', await tab.pointOf(10, 10));
  await tab.see('144,72:2');
  await touch('touchMove', await tab.pointOf(20, 20));
  await tab.see('304,152:2');
  await touch('touchEnd');
  await tab.see('304,152:0');

  await tab.drop('KEYS.PAS', HELD_KEYS);
  const key = (await tab.page.locator('[data-key=Control]').boundingBox())!;
  await touch('touchStart', { x: key.x + 9, y: key.y + 9 });
  await tab.see('keys +29');
  await touch('touchEnd');
  await tab.see('keys +29 -29');
});
