// BASIC's text on the screen, in text and graphics modes alike. All that a program prints comes here.

import type { Console } from '../../../console/cartridge.ts';
import type { TextDrawCall } from '../../../console/display/draw-observer.ts';
import type { Screen } from '../../../console/display/screen.ts';
import type { Pc } from '../../../console/pc/pc.ts';
import type { Dialect } from '../values/types.ts';
import { Device } from './device.ts';
import type { Output } from './output.ts';

interface ScreenState {
  /** The number that SCREEN was given. */
  mode: number;
  /** In text, 16 more blinks. */
  foreground: number;
  background: number;
  /** The rows that scroll, from 0. */
  top: number;
  bottom: number;
  /** VIEW PRINT has chosen them. */
  hasView: boolean;
  /** The last column has been written. The cursor moves on only when more is printed. */
  isRowFull: boolean;
  /** The rows that go on from the one above, which the Ok prompt reads as one line. */
  wrapped: readonly number[];
  showsKeys: boolean;
  /** QBasic keeps a cursor for each page. */
  cursors: readonly (readonly [x: number, y: number] | undefined)[];
}

const [BELL, TAB, LINE_FEED, HOME, FORM_FEED, RETURN] = [7, 9, 10, 11, 12, 13];
const [RIGHT, LEFT, UP, DOWN] = [28, 29, 30, 31];
const [SPACE, HARD_SPACE] = [32, 255];

const CHARACTER_COST = 120;
const ROW_COST = 100;
/** In a graphics mode, for each line of a glyph's height. */
const PIXEL_COST = { character: 25, row: 80 };

export class TextScreen extends Device<ScreenState> implements Output {
  readonly #console: Console;
  readonly #screen: Screen;
  readonly #video: Pc['video'];
  readonly #dialect: Dialect;
  readonly #spend: (work: number) => void;

  constructor(console: Console, { video }: Pc, dialect: Dialect, spend: (work: number) => void) {
    const colours = { foreground: 7, background: 0 };
    const rows = { top: 0, bottom: console.screen.rows - 2, hasView: false, isRowFull: false };
    super({ mode: 0, ...colours, ...rows, wrapped: [], showsKeys: false, cursors: [] });
    this.#console = console;
    this.#screen = console.screen;
    this.#video = video;
    this.#dialect = dialect;
    this.#spend = spend;
    console.screen.cursor = 'hidden';
  }

  get width(): number {
    return this.#screen.columns;
  }

  get column(): number {
    return this.state.isRowFull ? this.width : this.#screen.cursorX;
  }

  get row(): number {
    return this.#screen.cursorY;
  }

  get attribute(): number {
    const { foreground, background } = this.state;
    return (foreground & 15) | ((background & 7) << 4) | ((foreground & 16) << 3);
  }

  /** To be called when the video mode has changed. */
  startMode(mode: number, foreground: number): void {
    Object.assign(this.state, { mode, foreground, background: 0, wrapped: [], cursors: [] });
    this.#screen.cursor = 'hidden';
    this.setView();
    this.moveTo(0, 0);
  }

  /** Without rows, all but the last one scroll. */
  setView(top?: number, bottom?: number): void {
    this.state.hasView = top !== undefined;
    this.state.top = top ?? 0;
    this.state.bottom = bottom ?? this.#screen.rows - 2;
  }

  moveTo(column: number, row: number): void {
    this.#screen.cursorX = column;
    this.#screen.cursorY = row;
    this.state.isRowFull = false;
  }

  /** Blanks these rows, and puts the cursor at the top of the view. */
  clear(first: number, last: number): void {
    this.#startCall('clrScr', '');
    // GW-BASIC keeps the background, but not the colour of the text.
    const attribute = this.#dialect === 'gwbasic' ? (this.attribute & 0x70) | 7 : this.attribute;
    for (let row = first; row <= last; row++) this.blank(row, attribute);
    this.moveTo(0, this.state.top);
    this.#screen.observer?.callEnded();
  }

