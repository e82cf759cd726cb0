import { expect, test } from 'vitest';
import { cartridge as demineur } from '../../../src/carts/demineur/index.ts';
import { cartridge as sudoku } from '../../../src/carts/sudoku/index.ts';
import { boot } from '../../../src/playback/harness.ts';

test.each([
  ['Démineur', demineur, ['n', ' ']],
  ['Sudoku', sudoku, ['n']],
])('rewinding %s does not deal again a board that was seen', (_, cartridge, keys) => {
  const start = () => boot(cartridge, { seed: 7 }).advance(500);
  const seen = start()
    .press(...keys)
    .rows(2, 20);
  expect(
    start()
      .advance(100)
      .press(...keys)
      .rows(2, 20),
  ).toEqual(seen);
  expect(
    start()
      .assist()
      .press(...keys)
      .rows(2, 20),
  ).not.toEqual(seen);
});
