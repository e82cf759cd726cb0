// PAINT. It spreads four ways from a seed, a run of pixels at a time, up to a border.

import type { Point } from '../../runtime/pen.ts';
import { within } from '../../values/errors.ts';
import { packingOf, unpack } from './packing.ts';
import type { Surface } from './surface.ts';

const LONGEST_TILE = 255;

/** Rows of pixels, repeated from the corner of the screen. */
export type Tile = readonly Uint8Array[];

/** Each row of a tile has one byte for each plane. */
export function tileOf({ mode }: Surface, text: string): Tile {
  const packing = packingOf(mode);
  const rows = Math.ceil(within(text.length, 1, LONGEST_TILE) / packing.planes);
  const bytes = new Uint8Array(rows * packing.planes).map((_, at) => text.charCodeAt(at));
  return Array.from({ length: rows }, (_, y) => {
    const row = new Uint8Array(8 / packing.bits);
    unpack(packing, bytes, y * packing.planes, row);
    return row;
  });
}

export function paint(surface: Surface, seed: Point, fill: number | Tile, border: number): void {
  const { page, clip } = surface;
  if (!surface.shows(seed.x, seed.y)) return;
  const reached: (Uint8Array | undefined)[] = [];
  const runs: [left: number, right: number, y: number][] = [];

  function fillRun(left: number, right: number, y: number): void {
    if (typeof fill === 'number') return page.fill(left, right, y, fill);
    const row = fill[y % fill.length];
    const pixels = new Uint8Array(right - left + 1).map((_, x) => row[(left + x) % row.length]);
    page.write(left, y, pixels);
  }

  /**
   * Fills the run through a pixel, and returns the last x that it has dealt with. The paint spreads
   * no further from a run that had its colour already.
   */
  function reach(x: number, y: number, isSeed = false): number {
    const row = (reached[y] ??= new Uint8Array(clip.right + 1));
    if (row[x]) return x;
    let changes = isSeed;
    const isOpen = (column: number): boolean => {
      const colour = page.get(column, y);
      if (colour !== border && colour !== fill) changes = true;
      return colour !== border;
    };
    if (!isOpen(x)) return x;
    let [left, right] = [x, x];
    while (left > clip.left && isOpen(left - 1)) left--;
    while (right < clip.right && isOpen(right + 1)) right++;
    row.fill(1, left, right + 1);
    fillRun(left, right, y);
    if (changes) runs.push([left, right, y]);
    return right;
  }

  reach(seed.x, seed.y, true);
  for (let run = runs.pop(); run; run = runs.pop()) {
    const [left, right, y] = run;
    for (const next of [y - 1, y + 1])
      if (next >= clip.top && next <= clip.bottom)
        for (let x = left; x <= right; x++) x = reach(x, next);
  }
}
