// Help is noted before each key, which says nothing of a game that the key itself begins.

import { expect, test } from 'vitest';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import { Player } from '../../src/playback/player.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { Profile, solve, textOf } from '../support/profile.ts';

test.each<[string, boolean, (player: Player) => void]>([
  ['at full speed', true, () => {}],
  ['after slow motion', true, (player) => [0.25, 1].forEach((speed) => player.setSpeed(speed))],
  ['in slow motion', false, (player) => player.setSpeed(0.25)],
  ['between two steps', false, (player) => player.step(1)],
])('a grid that is dealt %s sets a best time: %s', (_, counts, slow) => {
  const player = new Player(new Profile().start(sudoku), new FakeClock());
  player.play();
  slow(player);
  player.send({ kind: 'key', key: 'n' });
  player.setSpeed(1);
  player.play();
  expect(textOf(solve(player.run))).toContain(counts ? 'A new best time!' : 'sets no best time');
});
