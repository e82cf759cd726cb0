// Pixels as renderers hand them to a host, and the mouse's cursor on them.

import type { MouseCursor, MouseShape } from '../console/display/mouse-cursor.ts';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Colour numbers, row after row. */
  readonly pixels: Uint8Array;
  /** 0xRRGGBB for each colour number. */
  readonly palette: readonly number[];
}

/** `#` is the outline and `o` the inside. */
const ARROW_ROWS = [
  '##',
  '#o#',
  '#oo#',
  '#ooo#',
  '#oooo#',
  '#ooooo#',
  '#oooooo#',
  '#ooooooo#',
  '#oooooooo#',
  '#ooooo#####',
  '#oo#oo#',
  '#o# #oo#',
  '##  #oo#',
  '     #oo#',
  '     #oo#',
  '      ##',
];

const maskOf = (row: string, isSet: (dot: string) => boolean): number =>
  Array.from(row.padEnd(16)).reduce((bits, dot) => (bits << 1) | +isSet(dot), 0);

const ARROW: MouseShape = {
  hotX: 0,
  hotY: 0,
  masks: [
    ...ARROW_ROWS.map((row) => maskOf(row, (dot) => dot === ' ')),
    ...ARROW_ROWS.map((row) => maskOf(row, (dot) => dot === 'o')),
  ],
};

/** Changes the bitmap's pixels, as a driver changes the screen's. */
export function drawMouseCursor(bitmap: Bitmap, { x, y, shape = ARROW }: MouseCursor): void {
  const { width, height, pixels, palette } = bitmap;
  const white = Math.min(palette.length, 16) - 1;
  for (let row = 0; row < 16; row++) {
    for (let column = 0; column < 16; column++) {
      const [atX, atY] = [x - shape.hotX + column, y - shape.hotY + row];
      if (atX < 0 || atX >= width || atY < 0 || atY >= height) continue;
      const [at, bit] = [atY * width + atX, 0x8000 >> column];
      if (!(shape.masks[row] & bit)) pixels[at] = 0;
      if (shape.masks[16 + row] & bit) pixels[at] ^= white;
    }
  }
}
