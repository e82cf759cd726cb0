// The interface that each kind of display implements.

import type { CanvasCall } from './canvas-call.ts';

export interface TracedBitmap {
  readonly width: number;
  readonly height: number;
  /** Colour numbers, a byte each and row after row, deflated with a zlib header, in base 64. */
  readonly pixels: string;
  /** `#RRGGBB` for each colour number. */
  readonly palette: readonly string[];
}

/** The fields of a traced frame that depend on the kind of display. */
export interface TraceFields {
  readonly attr?: readonly string[];
  readonly canvas?: readonly CanvasCall[];
  readonly bitmap?: TracedBitmap;
}

export interface BaseDisplay {
  readonly kind: string;
  /** The size, in the units of a click: cells in text mode, otherwise pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether it has a second view, in true pixels, beside its picture. */
  readonly hasPixels: boolean;
  /**
   * Whether both hold the same data, visible or not. This decides which frames are checksummed, so
   * stored tapes depend on it. `CapturedFrame.looksLike` compares what is visible.
   */
  equals(other: BaseDisplay): boolean;
  /** A copy that later drawing does not change. It may reuse the memory of a `spare` copy. */
  copy(spare?: BaseDisplay): BaseDisplay;
  /** Adds the content to a running checksum. Stored tapes depend on the arithmetic. */
  checksum(sum: number): number;
  trace(): TraceFields;
}
