// A page of a graphics mode, to draw on. What falls outside it is ignored, and a colour keeps only
// the bits that the mode has.

import type { GraphicsMode } from './modes.ts';

/** Pixels of a byte each. `wrote` is told of every write. */
export interface Pixels {
  readonly bytes: Uint8Array;
  wrote(start: number, count: number): void;
}

export class Page {
  readonly width: number;
  readonly height: number;
  /** Running totals, from which a language can tell how long its drawing took. */
  readonly work = { dots: 0, rows: 0, filled: 0, copied: 0 };
  readonly #mask: number;
  readonly #pixels: Pixels;
  readonly #start: number;

  constructor({ width, height, colours }: GraphicsMode, pixels: Pixels, start = 0) {
    this.width = width;
    this.height = height;
    this.#mask = colours - 1;
    this.#pixels = pixels;
    this.#start = start;
  }

  /** Gives 0 outside the page. */
  get(x: number, y: number): number {
    this.work.copied++;
    return this.#has(x, y) ? this.#pixels.bytes[this.#placeOf(x, y)] & this.#mask : 0;
  }

  set(x: number, y: number, colour: number): void {
    if (!this.#has(x, y)) return;
    const place = this.#placeOf(x, y);
    this.#pixels.bytes[place] = colour & this.#mask;
    this.#pixels.wrote(place, 1);
    this.work.dots++;
  }

  xor(x: number, y: number, colour: number): void {
    this.set(x, y, this.get(x, y) ^ colour);
  }

  /** Both ends are included. */
  fill(left: number, right: number, y: number, colour: number): void {
    const first = Math.max(left, 0);
    const count = Math.min(right + 1, this.width) - first;
    if (count <= 0 || !this.#has(first, y)) return;
    const place = this.#placeOf(first, y);
    this.#pixels.bytes.fill(colour & this.#mask, place, place + count);
    this.work.rows++;
    this.work.filled += count;
    this.#pixels.wrote(place, count);
  }

  clear(colour: number): void {
    for (let y = 0; y < this.height; y++) this.fill(0, this.width - 1, y, colour);
  }

  /** Fills `colours` with the pixels from (x, y) rightwards. */
  read(x: number, y: number, colours: Uint8Array): void {
    for (let index = 0; index < colours.length; index++) colours[index] = this.get(x + index, y);
  }

  write(x: number, y: number, colours: Uint8Array): void {
    const first = Math.max(x, 0);
    const count = Math.min(x + colours.length, this.width) - first;
    if (count <= 0 || !this.#has(first, y)) return;
    const [{ bytes }, mask, place] = [this.#pixels, this.#mask, this.#placeOf(first, y)];
    for (let at = 0; at < count; at++) bytes[place + at] = colours[first - x + at] & mask;
    this.work.rows++;
    this.work.copied += count;
    this.#pixels.wrote(place, count);
  }

  #has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  #placeOf(x: number, y: number): number {
    return this.#start + y * this.width + x;
  }
}
