import { expect, test } from 'vitest';
import { cartridge } from '../../examples/glacier/index.ts';
import { transcriptionOf } from '../../src/cartridge-sources.ts';
import { EXAMPLES } from '../../src/catalog.ts';
import { counterpartOf, outlineOfPort, routinesIn } from '../../src/compare/outline.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import { bothOf, perceive } from './support.ts';

const STEPS = { ArrowUp: -80, ArrowRight: 3, ArrowDown: 80, ArrowLeft: -3 };

/** The fewest slides that catch every fish, from what the screen shows. */
function solution(game: Harness) {
  const cells = game.frame.text.join('');
  const fish = [...cells.matchAll(/><>/g)].map(({ index }) => index);
  const isFree = (at: number) => /^(?: · |><>|▐█▌)/.test(cells.slice(at, at + 3));
  const paths = new Map([[`${cells.indexOf('▐█▌')} 0`, [] as string[]]]);
  for (const [state, path] of paths) {
    const [from, eaten] = state.split(' ').map(Number);
    if (eaten === (1 << fish.length) - 1) return path;
    for (const [key, step] of Object.entries(STEPS)) {
      let [at, caught] = [from, eaten];
      while (isFree(at + step)) if (fish.includes((at += step))) caught |= 1 << fish.indexOf(at);
      if (!paths.has(`${at} ${caught}`)) paths.set(`${at} ${caught}`, [...path, key]);
    }
  }
  throw new Error('This floe has no solution.');
}

test.each([1, 4_000_000_000])(
  'ten floes can be cleared, alike in the listing (seed %i)',
  async (seed) => {
    const { listing, port } = await bothOf('glacier');
    const game = boot(port, { seed });
    for (let floe = 1; floe <= 10; floe++) {
      for (const key of solution(game.press(' '))) game.press(key).advance(1500);
      expect(game.rows(1, 24).join()).toMatch(new RegExp(`FLOE ${floe} .*♥♥♥.*All eaten`));
    }
    game.press('Escape', 'Escape');
    expect(game.text).toMatch(/^Best score: [1-9]\d+$/);
    expect(perceive(listing, seed, game.events)).toEqual(perceive(port, seed, game.events));
  },
);

test('trying again costs a life and keeps the floe, and the third ends the game', () => {
  const game = boot(cartridge, { seed: 1 }).press(' ');
  const floe = game.rows(2, 23);
  game.press(solution(game)[0]).advance(1500).press(' ').advance(300).press(' ');
  expect([game.row(1).slice(36), game.rows(2, 23)]).toEqual(['♥♥', floe]);
  game.press(' ').advance(300).press(' ', ' ').advance(300);
  expect(game.row(24)).toContain('The game is over');
});

test('the compare view pairs its routines with the port’s', async () => {
  const listing = await EXAMPLES.find(({ label }) => label.id === 'glacier')!.listing();
  const parts = outlineOfPort(transcriptionOf('glacier')!.source);
  const paired = routinesIn(listing.source, 'qbasic').map(
    (each) => counterpartOf(each, parts)?.name,
  );
  expect(paired).toContain('nextKey');
  expect(paired).not.toContain(undefined);
});
