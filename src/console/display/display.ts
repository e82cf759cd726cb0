// What a machine shows: its text screen or its canvas. A display has two halves. This one is needed
// at every tick, so it is always loaded. The other, in `src/render`, turns it into cells and
// pixels.

import type { CanvasCall } from './canvas.ts';
import type { CanvasDisplay } from './canvas-display.ts';
import type { TextDisplay } from './text-display.ts';

export type Display = TextDisplay | CanvasDisplay;

/** The fields of a traced frame that depend on the kind of display. */
export interface TraceFields {
  readonly attr?: readonly string[];
  readonly canvas?: readonly CanvasCall[];
}

/** What every kind of display provides. */
export interface BaseDisplay {
  readonly kind: string;
  /** The size, in the units of a click: cells in text mode, otherwise pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether a host can show it as true pixels, as well as on cells. */
  readonly hasPixels: boolean;
  /**
   * Whether both hold the same data, visible or not. This decides which frames are checksummed, so
   * stored tapes depend on it. `CapturedFrame.looksLike` compares what is visible.
   */
  equals(other: Display): boolean;
  /** A copy that later drawing does not change. It may reuse the memory of a `spare` copy. */
  copy(spare?: Display): Display;
  /** Adds the content to a running checksum. Stored tapes depend on the arithmetic. */
  checksum(sum: number): number;
  trace(): TraceFields;
}

export function haveSameSize(a: Display, b: Display): boolean {
  return a.width === b.width && a.height === b.height;
}
