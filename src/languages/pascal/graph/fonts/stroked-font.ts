// A font that is drawn with lines.

import type { Point } from '../draw/geometry.ts';

/** Points start from the glyph's left edge on the baseline, with y upwards. */
export type Stroke = readonly Point[];

export interface Glyph {
  readonly width: number;
  readonly strokes: readonly Stroke[];
}

export interface StrokedFont {
  /** From the top of a capital to the foot of a descender, in pixels at size 4. */
  readonly height: number;
  /** By character code. */
  readonly glyphs: readonly (Glyph | undefined)[];
}
