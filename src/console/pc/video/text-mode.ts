// What the card adds to text mode: pages, and a program's own glyphs and colours.

import type { TextLook } from '../../display/screen-state.ts';
import { PALETTE } from '../../display/colours.ts';
import { type Screen, VIDEO_BYTES } from '../../display/screen.ts';
import { TextDisplay } from '../../display/text-display.ts';
import { GRAPHICS, VIDEO } from '../addresses.ts';
import type { Ram } from '../ram.ts';
import { BLINKING, MODE_CONTROL, type Palette } from './palette.ts';
import { GLYPH_MEMORY_BYTES, NO_GLYPHS, storeGlyphs, withGlyphs } from './text-glyphs.ts';

const PAGE_STEP = 0x800;
const BLANK = 0x0720;

export class TextMode {
  glyphs = NO_GLYPHS;
  readonly #screen: Screen;
  readonly #ram: Ram;
  readonly #palette: Palette;
  #look: TextLook | undefined;

  constructor(screen: Screen, ram: Ram, palette: Palette) {
    this.#screen = screen;
    this.#ram = ram;
    this.#palette = palette;
  }

  get pageBytes(): number {
    const { columns, rows } = this.#screen;
    return PAGE_STEP * Math.ceil((2 * columns * rows) / PAGE_STEP);
  }

  get pageCount(): number {
    return Math.min(8, Math.floor(VIDEO_BYTES / this.pageBytes));
  }

  /** The same object until something changes, and nothing while all is standard. */
  get look(): TextLook | undefined {
    const [{ glyphs }, { colours }] = [this, this.#palette];
    const hasBrightPaper = !(this.#palette.attribute(MODE_CONTROL) & BLINKING);
    if (this.#look?.glyphs !== glyphs || this.#look.colours !== colours)
      this.#look = { glyphs, colours, hasBrightPaper };
    const isStandard =
      glyphs.size === 0 && !hasBrightPaper && colours.every((colour, at) => colour === PALETTE[at]);
    return isStandard ? undefined : this.#look;
  }

  /** The cells from `offset` bytes into video memory. */
  cellsAt(offset: number): Uint16Array {
    return new Uint16Array(this.#ram.bytes.buffer, VIDEO + offset, VIDEO_BYTES / 2);
  }

  /** The screen from `offset` bytes into video memory, without the cursor of the active page. */
  displayAt(offset: number): TextDisplay {
    const { columns, rows, codePage } = this.#screen;
    const cells = this.cellsAt(offset & (VIDEO_BYTES - 4));
    const state = { columns, rows, cells, codePage, cursorX: 0, cursorY: 0, look: this.look };
    return new TextDisplay({ ...state, cursor: 'hidden' });
  }

  clearAll(): void {
    this.cellsAt(0).fill(BLANK);
  }

  copyPage(from: number, to: number): void {
    const start = VIDEO + from * this.pageBytes;
    this.#ram.bytes.copyWithin(VIDEO + to * this.pageBytes, start, start + this.pageBytes);
  }

  /** `table` has `height` bytes for each glyph, from character `first` on. */
  loadGlyphs(first: number, height: number, table: Uint8Array): void {
    const layout = { first, height, stride: height };
    this.glyphs = withGlyphs(this.glyphs, this.#screen.rows, table, layout);
  }

  /** Shows the glyphs at $A000, or takes them back from there. */
  mapGlyphs(isMapped: boolean): void {
    const memory = this.#ram.bytes.subarray(GRAPHICS.start, GRAPHICS.start + GLYPH_MEMORY_BYTES);
    if (isMapped) storeGlyphs(this.glyphs, this.#screen.rows, memory);
    else this.glyphs = withGlyphs(NO_GLYPHS, this.#screen.rows, memory, {});
  }
}
