// What the screen asks of a video card. Only a listing has one, and it loads with the language.

import type { BitmapDisplay } from './bitmap-display.ts';
import type { TextLook } from './screen-state.ts';
import type { TextDisplay } from './text-display.ts';

/** Text in a graphics mode. Cells count from (0, 0). */
export interface PixelCells {
  /** Shows a character that Write has put at the cursor. */
  write(code: number, attribute: number): void;
  /** The colour that scrolling and clearing leave. */
  paperOf(attribute: number): number;
  blankRow(row: number, left: number, right: number, colour: number): void;
  copyRow(from: number, to: number, left: number, right: number): void;
}

export interface Adapter {
  /** What it shows, unless that is the screen's own cells. */
  readonly display: BitmapDisplay | TextDisplay | undefined;
  /** What its pictures have cost the host so far, in ticks of a text program. */
  readonly work: number;
  readonly look: TextLook | undefined;
  /** Present in a graphics mode. */
  readonly pixelCells: PixelCells | undefined;
  /** The pixel at a place of its memory, in a graphics mode. */
  colourAt(place: number): number | undefined;
  /** Goes back to text, with the first page and the standard glyphs and colours. */
  reset(): void;
}
