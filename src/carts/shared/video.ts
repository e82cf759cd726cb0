// Ready-made words of video memory. They are much faster than `Screen.put`, which must translate
// its text each time, and a seek redraws the screen for every move of a game.

import { byteOf } from '../../console/text/cp437.ts';
import type { Screen } from '../../console/display/screen.ts';

export const wordOf = (glyph: string, colours: number): number =>
  (colours << 8) | (byteOf(glyph) ?? 0);

export const wordsOf = (glyphs: string, colours: number): number[] =>
  [...glyphs].map((glyph) => wordOf(glyph, colours));

/** Cells count from (1, 1). */
export function poke(screen: Screen, x: number, y: number, word: number): void {
  screen.cells[(y - 1) * screen.columns + x - 1] = word;
}
