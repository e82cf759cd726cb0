// The registers of the sequencer, the graphics controller and the CRT controller, and the part of
// video memory that they put on the screen.

import { clamp } from '../../clamp.ts';
import type { Geometry } from '../../display/bitmap-display.ts';
import type { GraphicsMode } from './modes.ts';

/** The sequencer's registers. */
export const MAP_MASK = 2;
const MEMORY_MODE = 4;
const CHAIN_4 = 8;

export const GRAPHICS = {
  setReset: 0,
  setResetPlanes: 1,
  compare: 2,
  operation: 3,
  readPlane: 4,
  mode: 5,
  addressMap: 6,
  comparedPlanes: 7,
  bitMask: 8,
} as const;

export const CRTC = {
  lastColumn: 0x01,
  overflow: 0x07,
  rowHeight: 0x09,
  cursorTop: 0x0a,
  cursorBottom: 0x0b,
  startHigh: 0x0c,
  startLow: 0x0d,
  cursorHigh: 0x0e,
  cursorLow: 0x0f,
  lastLine: 0x12,
  stride: 0x13,
  splitLine: 0x18,
} as const;

const DOUBLE_SCAN = 0x80;

/** A register mistaken for another must not make a picture of absurd size. */
const [MIN_SIDE, MAX_WIDTH, MAX_HEIGHT] = [16, 640, 480];

export class VideoRegisters {
  /** All of them, for snapshots. */
  readonly bytes = new Uint8Array(56);
  readonly sequencer = this.bytes.subarray(0, 8);
  readonly graphics = this.bytes.subarray(8, 24);
  readonly crtc = this.bytes.subarray(24);

  /** Whether mode 13h is still a plain row of bytes, and not yet mode X. */
  get isChained(): boolean {
    return (this.sequencer[MEMORY_MODE] & CHAIN_4) !== 0;
  }

  /** Whether the card answers at $A000 in text mode, which shows its glyphs there. */
  get isAtA000(): boolean {
    return (this.graphics[GRAPHICS.addressMap] & 8) === 0;
  }

  /** The offset in a plane of the screen's first pixel. */
  get start(): number {
    return (this.crtc[CRTC.startHigh] << 8) | this.crtc[CRTC.startLow];
  }

  set start(offset: number) {
    this.crtc[CRTC.startHigh] = offset >> 8;
    this.crtc[CRTC.startLow] = offset;
  }

  /** Gives them the values that the BIOS does. No mode means text. */
  setMode(mode: GraphicsMode | undefined): void {
    const { sequencer, graphics, crtc } = this;
    const isBytes = mode?.layout === 'bytes';
    const lastLine = mode && mode.height > 200 ? mode.height - 1 : 399;
    this.bytes.fill(0);
    sequencer.set([3, 1, mode ? 15 : 3, 0, isBytes ? 14 : mode ? 6 : 2]);
    graphics.set([isBytes ? 0x40 : mode ? 0 : 0x10, mode ? 5 : 14, 15, 0xff], GRAPHICS.mode);
    crtc[CRTC.lastColumn] = !mode || isBytes ? 79 : mode.width / 8 - 1;
    crtc[CRTC.stride] = (crtc[CRTC.lastColumn] + 1) / 2;
    crtc[CRTC.overflow] = 0x1f;
    crtc[CRTC.rowHeight] = 0x40 | (!mode ? 15 : isBytes ? 1 : mode.height > 200 ? 0 : DOUBLE_SCAN);
    crtc.set([13, 14], CRTC.cursorTop);
    crtc[CRTC.lastLine] = lastLine;
    crtc[CRTC.splitLine] = 0xff;
  }

  /** `perByte` pixels lie at each offset of a plane. `panning` shifts the screen by pixels. */
  geometry(perByte: number, panning: number, size: number): Geometry {
    const { crtc } = this;
    const [overflow, rowHeight] = [crtc[CRTC.overflow], crtc[CRTC.rowHeight]];
    const linesPerRow = ((rowHeight & 31) + 1) * (rowHeight & DOUBLE_SCAN ? 2 : 1);
    const lastLine = crtc[CRTC.lastLine] | ((overflow & 2) << 7) | ((overflow & 0x40) << 3);
    const splitLine = crtc[CRTC.splitLine] | ((overflow & 0x10) << 4) | ((rowHeight & 0x40) << 3);
    return {
      width: clamp((crtc[CRTC.lastColumn] + 1) * perByte, MIN_SIDE, MAX_WIDTH) & ~7,
      height: clamp(Math.floor((lastLine + 1) / linesPerRow), MIN_SIDE, MAX_HEIGHT),
      start: this.start * perByte + (((panning & 7) * perByte) >> 3),
      stride: 2 * crtc[CRTC.stride] * perByte,
      splitRow: Math.ceil((splitLine + 1) / linesPerRow),
      size,
    };
  }
}
