// The mouse driver's cursor. Renderers draw it over the display, so no frame or checksum has it.

export interface MouseShape {
  /** The pixel of the shape that lies at the cursor's position. */
  readonly hotX: number;
  readonly hotY: number;
  /** Sixteen rows to AND with the screen and then sixteen to XOR, the high bit on the left. */
  readonly masks: readonly number[];
}

export interface MouseCursor {
  /** From (0, 0): a cell in text mode, and a pixel in graphics. */
  readonly x: number;
  readonly y: number;
  /** Applied to the cell's word in text mode. By default they invert its colours. */
  readonly textMasks?: readonly [and: number, xor: number];
  /** By default an arrow. */
  readonly shape?: MouseShape;
}
