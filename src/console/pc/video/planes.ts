// The four planes as a program sees them at $A000, through the sequencer and the graphics
// controller. Here the four bytes at one offset make one number, with plane 0 in its low byte.

import type { PixelMemory } from './pixel-memory.ts';
import { GRAPHICS, MAP_MASK, type VideoRegisters } from './video-registers.ts';

/** For each set of planes, all their bits. */
const SPREAD = Int32Array.from({ length: 16 }, (_, planes) =>
  [0, 1, 2, 3].reduce((bits, plane) => bits | (((planes >> plane) & 1) * (0xff << (8 * plane))), 0),
);

const inEachPlane = (byte: number): number => Math.imul(byte & 0xff, 0x01010101);

const READ_COMPARES = 8;

export class Planes {
  /** The bytes that were read last. A write mixes its own with them. */
  latches = 0;
  /** In mode X a plane's byte is a pixel. Otherwise it has one bit of each of eight pixels. */
  isModeX = false;
  /** The planes that the mode uses. */
  used = 15;
  readonly #memory: PixelMemory;
  readonly #view: DataView;
  readonly #sequencer: Uint8Array;
  readonly #graphics: Uint8Array;

  constructor(memory: PixelMemory, { sequencer, graphics }: VideoRegisters) {
    this.#memory = memory;
    this.#view = new DataView(memory.bytes.buffer);
    this.#sequencer = sequencer;
    this.#graphics = graphics;
  }

  read(offset: number): number {
    const graphics = this.#graphics;
    this.latches = this.#load(offset);
    if (!(graphics[GRAPHICS.mode] & READ_COMPARES))
      return (this.latches >> (8 * (graphics[GRAPHICS.readPlane] & 3))) & 0xff;
    const differing =
      (this.latches ^ SPREAD[graphics[GRAPHICS.compare] & 15]) &
      SPREAD[graphics[GRAPHICS.comparedPlanes] & 15];
    return ~(differing | (differing >> 8) | (differing >> 16) | (differing >> 24)) & 0xff;
  }

  write(offset: number, byte: number): void {
    const planes = SPREAD[this.#sequencer[MAP_MASK] & this.used];
    this.#store(offset, (this.#load(offset) & ~planes) | (this.#output(byte & 0xff) & planes));
  }

  /** What the write mode makes of a byte. */
  #output(byte: number): number {
    const graphics = this.#graphics;
    const { latches } = this;
    const writeMode = graphics[GRAPHICS.mode] & 3;
    if (writeMode === 1) return latches;
    const rotated = inEachPlane((byte * 0x101) >> (graphics[GRAPHICS.operation] & 7));
    const colour = SPREAD[(writeMode === 2 ? byte : graphics[GRAPHICS.setReset]) & 15];
    const coloured = writeMode === 0 ? SPREAD[graphics[GRAPHICS.setResetPlanes] & 15] : -1;
    const mask = inEachPlane(graphics[GRAPHICS.bitMask]) & (writeMode === 3 ? rotated : -1);
    let bits = (colour & coloured) | (rotated & ~coloured);
    const operation = (graphics[GRAPHICS.operation] >> 3) & 3;
    if (operation === 1) bits &= latches;
    else if (operation === 2) bits |= latches;
    else if (operation === 3) bits ^= latches;
    return (bits & mask) | (latches & ~mask);
  }

  #load(offset: number): number {
    if (this.isModeX) return this.#view.getInt32(4 * offset, true);
    let bits = 0;
    for (let x = 0; x < 8; x++)
      bits |= (SPREAD[this.#memory.bytes[8 * offset + x] & 15] & 0x01010101) << (7 - x);
    return bits;
  }

  #store(offset: number, bits: number): void {
    if (this.isModeX) {
      this.#view.setInt32(4 * offset, bits, true);
      return this.#memory.wrote(4 * offset, 4);
    }
    for (let x = 0; x < 8; x++) {
      const dots = (bits >> (7 - x)) & 0x01010101;
      this.#memory.bytes[8 * offset + x] = (dots | (dots >> 7) | (dots >> 14) | (dots >> 21)) & 15;
    }
    this.#memory.wrote(8 * offset, 8);
  }
}
