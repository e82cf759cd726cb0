// Text in a graphics mode, drawn as the BIOS draws it. Cells count from (0, 0).

import type { PixelCells } from '../../display/adapter.ts';
import type { Screen } from '../../display/screen.ts';
import { biosFont } from './fonts.ts';
import type { GlyphHeight, GraphicsMode } from './modes.ts';
import type { Page } from './page.ts';

const WIDTH = 8;
const XOR = 0x80;

/** What is drawn on. */
interface Target {
  readonly mode: GraphicsMode | undefined;
  readonly page: Page;
  /** Whether Write goes straight to text memory, where a graphics mode does not show it. */
  readonly writesDirectly: boolean;
  readonly directVideo: number | undefined;
}

export class GraphicsText implements PixelCells {
  /** The 256 glyphs. A program's own replace the whole array, so snapshots can share it. */
  font = biosFont(8);
  readonly #screen: Screen;
  readonly #target: Target;
  readonly #dots = new Uint8Array(WIDTH);

  constructor(screen: Screen, target: Target) {
    this.#screen = screen;
    this.#target = target;
  }

  get glyphHeight(): number {
    return this.font.length / 256;
  }

  setGlyphHeight(height: GlyphHeight): void {
    this.setFont(biosFont(height));
  }

  /** Gives the screen as many rows as fit. */
  setFont(font: Uint8Array): void {
    const { width, height } = this.#target.page;
    this.font = font;
    this.#screen.columns = width / WIDTH;
    this.#screen.rows = Math.floor(height / this.glyphHeight);
  }

  /** Paints the whole cell. With fewer than 256 colours, adding 128 XORs the glyph instead. */
  draw(column: number, row: number, code: number, colour: number, paper = 0): void {
    const [{ page, mode }, dots, height] = [this.#target, this.#dots, this.glyphHeight];
    const xors = (colour & XOR) !== 0 && mode?.colours !== 256;
    for (let line = 0; line < height; line++) {
      const [bits, y] = [this.font[code * height + line], row * height + line];
      if (xors) page.read(column * WIDTH, y, dots);
      else dots.fill(paper);
      for (let x = 0; x < WIDTH; x++)
        if ((bits << x) & 0x80) dots[x] = xors ? dots[x] ^ colour : colour;
      page.write(column * WIDTH, y, dots);
    }
  }

  /** The first character whose glyph the cell shows on colour 0, or else 0. */
  codeAt(column: number, row: number): number {
    const height = this.glyphHeight;
    const lines = Array.from({ length: height }, (_, line) => {
      this.#target.page.read(column * WIDTH, row * height + line, this.#dots);
      return this.#dots.reduce((bits, dot) => (bits << 1) | (dot ? 1 : 0), 0);
    });
    for (let code = 0; code < 256; code++)
      if (lines.every((bits, line) => bits === this.font[code * height + line])) return code;
    return 0;
  }

  write(code: number, attribute: number): void {
    const { cursorX, cursorY } = this.#screen;
    if (!this.#target.writesDirectly) this.draw(cursorX, cursorY, code, attribute);
  }

  /** Crt hands its attribute to the BIOS, which takes it for a colour. DOS leaves colour 0. */
  paperOf(attribute: number): number {
    return this.#target.directVideo === undefined ? 0 : attribute;
  }

  blankRow(row: number, left: number, right: number, colour: number): void {
    const height = this.glyphHeight;
    for (let y = row * height; y < (row + 1) * height; y++)
      this.#target.page.fill(left * WIDTH, (right + 1) * WIDTH - 1, y, colour);
  }

  copyRow(from: number, to: number, left: number, right: number): void {
    const [{ page }, height] = [this.#target, this.glyphHeight];
    const pixels = new Uint8Array(Math.max(0, right + 1 - left) * WIDTH);
    for (let line = 0; line < height; line++) {
      page.read(left * WIDTH, from * height + line, pixels);
      page.write(left * WIDTH, to * height + line, pixels);
    }
  }
}
