// The three fonts of the VGA's BIOS.

import { fromBase64 } from '../../text/bytes.ts';
import { FONT_DATA } from './font-data.ts';
import type { GlyphHeight } from './modes.ts';

const decoded = new Map<GlyphHeight, Uint8Array>();

/** The 256 glyphs of code page 437: a byte a row, with the leftmost dot in the high bit. */
export function biosFont(height: GlyphHeight): Uint8Array {
  const font = decoded.get(height) ?? fromBase64(FONT_DATA[height]);
  decoded.set(height, font);
  return font;
}
