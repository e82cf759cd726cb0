// Writes the frames of a GIF. Each is the smallest rectangle around what changed, and its unchanged
// pixels are transparent.

import { GIFEncoder, nearestColorIndex } from 'gifenc';
import type { Bitmap } from '../bitmap.ts';
import { channelsOf, type Picture, sameCell } from '../picture.ts';
import { enlarged, looksSame, type Patch, patchBetween } from './bitmap-frame.ts';
import { type Area, cellArea, cursorIndex, drawCell, WHOLE_IMAGE } from './raster.ts';

/** A frame stays when the next is drawn over it. */
const DO_NOT_DISPOSE = 1;
/** The palette's first entry is reserved for unchanged pixels. */
const TRANSPARENT_INDEX = 0;
const MAX_COLOURS = 255;
/** gifenc puts every frame at (0, 0), so we write its position ourselves, at this offset. */
const POSITION_OFFSET = 9;

const isResized = (a: Picture, b: Picture): boolean => a.columns !== b.columns || a.rows !== b.rows;

/** The cells to draw, in order, so that `before` becomes `after`. */
function changedCells(before: Picture | undefined, after: Picture): number[] {
  if (!before || isResized(before, after)) return [...after.cells.keys()];
  const [oldCursor, newCursor] = [cursorIndex(before), cursorIndex(after)];
  const cursorChanged = oldCursor !== newCursor || before.cursor?.block !== after.cursor?.block;
  const changed: number[] = [];
  for (let index = 0; index < after.cells.length; index++) {
    const hasCursor = cursorChanged && (index === oldCursor || index === newCursor);
    const [old, cell] = [before.cells[index], after.cells[index]];
    if (hasCursor || !sameCell(old, cell) || old.dots !== cell.dots) changed.push(index);
  }
  return changed;
}

function areaAround(picture: Picture, cells: readonly number[]): Area {
  if (cells.length === picture.cells.length) return WHOLE_IMAGE;
  if (cells.length === 0) return { left: 0, top: 0, width: 1, height: 1 };
  const areas = cells.map((index) => cellArea(picture, index));
  const left = Math.min(...areas.map((area) => area.left));
  const right = Math.max(...areas.map((area) => area.left + area.width));
  const [{ top }, last] = [areas[0], areas[areas.length - 1]];
  return { left, top, width: right - left, height: last.top + last.height - top };
}

/** Only a canvas can have more colours than a frame holds: the rarest are approximated. */
function commonestColours(picture: Picture, cells: readonly number[]): number[] {
  const uses = new Map<number, number>();
  for (const index of cells) {
    const { ink, paper } = picture.cells[index];
    for (const colour of [paper, ink]) uses.set(colour, (uses.get(colour) ?? 0) + 1);
  }
  const ranked = [...uses].sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, MAX_COLOURS).map(([colour]) => colour);
}

function patchOfCells(before: Picture | undefined, picture: Picture): Patch {
  const cells = changedCells(before, picture);
  const area = areaAround(picture, cells);
  const colours = commonestColours(picture, cells);
  const entries = colours.map(channelsOf);
  const pixelValue = (colour: number): number => {
    const exact = colours.indexOf(colour);
    return 1 + (exact >= 0 ? exact : nearestColorIndex(entries, channelsOf(colour)));
  };
  const pixels = new Uint8Array(area.width * area.height);
  for (const index of cells) drawCell({ area, pixelValue, pixels }, picture, index);
  return { area, pixels, palette: [0, ...colours], isSparse: true };
}

export function showTheSame(a: Picture, b: Picture): boolean {
  if (!a.bitmap && !b.bitmap) return changedCells(a, b).length === 0;
  return a.bitmap !== undefined && b.bitmap !== undefined && looksSame(a.bitmap, b.bitmap);
}

export class GifWriter {
  readonly #gif = GIFEncoder({ auto: false });
  #shown: Picture | undefined;
  /** What is shown, enlarged, if it is a graphics mode. */
  #image: Bitmap | undefined;

  /** The bytes of the first frame include the file's header. */
  frame(picture: Picture, centiseconds: number): Uint8Array {
    const first = this.#shown === undefined;
    const image = picture.bitmap && enlarged(picture.bitmap);
    const { area, pixels, palette, isSparse } = image
      ? patchBetween(this.#image, image)
      : patchOfCells(this.#image ? undefined : this.#shown, picture);
    this.#shown = picture;
    this.#image = image;

    this.#gif.reset();
    if (first) this.#gif.writeHeader();
    this.#gif.writeFrame(pixels, area.width, area.height, {
      first,
      palette: palette.map(channelsOf),
      colorDepth: Math.max(2, 32 - Math.clz32(palette.length - 1)),
      delay: centiseconds * 10,
      dispose: DO_NOT_DISPOSE,
      transparent: isSparse && !first,
      transparentIndex: TRANSPARENT_INDEX,
    });
    const bytes = this.#gif.bytes();
    if (!first) bytes.set([area.left, area.left >> 8, area.top, area.top >> 8], POSITION_OFFSET);
    return bytes;
  }

  trailer(): Uint8Array {
    this.#gif.reset();
    this.#gif.finish();
    return this.#gif.bytes();
  }
}
