// Interrupt $10: modes, pages, the cursor, characters, pixels and scrolling.

import type { Console } from '../../cartridge.ts';
import { CO80, Mono } from '../../display/text-window.ts';
import type { Ram } from '../ram.ts';
import type { Registers } from '../registers.ts';
import { cursorOfShape } from './cursor-shape.ts';
import { serveFonts } from './font-bios.ts';
import { servePalette } from './palette-bios.ts';
import type { Video } from './video.ts';

const UNDERLINE = 0x0607;
const VGA_COLOUR = 8;
const XOR = 0x80;
/** Asks to keep video memory. It is cleared all the same. */
const KEEP_MEMORY = 0x80;
const [BELL, BACKSPACE, LINE_FEED, RETURN] = [7, 8, 10, 13];

export class VideoBios {
  /** The cursor's first scan line in the high byte, and its last in the low one. */
  shape: number = UNDERLINE;
  /** Many programs that use one page leave BH unset, so it counts only once a page is chosen. */
  usesPages = false;
  readonly #console: Console;
  readonly #ram: Ram;
  readonly #video: Video;

  constructor(console: Console, ram: Ram, video: Video) {
    this.#console = console;
    this.#ram = ram;
    this.#video = video;
  }

  get modeNumber(): number {
    return this.#video.mode?.number ?? this.#console.crt.lastMode;
  }

  /** Returns false if the requested function is not implemented. */
  serve(registers: Registers): boolean {
    const [{ screen }, video] = [this.#console, this.#video];
    const [ah, al, bl] = (['ah', 'al', 'bl'] as const).map((name) => registers.get(name));
    if (ah === 0x00) return this.#setMode(al & ~KEEP_MEMORY);
    if (ah === 0x0b || ah === 0x10) return servePalette(video, this.#ram, registers);
    if (ah === 0x11) return serveFonts(video, screen, this.#ram, registers);
    if (ah === 0x01) this.#setShape(registers.get('cx'));
    else if (ah === 0x02) this.#moveCursor(registers.get('dl'), registers.get('dh'));
    else if (ah === 0x03) registers.set({ cx: this.shape, dl: screen.cursorX, dh: screen.cursorY });
    else if (ah === 0x05) [video.visiblePage, this.usesPages] = [al, true];
    else if (ah === 0x06 || ah === 0x07) this.#scrollWindow(registers, ah === 0x06 ? 1 : -1);
    else if (ah === 0x0e) this.#teletype(al, bl);
    else if (ah === 0x0f)
      registers.set({ al: this.modeNumber, ah: screen.columns, bh: video.visiblePage });
    else if (ah === 0x12 && bl === 0x10) registers.set({ bx: 3, cx: 9 });
    // The other settings of this function change nothing that shows here.
    else if (ah === 0x12) registers.set({ al: ah });
    else if (ah === 0x1a && al === 0) registers.set({ al: ah, bx: VGA_COLOUR });
    // VESA: the registers stay as they are, which tells that the card is a plain VGA.
    else if (ah !== 0x4f) return this.#serveOnPage(registers);
    return true;
  }

  #serveOnPage(registers: Registers): boolean {
    const video = this.#video;
    const [{ activePage }, ah] = [video, registers.get('ah')];
    if (this.usesPages) video.activePage = registers.get('bh');
    if (ah === 0x08) registers.set({ ax: this.#cellAtCursor() });
    else if (ah === 0x09 || ah === 0x0a)
      this.#repeat(registers.get('al'), registers.get('bl'), registers.get('cx'), ah === 0x09);
    else if (ah === 0x0c || ah === 0x0d) this.#pixel(registers, ah === 0x0c);
    else if (ah === 0x13) this.#writeString(registers);
    video.activePage = activePage;
    return [0x08, 0x09, 0x0a, 0x0c, 0x0d, 0x13].includes(ah);
  }

  #setMode(mode: number): boolean {
    if (mode > CO80 && mode !== Mono) return this.#video.setMode(mode);
    this.#console.crt.textMode(mode);
    return true;
  }

  #setShape(shape: number): void {
    this.shape = shape;
    this.#console.screen.cursor = cursorOfShape(shape >> 8, shape & 0xff);
  }

  #moveCursor(column: number, row: number): void {
    const { screen } = this.#console;
    screen.cursorX = Math.min(column, screen.columns - 1);
    screen.cursorY = Math.min(row, screen.rows - 1);
  }

  #cellAtCursor(): number {
    const { cells, columns, cursorX, cursorY } = this.#console.screen;
    const { mode, text } = this.#video;
    return mode ? text.codeAt(cursorX, cursorY) : cells[cursorY * columns + cursorX];
  }

