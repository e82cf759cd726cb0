import { expect, test } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import { cartridge as pendu } from '../../src/carts/pendu/index.ts';
import { boot } from '../../src/playback/harness.ts';
import { Machine } from '../../src/console/machine.ts';
import { argsFor, hasSecretKeys, labelFor } from '../../src/console/switches.ts';

const keysOf = (...args: string[]) => labelFor(pendu, args).controls.flatMap(({ keys }) => keys);

test.each([
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
])('Breakout’s help shows beside the switches %i and %i', (balls, bricks) => {
  const args = argsFor(breakout, [balls, bricks, 1]);
  expect(args).toHaveLength(balls + bricks + 1);
  expect(boot(breakout, { args }).text).toContain('Syntaxe : BREAKOUT');
});

test('a late help switch starts the game, as in the listing, and the player is told', () => {
  const machine = new Machine(breakout, { args: ['/FULLBALLS', '/?'] });
  const told: string[] = [];
  machine.events.on('notice', ({ en }) => told.push(en));
  expect(machine.step(0)).toBe('ticked');
  expect(told).toEqual([expect.stringContaining('only as the first switch')]);
});

test('each game of Pendu offers its own keys', () => {
  expect(keysOf().join('')).toBe('abcdefghijklmnopqrstuvwxyz');
  expect(keysOf('/words')).toEqual(expect.arrayContaining(['Enter', 'Escape', 'Backspace']));
  expect(keysOf('/DUEL', '/WORDS')).toEqual(expect.arrayContaining([...'éèçœ -', 'Escape']));
  expect([[], ['/WORDS'], ['/duel']].map((args) => hasSecretKeys(pendu, args))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a duel takes text only as a line, and only if it can take all of it', () => {
  const game = boot(pendu, { args: ['/DUEL'], lang: 'en' });
  const refusal = (text: string) => pendu.promptOf!(game.machine)!.refusal(text);
  expect(refusal('Crème brûlée !')).toBeUndefined();
  expect(refusal('a@b')).toContain('Only letters');
  game.press('a');
  expect(refusal('a'.repeat(59))).toBeUndefined();
  expect(refusal('a'.repeat(60))).toContain('60 characters');
  game.press('Enter');
  expect(refusal('abc')).toContain('Enter: guess');
  game.press('Enter');
  expect(refusal('abc')).toBeUndefined();
});
