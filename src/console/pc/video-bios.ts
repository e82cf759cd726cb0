// Interrupt $10 in text mode: the cursor, the cells under it, and scrolling.

import type { Console } from '../cartridge.ts';
import { CO80, Mono } from '../display/text-window.ts';
import type { Registers } from './registers.ts';

const UNDERLINE = 0x0607;
const HIDING_BIT = 0x20;
const VGA_COLOUR = 8;

const OWN_GLYPHS = {
  en: 'This program loads its own glyphs. It runs with the standard ones.',
  fr: 'Ce programme charge ses propres caractères. Il tourne avec les caractères standard.',
};

export class VideoBios {
  /** The cursor's first scan line in the high byte, and its last in the low one. */
  shape: number = UNDERLINE;
  hasNoticedGlyphs = false;
  readonly #console: Console;

  constructor(console: Console) {
    this.#console = console;
  }

  /** Returns false if the requested function is not implemented. */
  serve(registers: Registers): boolean {
    const { crt, screen } = this.#console;
    const [al, bl, dl, dh] = (['al', 'bl', 'dl', 'dh'] as const).map((name) => registers.get(name));
    const cell = screen.cursorY * screen.columns + screen.cursorX;
    const ah = registers.get('ah');
    if (ah === 0x00 && (al <= CO80 || al === Mono)) crt.textMode(al);
    else if (ah === 0x01) this.#setShape(registers.get('cx'));
    else if (ah === 0x02) this.#moveCursor(dl, dh);
    else if (ah === 0x03) registers.set({ cx: this.shape, dl: screen.cursorX, dh: screen.cursorY });
    else if (ah === 0x06 || ah === 0x07) this.#scroll(registers, ah === 0x06 ? 1 : -1);
    else if (ah === 0x08) registers.set({ ax: screen.cells[cell] });
    else if (ah === 0x09 || ah === 0x0a) {
      const end = Math.min(cell + registers.get('cx'), screen.columns * screen.rows);
      for (let at = cell; at < end; at++) {
        screen.cells[at] = (ah === 0x09 ? bl << 8 : screen.cells[at] & 0xff00) | al;
      }
    } else if (ah === 0x0e) crt.writeBytes(String.fromCharCode(al));
    else if (ah === 0x0f) registers.set({ al: crt.lastMode, ah: screen.columns, bh: 0 });
    else if (ah === 0x11 && (al === 0x00 || al === 0x10)) this.#noticeGlyphs();
    else if (ah === 0x11 && al === 0x30)
      registers.set({ cx: 400 / screen.rows, dl: screen.rows - 1 });
    else if (ah === 0x1a && al === 0) registers.set({ al: ah, bx: VGA_COLOUR });
    else return false;
    return true;
  }

  #setShape(shape: number): void {
    const [first, last] = [shape >> 8, shape & 0x1f];
    const isHidden = (first & HIDING_BIT) !== 0 || first > last;
    this.shape = shape;
    this.#console.screen.cursor = isHidden ? 'hidden' : last - first > 3 ? 'block' : 'underline';
  }

  #moveCursor(column: number, row: number): void {
    const { screen } = this.#console;
    screen.cursorX = Math.min(column, screen.columns - 1);
    screen.cursorY = Math.min(row, screen.rows - 1);
  }

  /** Scrolls by AL rows, upwards if `direction` is 1. An AL of 0 clears the whole rectangle. */
  #scroll(registers: Registers, direction: 1 | -1): void {
    const { screen } = this.#console;
    const [left, top] = [registers.get('cl'), registers.get('ch')];
    const right = Math.min(registers.get('dl'), screen.columns - 1);
    const bottom = Math.min(registers.get('dh'), screen.rows - 1);
    const distance = direction * (registers.get('al') || screen.rows);
    for (let row = direction > 0 ? top : bottom; row >= top && row <= bottom; row += direction) {
      const source = row + distance;
      if (source >= top && source <= bottom) screen.copyRow(source, row, left, right);
      else screen.blankRow(row, left, right, registers.get('bh'));
    }
  }

  #noticeGlyphs(): void {
    if (!this.hasNoticedGlyphs) this.#console.host.notice(OWN_GLYPHS);
    this.hasNoticedGlyphs = true;
  }
}