  #repeat(code: number, attribute: number, count: number, setsAttribute: boolean): void {
    const { cells, columns, rows, cursorX, cursorY } = this.#console.screen;
    const { mode, text } = this.#video;
    const first = cursorY * columns + cursorX;
    for (let at = first; at < Math.min(first + count, columns * rows); at++) {
      if (mode) text.draw(at % columns, Math.floor(at / columns), code, attribute);
      else cells[at] = (setsAttribute ? attribute << 8 : cells[at] & 0xff00) | code;
    }
  }

  #pixel(registers: Registers, isWrite: boolean): void {
    if (!this.#video.mode) return;
    const { page, mode } = this.#video;
    const [x, y, colour] = (['cx', 'dx', 'al'] as const).map((name) => registers.get(name));
    if (!isWrite) registers.set({ al: page.get(x, y) });
    else if (colour & XOR && mode.colours < 256) page.xor(x, y, colour);
    else page.set(x, y, colour);
  }

  #teletype(code: number, colour: number): void {
    if (this.#video.mode) this.#type(code, colour);
    else this.#console.crt.writeBytes(String.fromCharCode(code));
  }

  /** Writes on the whole screen, whatever Crt's window is. */
  #type(code: number, attribute: number): void {
    const { crt, screen } = this.#console;
    if (code === BELL) crt.writeBytes(String.fromCharCode(code));
    else if (code === BACKSPACE) screen.cursorX = Math.max(0, screen.cursorX - 1);
    else if (code === RETURN) screen.cursorX = 0;
    else if (code === LINE_FEED) screen.cursorY++;
    else {
      this.#repeat(code, attribute, 1, true);
      if (++screen.cursorX >= screen.columns) this.#moveCursorToNextRow();
    }
    if (screen.cursorY < screen.rows) return;
    screen.cursorY = screen.rows - 1;
    this.#scroll([0, 0, screen.columns - 1, screen.rows - 1], 1, this.#video.mode ? 0 : attribute);
  }

  #moveCursorToNextRow(): void {
    const { screen } = this.#console;
    screen.cursorX = 0;
    screen.cursorY++;
  }

  /** Bit 0 of AL moves the cursor. With bit 1, each character is followed by its attribute. */
  #writeString(registers: Registers): void {
    const [{ screen }, { bytes }] = [this.#console, this.#ram];
    const [{ cursorX, cursorY }, options] = [screen, registers.get('al')];
    const step = options & 2 ? 2 : 1;
    const start = registers.addressIn('es', 'bp');
    this.#moveCursor(registers.get('dl'), registers.get('dh'));
    for (let at = start; at < start + step * registers.get('cx'); at += step)
      this.#type(bytes[at], step === 2 ? bytes[at + 1] : registers.get('bl'));
    if (!(options & 1)) this.#moveCursor(cursorX, cursorY);
  }

  /** Scrolls by AL rows, upwards if `direction` is 1. An AL of 0 clears the whole rectangle. */
  #scrollWindow(registers: Registers, direction: 1 | -1): void {
    const { columns, rows } = this.#console.screen;
    const right = Math.min(registers.get('dl'), columns - 1);
    const bottom = Math.min(registers.get('dh'), rows - 1);
    const edges = [registers.get('cl'), registers.get('ch'), right, bottom];
    this.#scroll(edges, direction * (registers.get('al') || rows), registers.get('bh'));
  }

  #scroll([left, top, right, bottom]: number[], distance: number, blank: number): void {
    const { screen } = this.#console;
    const direction = Math.sign(distance);
    for (let row = direction > 0 ? top : bottom; row >= top && row <= bottom; row += direction) {
      const source = row + distance;
      if (source >= top && source <= bottom) screen.copyRow(source, row, left, right);
      else screen.blankRow(row, left, right, blank);
    }
  }
}
