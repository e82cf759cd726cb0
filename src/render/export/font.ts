// The console's two fonts as bitmaps, so that pictures can be drawn without a browser.

import { fromBase64 } from '../../console/text/bytes.ts';
import { BEYOND_ASCII, CGA, VGA } from './font-data.ts';

export const GLYPH_WIDTH = 8;

export interface Font {
  readonly height: number;
  /** The rows that an underline cursor covers. */
  readonly underline: readonly number[];
  /** One byte a row, with the leftmost dot in the high bit. A missing glyph is drawn as `?`. */
  rowsOf(glyph: string): Uint8Array;
}

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const GLYPH_INDICES = new Map([...ASCII, ...BEYOND_ASCII].map((glyph, index) => [glyph, index]));
const UNKNOWN = ASCII.indexOf('?');

function fontOf(base64: string, underline: readonly number[]): Font {
  const dots = fromBase64(base64);
  const height = dots.length / GLYPH_INDICES.size;
  const rowsOf = (glyph: string): Uint8Array => {
    // The VGA's halves have 7 and 9 rows, which would make a canvas's equal tiles unequal.
    if (glyph === '▀') return new Uint8Array(height).fill(0xff, 0, height / 2);
    if (glyph === '▄') return new Uint8Array(height).fill(0xff, height / 2);
    // Decomposing turns a no-break space into a space, and drops an accent that the font lacks.
    const index =
      GLYPH_INDICES.get(glyph) ?? GLYPH_INDICES.get(glyph.normalize('NFKD')[0]) ?? UNKNOWN;
    return dots.subarray(index * height, (index + 1) * height);
  };
  return { height, underline, rowsOf };
}

const TALL = fontOf(VGA, [13, 14]);
const SHORT = fontOf(CGA, [7]);

export function fontFor(rows: number): Font {
  return rows > 25 ? SHORT : TALL;
}
