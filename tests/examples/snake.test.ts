import { expect, test } from 'vitest';
import { cartridge } from '../../examples/snake/index.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import { isOver, playSnake } from './snake-player.ts';
import { bothOf, perceive } from './support.ts';

const STEP = 152;

const started = () => boot(cartridge, { seed: 1 }).press(' ').advance(240);

function head(game: Harness) {
  const y = game.frame.text.findIndex((row) => row.includes('☻')) + 1;
  return [game.row(y).indexOf('☻') + 1, y];
}

test('two quick arrows make a U-turn, and the backward one does nothing', () => {
  const game = started().press('ArrowLeft').advance(STEP);
  expect(head(game)).toEqual([8, 13]);
  expect(head(game.press('ArrowUp', 'ArrowLeft').advance(2 * STEP))).toEqual([7, 12]);
});

test('the wall ends the game; Space starts another, and Escape quits', () => {
  const game = started().advance(6000);
  expect([isOver(game), game.row(13).at(-1)]).toEqual([true, '☼']);
  expect(head(game.press(' '))).toEqual([7, 13]);
  expect(game.press('Escape').advance(1000).press('Escape').text).toMatch(/^Best score: \d+$/);
});

test('five apples and a gem lead to level 2, which is faster and has three rocks', () => {
  const game = boot(cartridge, { seed: 1 });
  playSnake(game, () => game.row(1).includes('LEVEL 2'));
  expect(Number(game.row(1).split(/ +/)[2])).toBeGreaterThan(25);
  expect(game.text.match(/▲/g)).toHaveLength(3);
  expect(game.machine.dueAt - game.time).toBe(STEP - 8);
});

test.each([1, 2, 3])('a long game is the same in the listing (seed %i)', async (seed) => {
  const { listing, port } = await bothOf('snake');
  const game = boot(port, { seed });
  playSnake(game, () => game.time > 200_000);
  expect(game.row(1)).toMatch(/LEVEL ([5-9]|1\d)/);
  expect(perceive(listing, seed, game.events)).toEqual(perceive(port, seed, game.events));
});
