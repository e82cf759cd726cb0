// Where a listing's PC plugs in its keyboard and its mouse. Hosts look here to learn what it wants.

import type { Input, Signal } from './input.ts';

/** The mouse's cursor. Like the text cursor it is no part of a frame: a host draws it on top. */
export interface MouseCursor {
  /** In the units of a click. */
  readonly x: number;
  readonly y: number;
  /** In graphics, the point of the shape that lies at (x, y). */
  readonly hotSpot: readonly [x: number, y: number];
  /** Words to AND with the screen, and then to XOR: one for a cell, or 16 rows of pixels. */
  readonly and: readonly number[];
  readonly xor: readonly number[];
}

export interface Peripherals {
  /** The program reads the keyboard itself, so releases and lone modifiers are recorded. */
  readonly wantsReleases: boolean;
  /** The program has called the mouse driver, so the pointer's movements are recorded. */
  readonly wantsPointer: boolean;
  readonly cursor: MouseCursor | undefined;
  /** Sees each input as it leaves the tape. Returns true if the program must not get it too. */
  take(event: Input | Signal): boolean;
}
