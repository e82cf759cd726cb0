// Reads the screen out of video memory, as a monitor's beam does. It keeps each band of the last
// picture that is still right, and the whole picture if they all are.

import {
  Band,
  BAND_ROWS,
  BitmapDisplay,
  type Geometry,
  placeOf,
  sameWords,
} from '../../display/bitmap-display.ts';

export interface Scanned {
  readonly bytes: Uint8Array;
  /** Whether any of these pixels may have changed since the last scan. */
  isWritten(start: number, count: number): boolean;
}

const sameGeometry = (a: Geometry, b: Geometry): boolean =>
  a.width === b.width &&
  a.height === b.height &&
  a.start === b.start &&
  a.stride === b.stride &&
  a.splitRow === b.splitRow &&
  a.size === b.size;

/** The rows from `top`, as they lie in memory if they are in one piece there, or else copied. */
function wordsOf(bytes: Uint8Array, geometry: Geometry, top: number, rows: number): Int32Array {
  const { width, size } = geometry;
  const [start, count] = [placeOf(geometry, 0, top), rows * width];
  const isWhole = placeOf(geometry, width - 1, top + rows - 1) === start + count - 1;
  if (isWhole && geometry.stride === width && start % 4 === 0)
    return new Int32Array(bytes.buffer, bytes.byteOffset + start, count / 4);
  const pixels = new Uint8Array(count);
  for (let row = 0; row < rows; row++) {
    const place = placeOf(geometry, 0, top + row);
    const piece = bytes.subarray(place, Math.min(place + width, size));
    pixels.set(piece, row * width);
    if (piece.length < width)
      pixels.set(bytes.subarray(0, width - piece.length), row * width + piece.length);
  }
  return new Int32Array(pixels.buffer);
}

function isWritten(memory: Scanned, geometry: Geometry, top: number, rows: number): boolean {
  const start = placeOf(geometry, 0, top);
  const count = (rows - 1) * geometry.stride + geometry.width;
  const isInOrder = placeOf(geometry, geometry.width - 1, top + rows - 1) === start + count - 1;
  return isInOrder ? memory.isWritten(start, count) : memory.isWritten(0, geometry.size);
}

export class Scanner {
  #last: BitmapDisplay | undefined;

  scan(memory: Scanned, geometry: Geometry, palette: readonly number[]): BitmapDisplay {
    const last = this.#last;
    const isStill = last !== undefined && sameGeometry(last.geometry, geometry);
    const bands: Band[] = [];
    let hasChanged = false;
    for (let top = 0; top < geometry.height; top += BAND_ROWS) {
      const rows = Math.min(BAND_ROWS, geometry.height - top);
      let band = isStill ? last.bands[bands.length] : undefined;
      if (!band || isWritten(memory, geometry, top, rows)) {
        const words = wordsOf(memory.bytes, geometry, top, rows);
        if (!band || !sameWords(band.words, words)) {
          band = new Band(words.slice());
          hasChanged = true;
        }
      }
      bands.push(band);
    }
    if (last && !hasChanged && last.palette === palette) return last;
    return (this.#last = new BitmapDisplay(geometry, bands, palette));
  }
}
