// Video memory, laid out as at $B800:0: a character byte and an attribute byte for each cell.

import { type CodePage, CP437 } from '../text/cp437.ts';
import type { Adapter } from './adapter.ts';
import type { DrawObserver } from './draw-observer.ts';
import type { MouseCursor } from './mouse-cursor.ts';
import type { ScreenState, TextLook } from './screen-state.ts';

export type { ScreenState };

export const VIDEO_BYTES = 0x8000;

const SPACE = 32;

export class Screen {
  columns = 80;
  rows = 25;
  /** @internal */
  cells: Uint16Array = new Uint16Array(VIDEO_BYTES / 2);
  /** @internal */
  cursorX = 0;
  /** @internal */
  cursorY = 0;
  /** @internal */
  cursor: ScreenState['cursor'] = 'underline';
  /** @internal */
  codePage: CodePage = CP437;
  /** @internal */
  observer: DrawObserver | undefined;
  /** A listing's video card. @internal */
  adapter: Adapter | undefined;
  /** @internal */
  mouseCursor: MouseCursor | undefined;

  /** @internal */
  get look(): TextLook | undefined {
    return this.adapter?.look;
  }

  /**
   * Copies all of video memory but the zeros at its end, which are most of it.
   * @internal
   */
  snapshot(): ScreenState {
    const { columns, rows, cells, cursorX, cursorY, cursor, codePage } = this;
    let end = cells.length;
    while (end > columns * rows && cells[end - 1] === 0) end--;
    return { columns, rows, cells: cells.slice(0, end), cursorX, cursorY, cursor, codePage };
  }

  /**
   * Writes in place, since video memory may be part of a program's address space.
   * @internal
   */
  restore({ cells, ...rest }: ScreenState): void {
    Object.assign(this, rest);
    this.cells.set(cells);
    this.cells.fill(0, cells.length);
  }

  /**
   * Moves video memory into a program's address space, at an offset that is a multiple of 4.
   * @internal
   */
  moveTo(memory: ArrayBuffer, offset: number): void {
    const cells = new Uint16Array(memory, offset, VIDEO_BYTES / 2);
    cells.set(this.cells);
    this.cells = cells;
  }

  /**
   * Pokes text at (x, y), counted from (1, 1) and clipped to the screen. Unlike Write it knows no
   * window, cursor or control character, and the last cell does not scroll.
   */
  put(x: number, y: number, text: string, attribute: number): void {
    if (y < 1 || y > this.rows) return;
    const bytes = this.codePage.toBytes(text);
    const start = (y - 1) * this.columns + x - 1;
    const length = Math.min(bytes.length, this.columns - x + 1);
    for (let index = Math.max(0, 1 - x); index < length; index++) {
      this.cells[start + index] = (attribute << 8) | bytes.charCodeAt(index);
    }
  }

  /** @internal */
  clear(attribute: number): void {
    this.cells.fill((attribute << 8) | SPACE, 0, this.columns * this.rows);
    this.observer?.cellsWritten(0, this.columns * this.rows);
  }

  /** Fills columns `left` to `right` of a row with spaces; all three count from 0. @internal */
  blankRow(row: number, left: number, right: number, attribute: number): void {
    const pixels = this.adapter?.pixelCells;
    if (pixels) return pixels.blankRow(row, left, right, attribute);
    const start = row * this.columns;
    this.cells.fill((attribute << 8) | SPACE, start + left, start + right + 1);
    this.observer?.cellsWritten(start + left, right - left + 1);
  }

  /** @internal */
  copyRow(from: number, to: number, left: number, right: number): void {
    const pixels = this.adapter?.pixelCells;
    if (pixels) return pixels.copyRow(from, to, left, right);
    const start = from * this.columns;
    const target = to * this.columns + left;
    this.cells.copyWithin(target, start + left, start + right + 1);
    this.observer?.cellsCopied(start + left, target, right - left + 1);
  }
}