  blank(row: number, attribute: number = this.attribute): void {
    this.#screen.blankRow(row, 0, this.width - 1, this.#video.mode ? 0 : attribute);
    this.#spend(this.#rowCost);
    this.#unwrap(row);
  }

  /** Draws one character anywhere, and leaves the cursor alone. */
  put(column: number, row: number, code: number, attribute = this.attribute): void {
    if (this.#video.mode) {
      // GW-BASIC leaves the cell of this blank as it is.
      if (code === HARD_SPACE && this.#dialect === 'gwbasic') return;
      return this.#video.text.draw(column, row, code, this.state.foreground);
    }
    const cell = row * this.width + column;
    this.#screen.cells[cell] = (attribute << 8) | code;
    this.#screen.observer?.cellsWritten(cell, 1);
  }

  write(text: string): void {
    this.#spend((CHARACTER_COST + PIXEL_COST.character * this.#pixelLines) * text.length);
    this.#startCall('write', text);
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= SPACE || !this.#obey(code)) this.type(code);
    }
    this.#screen.observer?.callEnded();
  }

  /** Draws one character at the cursor, even a control character. */
  type(code: number): void {
    const screen = this.#screen;
    this.wrap();
    this.put(screen.cursorX, screen.cursorY, code);
    if (screen.cursorX < this.width - 1) screen.cursorX++;
    else this.state.isRowFull = true;
  }

  /** Leaves a row that is full. */
  wrap(): void {
    if (!this.state.isRowFull) return;
    this.#lineFeed();
    this.state.wrapped = [...this.state.wrapped, this.row];
  }

  newLine(): void {
    if (this.#dialect === 'gwbasic') this.wrap();
    this.#lineFeed();
  }

  /** Moves the cursor along the rows, within the view. */
  step(cells: number): void {
    const { width } = this;
    const cell = this.row * width + this.column + cells;
    const last = Math.max(this.state.bottom, this.row);
    if (cell >= this.state.top * width && cell < (last + 1) * width)
      this.moveTo(cell % width, Math.floor(cell / width));
  }

  get #pixelLines(): number {
    return this.#video.mode ? this.#video.text.glyphHeight : 0;
  }

  get #rowCost(): number {
    return ROW_COST + PIXEL_COST.row * this.#pixelLines;
  }

  #obey(code: number): boolean {
    if (code === RETURN || code === LINE_FEED) this.newLine();
    else if (code === BELL) this.#console.crt.writeBytes('\x07');
    else if (code === HOME) this.moveTo(0, this.state.top);
    else if (code === FORM_FEED) this.clear(this.state.top, this.state.bottom);
    else if (code === RIGHT || code === LEFT) this.step(code === RIGHT ? 1 : -1);
    else if (code === UP || code === DOWN) this.step(code === UP ? -this.width : this.width);
    else if (code !== TAB) return false;
    else for (let left = 8 - (this.column % 8); left > 0; left--) this.type(SPACE);
    return true;
  }

  #unwrap(row: number): void {
    const { wrapped } = this.state;
    if (wrapped.includes(row)) this.state.wrapped = wrapped.filter((each) => each !== row);
  }

  #lineFeed(): void {
    const { top, bottom, wrapped } = this.state;
    if (this.row < bottom) {
      this.#unwrap(this.row + 1);
      return this.moveTo(0, this.row + 1);
    }
    this.state.wrapped = wrapped.filter((row) => row > top && row <= bottom).map((row) => row - 1);
    for (let row = top; row < bottom; row++) this.#screen.copyRow(row + 1, row, 0, this.width - 1);
    this.#spend(this.#rowCost * (bottom - top));
    this.blank(bottom);
    this.moveTo(0, bottom);
  }

  #startCall(kind: TextDrawCall['kind'], bytes: string): void {
    const { observer, cursorX, cursorY } = this.#screen;
    observer?.callStarted({
      kind,
      bytes,
      x: cursorX + 1,
      y: cursorY + 1,
      attribute: this.attribute,
    });
  }
}
