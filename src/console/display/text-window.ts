// The output half of Turbo Pascal's Crt unit: a window on the screen, its cursor and its colours.

import { Blink, LightGray } from './colours.ts';
import type { TextDrawCall } from './draw-observer.ts';
import type { Screen } from './screen.ts';

export const BW40 = 0;
export const CO40 = 1;
export const BW80 = 2;
export const CO80 = 3;
export const Mono = 7;
export const Font8x8 = 256;

export type Writable = string | number | boolean;

const BELL = 7;
const BACKSPACE = 8;
const LINE_FEED = 10;
const RETURN = 13;

const textOf = (value: Writable): string =>
  typeof value === 'boolean' ? String(value).toUpperCase() : String(value);

/** Write's `value:width` and `value:width:decimals`. */
export function field(value: Writable, width: number, decimals?: number): string {
  const fixed = typeof value === 'number' && decimals !== undefined;
  return (fixed ? value.toFixed(decimals) : textOf(value)).padStart(width);
}

export class TextWindow {
  textAttr: number = LightGray;
  lastMode: number = CO80;
  readonly #screen: Screen;
  readonly #ring: () => void;
  #left = 0;
  #top = 0;
  #right = 0;
  #bottom = 0;

  /** @internal */
  constructor(screen: Screen, ring: () => void) {
    this.#screen = screen;
    this.#ring = ring;
    this.textMode(CO80);
  }

