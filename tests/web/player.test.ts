import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { Player } from '../../src/web/player/player.ts';

let player: Player<Run>;

/** A player at the end of a tape, on a machine so slow that every seek takes many slices. */
beforeEach(() => {
  let now = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('document', new EventTarget());
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  const run = Run.replay(breakout, { ...blankTape(breakout), end: 3000 });
  run.moveTo(run.end);
  player = new Player(run);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('steps that come during a seek count from its goal', () => {
  const { ticks } = player.run.machine;
  player.step(-1);
  expect(player.isSeeking).toBe(true);
  player.step(-1);
  vi.runAllTimers();
  expect(player.run.machine.ticks).toBe(ticks - 2);
});

test('jumps that come during a seek count from its goal', () => {
  player.jump(-500);
  expect(player.isSeeking).toBe(true);
  player.jump(-500);
  vi.runAllTimers();
  expect(player.run.time).toBe(2000);
});
