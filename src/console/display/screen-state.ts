// What the text screen shows, as plain data.

import type { CodePage } from '../text/cp437.ts';

/** How a program has changed the look of text. Checksums and traces leave it out. */
export interface TextLook {
  /** 0xRRGGBB for each of the 16 colours. */
  readonly colours: readonly number[];
  /** An attribute's top bit brightens the paper, instead of making the glyph blink. */
  readonly hasBrightPaper: boolean;
  /** The rows of each glyph that the program has replaced, a byte each. */
  readonly glyphs: ReadonlyMap<number, Uint8Array>;
}

export interface ScreenState {
  readonly columns: number;
  readonly rows: number;
  /** One word a cell, row after row, with the attribute in the high byte. */
  readonly cells: Uint16Array;
  /** The cursor's cell, from (0, 0). */
  readonly cursorX: number;
  readonly cursorY: number;
  readonly cursor: 'hidden' | 'underline' | 'block';
  /** @internal */
  readonly codePage: CodePage;
  /** @internal */
  readonly look?: TextLook;
}
