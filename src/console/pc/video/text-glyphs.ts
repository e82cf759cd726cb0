// The glyphs of text mode, which a program may replace.

import { biosFont } from './fonts.ts';

/** In the card's memory each glyph has room for 32 rows. */
const SLOT = 32;

export const GLYPH_MEMORY_BYTES = 256 * SLOT;

export type OwnGlyphs = ReadonlyMap<number, Uint8Array>;

export const NO_GLYPHS: OwnGlyphs = new Map();

interface TableLayout {
  readonly first?: number;
  readonly stride?: number;
  readonly height?: number;
}

/** The glyph that a screen of so many rows has at first. */
function standardGlyph(code: number, rows: number): Uint8Array {
  const height = rows > 28 ? 8 : rows > 25 ? 14 : 16;
  return biosFont(height).subarray(code * height, (code + 1) * height);
}

/**
 * Adds the glyphs in `table`, which start `stride` bytes apart, from character `first` on. Those
 * that are the standard ones are not kept, since many programs load a whole font to change a few.
 */
export function withGlyphs(
  own: OwnGlyphs,
  rows: number,
  table: Uint8Array,
  { first = 0, stride = SLOT, height = standardGlyph(0, rows).length }: TableLayout,
): OwnGlyphs {
  const glyphs = new Map(own);
  for (let code = first, at = 0; code < 256 && at < table.length; code++, at += stride) {
    const standard = standardGlyph(code, rows);
    const glyph = new Uint8Array(Math.max(height, standard.length));
    glyph.set(table.subarray(at, at + height));
    if (glyph.every((dots, line) => dots === standard[line])) glyphs.delete(code);
    else glyphs.set(code, glyph.slice(0, standard.length));
  }
  return glyphs;
}

/** Lays all the glyphs out as they lie in the card's memory. */
export function storeGlyphs(own: OwnGlyphs, rows: number, memory: Uint8Array): void {
  memory.fill(0);
  for (let code = 0; code < 256; code++)
    memory.set(own.get(code) ?? standardGlyph(code, rows), code * SLOT);
}
