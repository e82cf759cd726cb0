// Where two graphics screens of one size differ. Pixels are numbered row after row, from 0.

import type { BitmapDisplay } from '../console/display/bitmap-display.ts';
import { type Display, haveSameSize } from '../console/display/display.ts';

/** Those with another number or another colour; undefined unless both are bitmaps of one size. */
export function differingPixels(ours: Display, theirs: Display): number[] | undefined {
  if (ours.kind !== 'bitmap' || theirs.kind !== 'bitmap' || !haveSameSize(ours, theirs))
    return undefined;
  const [pixels, others] = [ours.pixels(), theirs.pixels()];
  const differing: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at];
    if (colour !== others[at] || ours.palette[colour] !== theirs.palette[colour])
      differing.push(at);
  }
  return differing;
}

export function pointOf({ width }: Pick<BitmapDisplay, 'width'>, pixel: number): [number, number] {
  return [pixel % width, Math.floor(pixel / width)];
}
