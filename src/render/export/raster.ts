// Draws cells as pixels. The image has the same size in every mode.

import type { Cell, Picture } from '../picture.ts';
import { fontFor, GLYPH_WIDTH } from './font.ts';

/** The nearest shape to 4:3 in which each of 25 or 50 rows is a whole number of pixels high. */
export const WIDTH = 640;
export const HEIGHT = 500;

/** A rectangle of pixels. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const WHOLE_IMAGE: Area = { left: 0, top: 0, width: WIDTH, height: HEIGHT };

export function cellArea({ columns, rows }: Picture, index: number): Area {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  const width = Math.floor(WIDTH / columns);
  const [top, bottom] = [row, row + 1].map((edge) => Math.floor((edge * HEIGHT) / rows));
  return { left: column * width, top, width, height: bottom - top };
}

export function cursorIndex({ cursor, columns }: Picture): number {
  return cursor ? cursor.y * columns + cursor.x : -1;
}

function glyphRows(picture: Picture, index: number, { glyph, dots: own }: Cell): Uint8Array {
  const font = fontFor(picture.rows);
  const rows = own ?? font.rowsOf(glyph);
  if (index !== cursorIndex(picture)) return rows;
  const isBlock = picture.cursor?.block;
  return rows.map((dots, row) => (isBlock ? ~dots : font.underline.includes(row) ? 0xff : dots));
}

/** Part of the image. `pixelValue` gives what to store in `pixels` for a colour. */
export interface Raster {
  readonly area: Area;
  readonly pixels: Uint8Array | Uint32Array;
  pixelValue(colour: number): number;
}

export function drawCell(raster: Raster, picture: Picture, index: number): void {
  const { area, pixels } = raster;
  const cell = picture.cells[index];
  const [ink, paper] = [raster.pixelValue(cell.ink), raster.pixelValue(cell.paper)];
  const rows = glyphRows(picture, index, cell);
  const { left, top, width, height } = cellArea(picture, index);
  for (let y = 0; y < height; y++) {
    const dots = rows[Math.floor((y * rows.length) / height)];
    const start = (top - area.top + y) * area.width + left - area.left;
    for (let x = 0; x < width; x++) {
      pixels[start + x] = (dots << ((x * GLYPH_WIDTH) / width)) & 0x80 ? ink : paper;
    }
  }
}
