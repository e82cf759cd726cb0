// Help is noted before each key, which says nothing of a game that the key itself begins.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import { Player } from '../../src/web/player/player.ts';
import { Profile, solve, textOf } from '../support/profile.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('window', globalThis).stubGlobal('document', new EventTarget());
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each<[string, boolean, (player: Player) => void]>([
  ['at full speed', true, () => {}],
  ['after slow motion', true, (player) => [0.25, 1].forEach((speed) => player.setSpeed(speed))],
  ['in slow motion', false, (player) => player.setSpeed(0.25)],
  ['between two steps', false, (player) => player.step(1)],
])('a grid that is dealt %s sets a best time: %s', (_, counts, slow) => {
  const player = new Player(new Profile().start(sudoku));
  player.play();
  slow(player);
  player.send({ kind: 'key', key: 'n' });
  player.setSpeed(1);
  player.play();
  expect(textOf(solve(player.run))).toContain(counts ? 'A new best time!' : 'sets no best time');
});
