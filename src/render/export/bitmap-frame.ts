// A graphics mode at the size of an exported image, and what a GIF must draw to get from one such
// image to the next.

import type { Bitmap } from '../bitmap.ts';
import { channelsOf } from '../picture.ts';
import { type Area, HEIGHT, WHOLE_IMAGE, WIDTH } from './raster.ts';

const MAX_COLOURS = 256;

/** A picture that a whole factor makes this high gets a border, since stretching would show. */
const MIN_FITTING_HEIGHT = 480;

/** Part of an image. If it `isSparse`, colour 0 stands for a pixel that has not changed. */
export interface Patch {
  readonly area: Area;
  readonly pixels: Uint8Array;
  readonly palette: readonly number[];
  readonly isSparse: boolean;
}

/** With black, if there is room for it. */
function withBorder(palette: readonly number[]): { palette: readonly number[]; border: number } {
  if (palette.length < MAX_COLOURS) return { palette: [...palette, 0], border: palette.length };
  const levels = palette.map((colour) => Math.max(...channelsOf(colour)));
  return { palette, border: levels.indexOf(Math.min(...levels)) };
}

export function enlarged(bitmap: Bitmap): Bitmap {
  const { width, height } = bitmap;
  const whole = height * Math.floor(HEIGHT / height);
  const rows = whole >= MIN_FITTING_HEIGHT ? whole : HEIGHT;
  const { palette, border } = withBorder(bitmap.palette);
  const pixels = new Uint8Array(WIDTH * HEIGHT).fill(border);
  const columns = Uint16Array.from({ length: WIDTH }, (_, x) => (x * width) / WIDTH);
  for (let y = 0; y < rows; y++) {
    const source = width * Math.floor((y * height) / rows);
    const target = WIDTH * (y + ((HEIGHT - rows) >> 1));
    for (let x = 0; x < WIDTH; x++) pixels[target + x] = bitmap.pixels[source + columns[x]];
  }
  return { width: WIDTH, height: HEIGHT, pixels, palette };
}

export function looksSame(a: Bitmap, b: Bitmap): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let at = 0; at < a.pixels.length; at++)
    if (a.palette[a.pixels[at]] !== b.palette[b.pixels[at]]) return false;
  return true;
}

/** Both are enlarged. */
export function patchBetween(before: Bitmap | undefined, after: Bitmap): Patch {
  const whole = {
    area: WHOLE_IMAGE,
    pixels: after.pixels,
    palette: after.palette,
    isSparse: false,
  };
  if (!before) return whole;
  const changes = new Uint8Array(WIDTH * HEIGHT);
  const numbers = new Uint8Array(MAX_COLOURS);
  const palette = [0];
  let [left, top, right, bottom] = [WIDTH, HEIGHT, 0, 0];
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++, at++) {
      const colour = after.pixels[at];
      if (after.palette[colour] === before.palette[before.pixels[at]]) continue;
      if (numbers[colour] === 0 && palette.length === MAX_COLOURS) return whole;
      changes[at] = numbers[colour] ||= palette.push(after.palette[colour]) - 1;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (left > right) left = top = 0;
  const area = { left, top, width: right - left + 1, height: bottom - top + 1 };
  const pixels = new Uint8Array(area.width * area.height);
  for (let y = top; y <= bottom; y++)
    pixels.set(changes.subarray(y * WIDTH + left, y * WIDTH + right + 1), (y - top) * area.width);
  return { area, pixels, palette, isSparse: true };
}
