import { expect, test } from 'vitest';
import { cartridge as demineur } from '../../src/carts/demineur/index.ts';
import { cartridge as pendu } from '../../src/carts/pendu/index.ts';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import { boot } from '../../src/playback/harness.ts';
import { screenIdAt } from '../../src/web/player/screen-change.ts';

test.each([demineur, sudoku])('in $id each dialog is another scene, and a move is not', (cart) => {
  const game = boot(cart, { lang: 'en' });
  const scene = () => screenIdAt(game.machine, 20, 12);
  game.click(20, 12);
  const board = scene();
  game.click(20, 12).advance(2000);
  expect(scene()).toBe(board);
  game.press('m');
  const menu = scene();
  game.press('ArrowDown');
  expect(scene()).toBe(menu);
  game.press('Escape', '?');
  expect(new Set([board, menu, scene()]).size).toBe(3);
});

test('the end of a duel and the next secret are two scenes', () => {
  const game = boot(pendu, { args: ['/DUEL'] }).press('a', 'Enter', 'a');
  const end = screenIdAt(game.machine, 100, 100);
  expect(screenIdAt(game.click(100, 100).machine, 100, 100)).not.toBe(end);
});
