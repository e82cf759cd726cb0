import type { Harness } from '../../../src/playback/harness.ts';

/** Clicks the first cell of some words on the screen. */
export function clickOn(game: Harness, words: string): Harness {
  const rows = game.frame.text;
  const y = rows.findIndex((row) => row.includes(words));
  if (y < 0) throw new Error(`"${words}" is not on the screen:\n${game.text}`);
  return game.click(rows[y].indexOf(words) + 1, y + 1);
}
