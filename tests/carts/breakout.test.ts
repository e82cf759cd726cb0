import { expect, test } from 'vitest';
import { cartridge } from '../../src/carts/breakout/index.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import { expectReferenceFrames, referenceNames } from '../support/reference.ts';

const paddle = (game: Harness) =>
  Array.from({ length: 40 }, (_, x) => x + 1).filter((x) => game.attributeAt(x, 24) >> 4 === 4);

function loseBall(game: Harness) {
  while (!game.text.includes('Balle perdu !')) game.advance(200);
  return game;
}

test.each(referenceNames('cases', 'breakout'))('%s gives the frames of Turbo Pascal', (name) => {
  expectReferenceFrames(cartridge, name);
});

test('the ball leaves up and to the right, one cell every 200 ms', () => {
  const game = boot(cartridge).advance(400);
  expect(game.row(1)).toBe('Pointage : 0             Balles : 5');
  expect(game.rows(18, 20)).toEqual(['                     o', '', '']);
});

test('the paddle moves one cell a tick, however many keys came', () => {
  const game = boot(cartridge).press('ArrowRight', '6', '6').advance(200);
  expect(paddle(game)).toEqual([19, 20, 21, 22, 23]);
  expect(paddle(game.press('4').advance(200))).toEqual([18, 19, 20, 21, 22]);
});

test('five balls are announced and six are played', () => {
  const game = boot(cartridge);
  let balls = 0;
  for (; !game.text.includes('Partie terminer !'); balls++) loseBall(game).press(' ');
  expect(balls).toBe(6);
  expect(game.press(' ').machine.halted).toBe(true);
});

test('every game has the same serves, whatever the seed', () => {
  const play = (seed: number) => loseBall(boot(cartridge, { seed })).press(' ').advance(1000).text;
  expect(play(1)).toBe(play(2));
});

test('switches are read in either case', () => {
  const game = boot(cartridge, { args: ['/fullballs', '/ShowBricks'] }).advance(2000);
  expect(game.row(1)).toContain('Balles : 30000');
  expect(game.row(25)).toBe('Nombre de briques : 113');
});
