// The compare view lists Breakout's quirks. These are those that its own tests do not show.

import { expect, test } from 'vitest';
import { cartridge } from '../../src/carts/breakout/index.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';

const paperAt = (game: Harness, x: number, y: number) => game.attributeAt(x, y) >> 4;

test('the counter of /FULLBALLS eats three cells of the frame', () => {
  const game = boot(cartridge, { args: ['/FULLBALLS'] });
  expect([1, 2, 3, 4].map((x) => paperAt(game, x, 2))).toEqual([0, 0, 0, 7]);
});

test('the ball can rub out half of a brick that still stands', () => {
  const game = boot(cartridge, { args: ['/FULLBALLS'] });
  const lefts = Array.from({ length: 19 }, (_, brick) => 2 * brick + 2);
  const hasHalfBrick = (y: number) =>
    !game.row(y).includes('o') &&
    lefts.some((x) => paperAt(game, x, y) !== paperAt(game, x + 1, y));
  while (game.time < 60_000 && !hasHalfBrick(9)) game.press(' ').advance(200);
  expect(hasHalfBrick(9)).toBe(true);
});

test('after a lost ball the paddle is invisible until the next key', () => {
  const game = boot(cartridge);
  while (!game.text.includes('Balle perdu !')) game.advance(200);
  expect(paperAt(game.press('x').advance(600), 20, 24)).toBe(0);
  expect(paperAt(game.press('x').advance(200), 20, 24)).toBe(4);
});
