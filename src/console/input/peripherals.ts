// Where a listing's PC plugs in its keyboard and its mouse. Hosts look here to learn what it wants.

import type { Gesture, Input, Signal, TapeEvent } from './input.ts';

export interface Peripherals {
  /** The program reads the keyboard itself, so releases and lone modifiers are recorded. */
  readonly wantsReleases: boolean;
  /** The program has called the mouse driver, so the pointer's movements are recorded. */
  readonly wantsPointer: boolean;
  /** What lets go of the keys and buttons that a tape leaves down, when a player goes on from it. */
  releasesAfter(events: readonly TapeEvent[]): Gesture[];
  /** Sees each input as it leaves the tape. Returns true if the program must not get it too. */
  take(event: Input | Signal): boolean;
}
