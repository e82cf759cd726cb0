import { expect, test } from 'vitest';
import { cartridge } from '../../examples/potions/index.ts';
import { boot } from '../../src/playback/harness.ts';
import { flasksOf, touch, winLevel } from './potions-player.ts';
import { bothOf, perceive } from './support.ts';

test('a potion is poured into an empty flask, and Annuler pours it back', () => {
  const game = boot(cartridge, { seed: 5 });
  const dealt = flasksOf(game);
  const [, rest, top] = /^(.*?)((.)\3*)$/.exec(dealt[0])!;
  expect(flasksOf(touch(game, 0, 3))).toEqual([rest, dealt[1], dealt[2], top, '']);
  expect(game.text).toContain('Coups 1');
  expect(flasksOf(game.click(100, 270).advance(500))).toEqual(dealt);
  expect(game.text).toContain('Coups 0');
});

test('a full flask takes nothing, and is picked instead', () => {
  const game = boot(cartridge, { seed: 5 });
  const dealt = flasksOf(game);
  expect(flasksOf(touch(game, 0, 1))).toEqual(dealt);
  expect(flasksOf(touch(game, 4))[0]).toBe(dealt[0]);
  expect(flasksOf(game)[1]).not.toBe(dealt[1]);
});

test('five levels are won, each with a potion more, alike in the listing', async () => {
  const { listing, port } = await bothOf('potions');
  const game = boot(port, { seed: 9 });
  for (let level = 1; level <= 5; level++) {
    expect(flasksOf(game)).toHaveLength(level + 4);
    expect(game.text.match(/(?<= )[RJBVMON](?!\S)/g)).toHaveLength(4 * (level + 2));
    expect(winLevel(game).text).toContain(`Clique pour le niveau ${level + 1}`);
    game.click(200, 150);
  }
  expect(flasksOf(game)[0]).toMatch(/^\?\?\?\w$/);
  touch(game, 0, 8);
  expect(perceive(listing, 9, game.events)).toEqual(perceive(port, 9, game.events));
});
