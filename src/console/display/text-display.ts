// The text screen as a display. The cursor is no part of a frame, so a copy has none.

import type { ScreenState } from './screen-state.ts';
import type { BaseDisplay, TraceFields } from './base-display.ts';
import { mix } from './hash.ts';

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export class TextDisplay implements BaseDisplay {
  readonly kind = 'text';
  readonly hasPixels = false;
  readonly screen: ScreenState;
  #cells: Uint16Array | undefined;
  #pairs: Int32Array = new Int32Array(0);

  constructor(screen: ScreenState) {
    this.screen = screen;
  }

  get width(): number {
    return this.screen.columns;
  }

  get height(): number {
    return this.screen.rows;
  }

  equals(other: BaseDisplay): boolean {
    if (!this.#hasSizeOf(other)) return false;
    const ours = this.#visiblePairs();
    const theirs = other.#visiblePairs();
    const { length } = ours;
    let index = 0;
    while (index < length && ours[index] === theirs[index]) index++;
    return index === length;
  }

  copy(spare?: BaseDisplay): TextDisplay {
    if (spare && this.#hasSizeOf(spare) && spare.screen.codePage === this.screen.codePage) {
      spare.#visiblePairs().set(this.#visiblePairs());
      return spare;
    }
    const { columns, rows, codePage } = this.screen;
    const cells = this.screen.cells.slice(0, columns * rows);
    return new TextDisplay({
      columns,
      rows,
      cells,
      cursorX: 0,
      cursorY: 0,
      cursor: 'hidden',
      codePage,
    });
  }

  /** Keeps four independent sums, which the processor can compute in parallel. */
  checksum(sum: number): number {
    const pairs = this.#visiblePairs();
    let a = 1;
    let b = 2;
    let c = 3;
    let d = 4;
    for (let index = 0; index < pairs.length; index += 4) {
      a = mix(a, pairs[index]);
      b = mix(b, pairs[index + 1]);
      c = mix(c, pairs[index + 2]);
      d = mix(d, pairs[index + 3]);
    }
    return mix(mix(mix(mix(mix(sum, this.width), a), b), c), d);
  }

  trace(): TraceFields {
    const { columns, rows, cells } = this.screen;
    const attr = Array.from({ length: rows }, (_, row) => {
      let digits = '';
      for (let at = row * columns; at < (row + 1) * columns; at++) digits += HEX[cells[at] >> 8];
      return digits;
    });
    return { attr };
  }

  #hasSizeOf(other: BaseDisplay): other is TextDisplay {
    return other.kind === this.kind && other.width === this.width && other.height === this.height;
  }

  /**
   * The visible cells, two to a number. The view is kept until the mode changes or memory moves.
   */
  #visiblePairs(): Int32Array {
    const { cells, columns, rows } = this.screen;
    const length = (columns * rows) / 2;
    if (cells !== this.#cells || length !== this.#pairs.length) {
      this.#cells = cells;
      this.#pairs = new Int32Array(cells.buffer, cells.byteOffset, length);
    }
    return this.#pairs;
  }
}
