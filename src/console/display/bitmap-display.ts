// A graphics mode as a display. It never changes: the video card makes a new one when the picture
// does, out of the bands of rows that are still good. So a frame costs what has changed in it.

import { zlibSync } from 'fflate';
import { toBase64 } from '../text/bytes.ts';
import type { BaseDisplay, TraceFields } from './base-display.ts';
import { mix } from './hash.ts';

/** Stored tapes depend on this, through the checksum. */
export const BAND_ROWS = 10;

export function sameWords(a: Int32Array, b: Int32Array): boolean {
  const { length } = a;
  let index = 0;
  while (index < length && a[index] === b[index]) index++;
  return index === length;
}

/** Consecutive rows of pixels, four to a word. A row is a multiple of 8 pixels wide. */
export class Band {
  readonly words: Int32Array;
  #sum: number | undefined;

  constructor(words: Int32Array) {
    this.words = words;
  }

  /** Two independent sums, which the processor can compute in parallel. */
  get sum(): number {
    if (this.#sum !== undefined) return this.#sum;
    const { words } = this;
    let a = 1;
    let b = 2;
    for (let index = 0; index < words.length; index += 2) {
      a = mix(a, words[index]);
      b = mix(b, words[index + 1]);
    }
    return (this.#sum = mix(mix(0, a), b));
  }

  equals(other: Band): boolean {
    return this === other || sameWords(this.words, other.words);
  }
}

/** Not by its class: a user's module may bring a listing from its own copy of the package. */
const isBitmap = (display: BaseDisplay): display is BitmapDisplay => display.kind === 'bitmap';

/** Which part of video memory is shown. Places in that memory count in pixels. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly start: number;
  /** From one row to the next. */
  readonly stride: number;
  /** From this row down the screen shows the start of memory, as a split screen does. */
  readonly splitRow: number;
  /** The size of the memory, at which places wrap round. It is a power of two. */
  readonly size: number;
}

export function placeOf({ start, stride, splitRow, size }: Geometry, x: number, y: number): number {
  return ((y < splitRow ? start + y * stride : (y - splitRow) * stride) + x) & (size - 1);
}

const cssColour = (colour: number): string =>
  `#${colour.toString(16).toUpperCase().padStart(6, '0')}`;

export class BitmapDisplay implements BaseDisplay {
  readonly kind = 'bitmap';
  readonly hasPixels = false;
  readonly width: number;
  readonly height: number;
  readonly geometry: Geometry;
  readonly bands: readonly Band[];
  /** 0xRRGGBB for each colour number. */
  readonly palette: readonly number[];

  constructor(geometry: Geometry, bands: readonly Band[], palette: readonly number[]) {
    this.width = geometry.width;
    this.height = geometry.height;
    this.geometry = geometry;
    this.bands = bands;
    this.palette = palette;
  }

  /** A new array of the colour numbers, row after row. */
  pixels(): Uint8Array {
    const words = new Int32Array((this.width * this.height) / 4);
    for (const [index, band] of this.bands.entries())
      words.set(band.words, (index * BAND_ROWS * this.width) / 4);
    return new Uint8Array(words.buffer);
  }

  pixelAt(x: number, y: number): number {
    const at = (y % BAND_ROWS) * this.width + x;
    return (this.bands[Math.floor(y / BAND_ROWS)].words[at >> 2] >> (8 * (at & 3))) & 0xff;
  }

  equals(other: BaseDisplay): boolean {
    if (other === this) return true;
    return (
      isBitmap(other) &&
      other.width === this.width &&
      other.height === this.height &&
      other.palette.length === this.palette.length &&
      this.palette.every((colour, index) => colour === other.palette[index]) &&
      this.bands.every((band, index) => band.equals(other.bands[index]))
    );
  }

  copy(): BitmapDisplay {
    return this;
  }

  checksum(sum: number): number {
    sum = this.palette.reduce(mix, mix(mix(sum, this.width), this.height));
    return this.bands.reduce((total, band) => mix(total, band.sum), sum);
  }

  trace(): TraceFields {
    const { width, height } = this;
    const pixels = toBase64(zlibSync(this.pixels()));
    return { bitmap: { width, height, pixels, palette: this.palette.map(cssColour) } };
  }
}
