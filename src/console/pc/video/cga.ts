// The CGA's modes. Their pixels are packed into ordinary memory at $B800, where a program may write
// at will. We keep them unpacked as well, and catch up by comparing with the bytes last seen.

import { VIDEO } from '../addresses.ts';
import type { Ram } from '../ram.ts';
import type { GraphicsMode } from './modes.ts';
import { Page } from './page.ts';
import type { PixelMemory } from './pixel-memory.ts';

export const CGA_BYTES = 0x4000;

const ODD_ROWS = 0x2000;
const ROW_BYTES = 80;

export class CgaPage extends Page {
  readonly #packed: Uint8Array;
  readonly #words: Int32Array;
  readonly #seen = new Int32Array(CGA_BYTES / 4);
  readonly #seenBytes = new Uint8Array(this.#seen.buffer);
  readonly #memory: PixelMemory;
  readonly #bits: number;

  constructor(mode: GraphicsMode, ram: Ram, memory: PixelMemory) {
    super(mode, { bytes: memory.bytes, wrote: (start, count) => this.#pack(start, count) });
    this.#packed = ram.bytes.subarray(VIDEO, VIDEO + CGA_BYTES);
    this.#words = new Int32Array(ram.bytes.buffer, VIDEO, CGA_BYTES / 4);
    this.#memory = memory;
    this.#bits = mode.colours === 4 ? 2 : 1;
  }

  override get(x: number, y: number): number {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return 0;
    return this.#pixelIn(this.#packed[this.#offsetOf(x, y)], x);
  }

  /** Unpacks the bytes that the program has written itself. */
  catchUp(): void {
    const [words, seen] = [this.#words, this.#seen];
    for (let index = 0; index < seen.length; index++) {
      if (words[index] === seen[index]) continue;
      for (let offset = 4 * index; offset < 4 * index + 4; offset++)
        if (this.#packed[offset] !== this.#seenBytes[offset]) this.unpack(offset);
    }
  }

  /** For after a restore, when the unpacked pixels may be behind or ahead of what was seen. */
  unpackAll(): void {
    for (let offset = 0; offset < CGA_BYTES; offset++) this.unpack(offset);
  }

  unpack(offset: number): void {
    const byte = (this.#seenBytes[offset] = this.#packed[offset]);
    const inBank = offset % ODD_ROWS;
    const y = 2 * Math.floor(inBank / ROW_BYTES) + (offset >= ODD_ROWS ? 1 : 0);
    if (y >= this.height) return;
    const count = 8 / this.#bits;
    const place = y * this.width + (inBank % ROW_BYTES) * count;
    for (let x = 0; x < count; x++) this.#memory.bytes[place + x] = this.#pixelIn(byte, x);
    this.#memory.wrote(place, count);
  }

  /** The pixels lie in one row. */
  #pack(start: number, count: number): void {
    const y = Math.floor(start / this.width);
    for (let place = start; place < start + count; place++) {
      const x = place - y * this.width;
      const offset = this.#offsetOf(x, y);
      const shift = this.#shiftOf(x);
      const kept = ~(((1 << this.#bits) - 1) << shift);
      const bits = this.#memory.bytes[place] << shift;
      this.#packed[offset] = (this.#packed[offset] & kept) | bits;
      this.#seenBytes[offset] = (this.#seenBytes[offset] & kept) | bits;
    }
    this.#memory.wrote(start, count);
  }

  #offsetOf(x: number, y: number): number {
    return (y & 1) * ODD_ROWS + (y >> 1) * ROW_BYTES + ((x * this.#bits) >> 3);
  }

  #shiftOf(x: number): number {
    return 8 - this.#bits - ((x * this.#bits) & 7);
  }

  #pixelIn(byte: number, x: number): number {
    return (byte >> this.#shiftOf(x)) & ((1 << this.#bits) - 1);
  }
}