  /** The window's corners count from 0, with the row in the high byte. */
  get windMin(): number {
    return (this.#top << 8) | this.#left;
  }

  set windMin(corner: number) {
    this.#left = corner & 0xff;
    this.#top = (corner >> 8) & 0xff;
  }

  get windMax(): number {
    return (this.#bottom << 8) | this.#right;
  }

  set windMax(corner: number) {
    this.#right = corner & 0xff;
    this.#bottom = (corner >> 8) & 0xff;
  }

  textMode(mode: number): void {
    const screen = this.#screen;
    this.#startCall('textMode');
    screen.adapter?.reset();
    this.lastMode = mode;
    screen.columns = (mode & 0xff) <= CO40 ? 40 : 80;
    screen.rows = mode & Font8x8 ? 50 : 25;
    screen.cursor = 'underline';
    this.textAttr = LightGray;
    this.#setWindow(0, 0, screen.columns - 1, screen.rows - 1);
    screen.clear(this.textAttr);
    screen.observer?.callEnded();
  }

  window(x1: number, y1: number, x2: number, y2: number): void {
    this.#screen.observer?.settingChanged('position');
    const [left, top, right, bottom] = [x1, y1, x2, y2].map((edge) => (edge & 0xff) - 1);
    if (left < 0 || top < 0 || left > right || top > bottom) return;
    if (right >= this.#screen.columns || bottom >= this.#screen.rows) return;
    this.#setWindow(left, top, right, bottom);
  }

  gotoXY(x: number, y: number): void {
    this.#screen.observer?.settingChanged('position');
    const column = this.#left + (x & 0xff) - 1;
    const row = this.#top + (y & 0xff) - 1;
    if (column < this.#left || column > this.#right) return;
    if (row < this.#top || row > this.#bottom) return;
    this.#screen.cursorX = column;
    this.#screen.cursorY = row;
  }

  whereX(): number {
    return (this.#screen.cursorX - this.#left + 1) & 0xff;
  }

  whereY(): number {
    return (this.#screen.cursorY - this.#top + 1) & 0xff;
  }

  cursorOff(): void {
    this.#screen.cursor = 'hidden';
  }

  cursorOn(): void {
    this.#screen.cursor = 'underline';
  }

  textColor(colour: number): void {
    this.textAttr = (this.textAttr & 0x70) | (colour & 15) | (colour & 0xf0 ? Blink : 0);
    this.#screen.observer?.settingChanged('ink');
  }

  textBackground(colour: number): void {
    this.textAttr = (this.textAttr & 0x8f) | ((colour & 7) << 4);
    this.#screen.observer?.settingChanged('paper');
  }

  highVideo(): void {
    this.textAttr |= 8;
    this.#screen.observer?.settingChanged('ink');
  }

  lowVideo(): void {
    this.textAttr &= ~8;
    this.#screen.observer?.settingChanged('ink');
  }

  normVideo(): void {
    this.textAttr = LightGray;
    this.#screen.observer?.settingChanged('ink');
    this.#screen.observer?.settingChanged('paper');
  }

  clrScr(): void {
    this.#startCall('clrScr');
    for (let row = this.#top; row <= this.#bottom; row++) this.#blank(row, this.#left);
    this.#home();
    this.#screen.observer?.callEnded();
  }

  clrEol(): void {
    this.#startCall('clrEol');
    this.#blank(this.#screen.cursorY, this.#screen.cursorX);
    this.#screen.observer?.callEnded();
  }

  insLine(): void {
    const screen = this.#screen;
    this.#startCall('insLine');
    for (let row = this.#bottom; row > screen.cursorY; row--) {
      screen.copyRow(row - 1, row, this.#left, this.#right);
    }
    this.#blank(screen.cursorY, this.#left);
    screen.observer?.callEnded();
  }

  delLine(): void {
    this.#startCall('delLine');
    this.#scrollUpFrom(this.#screen.cursorY);
    this.#screen.observer?.callEnded();
  }

  write(...values: Writable[]): void {
    let text = '';
    for (const value of values) text += textOf(value);
    this.writeBytes(this.#screen.codePage.toBytes(text));
  }

  writeLn(...values: Writable[]): void {
    this.write(...values, '\r\n');
  }

  /** All output comes through here, as a byte string (see cp437.ts). @internal */
  writeBytes(bytes: string): void {
    const screen = this.#screen;
    const { observer } = screen;
    const pixels = screen.adapter?.pixelCells;
    this.#startCall('write', bytes);
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes.charCodeAt(index);
      if (byte === BELL) this.#ring();
      else if (byte === BACKSPACE) screen.cursorX -= screen.cursorX > this.#left ? 1 : 0;
      else if (byte === LINE_FEED) this.#lineFeed();
      else if (byte === RETURN) screen.cursorX = this.#left;
      else {
        const cell = screen.cursorY * screen.columns + screen.cursorX;
        if (pixels) pixels.write(byte, this.textAttr);
        else screen.cells[cell] = (this.textAttr << 8) | byte;
        observer?.cellsWritten(cell, 1);
        if (++screen.cursorX > this.#right) {
          screen.cursorX = this.#left;
          this.#lineFeed();
        }
      }
    }
    observer?.callEnded();
  }

  #startCall(kind: TextDrawCall['kind'], bytes = ''): void {
    const { observer, cursorX, cursorY } = this.#screen;
    const attribute = this.textAttr;
    observer?.callStarted({ kind, bytes, x: cursorX + 1, y: cursorY + 1, attribute });
  }

  #setWindow(left: number, top: number, right: number, bottom: number): void {
    this.#left = left;
    this.#top = top;
    this.#right = right;
    this.#bottom = bottom;
    this.#home();
  }

  #home(): void {
    this.#screen.cursorX = this.#left;
    this.#screen.cursorY = this.#top;
  }

  #blank(row: number, from: number): void {
    const paper = this.#screen.adapter?.pixelCells?.paperOf(this.textAttr);
    this.#screen.blankRow(row, from, this.#right, paper ?? this.textAttr);
  }

  #lineFeed(): void {
    if (this.#screen.cursorY < this.#bottom) this.#screen.cursorY++;
    else this.#scrollUpFrom(this.#top);
  }

  #scrollUpFrom(top: number): void {
    for (let row = top; row < this.#bottom; row++) {
      this.#screen.copyRow(row + 1, row, this.#left, this.#right);
    }
    this.#blank(this.#bottom, this.#left);
  }
}
