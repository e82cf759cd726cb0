// A 40×25 buffer to paint with half blocks and characters. It records what painted each cell last.

import type { Cell, Picture } from '../picture.ts';
import { bottom, type Box, COLUMNS, intersection, type Point, right, ROWS, SCREEN } from './box.ts';
import { withContrast } from './colour-maths.ts';

/** Below this contrast, a character is hard to read. */
export const MIN_TEXT_CONTRAST = 2.5;

export interface Pen {
  readonly ink: number;
  /** Without it, each character keeps the colour that was behind it. */
  readonly paper?: number;
}

export class CellBuffer<Owner> {
  readonly owners: Owner[];
  readonly #dots: Int32Array;
  readonly #glyphs: (Cell | undefined)[];

  constructor(colour: number, owner: Owner) {
    this.owners = Array.from({ length: COLUMNS * ROWS }, () => owner);
    this.#dots = new Int32Array(SCREEN.width * SCREEN.height).fill(colour);
    this.#glyphs = this.owners.map(() => undefined);
  }

  get picture(): Picture {
    const cells = this.#glyphs.map((glyph, index): Cell => {
      const upper = index + COLUMNS * Math.floor(index / COLUMNS);
      const [ink, paper] = [this.#dots[upper], this.#dots[upper + COLUMNS]];
      return glyph ?? { glyph: ink === paper ? ' ' : '▀', ink, paper };
    });
    return { columns: COLUMNS, rows: ROWS, cells };
  }

  fill(dots: Box, colour: number, owner: Owner): void {
    const box = intersection(dots, SCREEN);
    if (!box) return;
    for (let y = box.y; y < bottom(box); y++) {
      const cell = (y >> 1) * COLUMNS;
      this.#dots.fill(colour, y * COLUMNS + box.x, y * COLUMNS + right(box));
      this.#glyphs.fill(undefined, cell + box.x, cell + right(box));
      this.owners.fill(owner, cell + box.x, cell + right(box));
    }
  }

  /** Writes on the row that holds the dot `at`. */
  write(at: Point, glyphs: string, pen: Pen, owner: Owner): void {
    const row = at.y >> 1;
    if (row < 0 || row >= ROWS) return;
    for (let x = Math.max(0, at.x); x < Math.min(COLUMNS, at.x + glyphs.length); x++) {
      const paper = pen.paper ?? this.#dots[2 * row * COLUMNS + x];
      const ink = withContrast(pen.ink, paper, MIN_TEXT_CONTRAST);
      this.#glyphs[row * COLUMNS + x] = { glyph: glyphs[x - at.x], ink, paper };
      this.owners[row * COLUMNS + x] = owner;
    }
  }
}
