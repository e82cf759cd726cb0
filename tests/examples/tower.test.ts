import { expect, test } from 'vitest';
import { ALL_EXAMPLES } from '../../src/catalog.ts';
import { compileListing } from '../../src/languages/index.ts';
import { boot } from '../../src/playback/harness.ts';

const FRAME = 20;

test('Tower is built by timely drops, lost by an early one, and keeps its record', async () => {
  const listing = await ALL_EXAMPLES.find(({ file }) => file === 'TOWER.PAS')!.listing();
  const game = boot(await compileListing(listing));
  const tones: number[] = [];
  game.machine.events.on('sound', (hertz) => hertz > 0 && tones.push(hertz));
  game.press(' ');
  // A floor starts 170 away and moves by 3, so it is square after 57 frames.
  for (const frames of [57, 57, 57, 45, 2]) game.advance(frames * FRAME).press(' ');
  game
    .advance(FRAME)
    .press('Escape')
    .advance(3 * FRAME);
  expect(tones).toEqual([523, 587, 659, 262, 110]);
  expect(game.text).toBe('Record: 4');
});
