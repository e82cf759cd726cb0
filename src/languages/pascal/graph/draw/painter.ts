// Draws dots, lines and filled rows on a page, in the present styles and inside a box.

import type { Page } from '../../../../console/pc/video/page.ts';
import { type Box, contains, type Point } from './geometry.ts';
import { clipLine, traceLine } from './lines.ts';

export interface Pen {
  readonly colour: number;
  readonly style: number;
  readonly userPattern: number;
  readonly thickness: number;
  readonly xors: boolean;
}

export interface Fill {
  readonly colour: number;
  readonly style: number;
  readonly userPattern: readonly number[];
}

export const [USER_FILL, USER_LINE] = [12, 4];
const THICK = 3;

const LINE_PATTERNS = [0xffff, 0xcccc, 0xfc78, 0xf8f8];

/** Eight rows from the top, with the leftmost pixel in the high bit. */
const FILL_PATTERNS: readonly (readonly number[])[] = [
  [0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00],
  [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff],
  [0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00],
  [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80],
  [0xe0, 0xc1, 0x83, 0x07, 0x0e, 0x1c, 0x38, 0x70],
  [0xf0, 0x78, 0x3c, 0x1e, 0x0f, 0x87, 0xc3, 0xe1],
  [0xa5, 0xd2, 0x69, 0xb4, 0x5a, 0x2d, 0x96, 0x4b],
  [0xff, 0x88, 0x88, 0x88, 0xff, 0x88, 0x88, 0x88],
  [0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81],
  [0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33],
  [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00],
  [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
];

export class Painter {
  readonly page: Page;
  readonly clip: Box;
  readonly pen: Pen;
  readonly #fill: Fill;
  readonly #maxColour: number;

  constructor(page: Page, clip: Box, pen: Pen, fill: Fill, maxColour: number) {
    this.page = page;
    this.clip = clip;
    this.pen = pen;
    this.#fill = fill;
    this.#maxColour = maxColour;
  }

  get isThick(): boolean {
    return this.pen.thickness === THICK;
  }

  /** The same, but with solid lines. */
  solid(thickness: number): Painter {
    return new Painter(
      this.page,
      this.clip,
      { ...this.pen, style: 0, thickness },
      this.#fill,
      this.#maxColour,
    );
  }

  /** A pixel, whatever the write mode. */
  dot(x: number, y: number, colour: number = this.pen.colour): void {
    if (contains(this.clip, x, y)) this.page.set(x, y, colour);
  }

  line(from: Point, to: Point): void {
    this.#thinLine(from, to);
    if (!this.isThick) return;
    const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    for (const shift of [-1, 1]) {
      const [dx, dy] = isLevel ? [0, shift] : [shift, 0];
      this.#thinLine({ x: from.x + dx, y: from.y + dy }, { x: to.x + dx, y: to.y + dy });
    }
  }

  /** Patterns are anchored to the screen, and their gaps are painted in colour 0. */
  fillRow(left: number, right: number, y: number): void {
    const { page, clip } = this;
    const first = Math.max(left, clip.left);
    const last = Math.min(right, clip.right);
    if (first > last || y < clip.top || y > clip.bottom) return;
    const { colour } = this.#fill;
    const bits = this.#patternAt(y);
    if (bits === 0 || bits === 0xff) return page.fill(first, last, y, bits && colour);
    const row = new Uint8Array(last - first + 1);
    for (let x = first; x <= last; x++) if ((bits << (x & 7)) & 0x80) row[x - first] = colour;
    page.write(first, y, row);
  }

  /** Whether a pixel shows the fill already. A blank row of the pattern is no proof of that. */
  isFilled(x: number, y: number): boolean {
    const bits = this.#patternAt(y);
    return (
      bits !== 0 &&
      this.page.get(x, y) === ((bits << (x & 7)) & 0x80 ? this.#fill.colour & this.#maxColour : 0)
    );
  }

  #patternAt(y: number): number {
    const bits = (FILL_PATTERNS[this.#fill.style] ?? this.#fill.userPattern)[y & 7];
    // With four colours a row takes two bytes, which the CGA's driver swaps.
    return this.#maxColour === 3 ? ((bits << 4) | (bits >> 4)) & 0xff : bits;
  }

  #thinLine(from: Point, to: Point): void {
    const { page, clip } = this;
    const { colour, style, userPattern, xors } = this.pen;
    if (from.y === to.y && style === 0 && !xors) {
      const left = Math.max(Math.min(from.x, to.x), clip.left);
      const right = Math.min(Math.max(from.x, to.x), clip.right);
      if (contains(clip, left, to.y)) page.fill(left, right, to.y, colour);
      return;
    }
    const ends = clipLine(from, to, clip);
    if (!ends) return;
    traceLine(ends[0], ends[1], LINE_PATTERNS[style] ?? userPattern, (x, y) =>
      xors ? page.xor(x, y, colour) : page.set(x, y, colour),
    );
  }
}
