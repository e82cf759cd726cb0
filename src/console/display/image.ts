// An image that a cartridge can draw on its canvas. It has two versions, since no single
// picture suits both true pixels and 40 columns.

/** A line or a patch of the true-pixel drawing. */
export interface Stroke {
  /** SVG path data, in the image's pixels. */
  readonly path: string;
  readonly fill?: string;
  readonly line?: readonly [colour: string, width: number];
}

/** Characters over the dots, for details smaller than a half block. Cells count from 0. */
export type Detail = readonly [column: number, row: number, glyphs: string, colour: string];

export interface Image {
  /** Its size in the canvas's pixels. */
  readonly width: number;
  readonly height: number;
  readonly strokes: readonly Stroke[];
  /** The drawing for the cells, centred where the image falls: one string for each half row. */
  readonly dots: readonly string[];
  /** The colour of each character of `dots`. Any other is transparent. */
  readonly palette: Readonly<Record<string, string>>;
  readonly details: readonly Detail[];
}

export type Images = ReadonlyMap<string, Image>;
