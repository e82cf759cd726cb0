// The PC's video card, a VGA: its mode, its pages, and its memory as a program reaches it.

import type { Console } from '../../cartridge.ts';
import type { Adapter, PixelCells } from '../../display/adapter.ts';
import type { BitmapDisplay } from '../../display/bitmap-display.ts';
import { type Screen, VIDEO_BYTES } from '../../display/screen.ts';
import type { TextLook } from '../../display/screen-state.ts';
import type { TextDisplay } from '../../display/text-display.ts';
import { CO40, CO80, Font8x8 } from '../../display/text-window.ts';
import { GRAPHICS, VIDEO } from '../addresses.ts';
import type { Pages, Ram } from '../ram.ts';
import { biosFont } from './fonts.ts';
import { GraphicsScreen } from './graphics-screen.ts';
import { GraphicsText } from './graphics-text.ts';
import { GRAPHICS_MODES, type GraphicsMode } from './modes.ts';
import type { Page } from './page.ts';
import { Palette, type PaletteSnapshot } from './palette.ts';
import { NO_GLYPHS, type OwnGlyphs } from './text-glyphs.ts';
import { TextMode } from './text-mode.ts';
import { VideoRegisters } from './video-registers.ts';

/** Where every PC's BIOS has the first 128 glyphs of 8×8, and programs come to read them. */
const ROM_FONT = 0xffa6e;

/** Drawing this many pixels, and summing them, takes about as long as a tick in text mode. */
const PIXELS_PER_TICK = 6000;

export interface VideoSnapshot {
  readonly mode: GraphicsMode | undefined;
  /** The card's own memory. */
  readonly pages: Pages;
  readonly latches: number;
  readonly registers: Uint8Array;
  readonly palette: PaletteSnapshot;
  readonly activePage: number;
  readonly activeOffset: number;
  readonly font: Uint8Array;
  readonly glyphs: OwnGlyphs;
}

export class Video implements Adapter {
  readonly registers = new VideoRegisters();
  readonly palette = new Palette();
  /** Text in the graphics modes. */
  readonly text: GraphicsText;
  readonly textMode: TextMode;
  graphics: GraphicsScreen | undefined;
  /** The address of Crt's DirectVideo, if the program uses that unit. */
  directVideo: number | undefined;
  work = 0;
  readonly #console: Console;
  readonly #screen: Screen;
  readonly #ram: Ram;
  #activePage = 0;
  #shown: BitmapDisplay | undefined;

  constructor(console: Console, ram: Ram) {
    const { screen } = console;
    this.#console = console;
    this.#screen = screen;
    this.#ram = ram;
    this.text = new GraphicsText(screen, this);
    this.textMode = new TextMode(screen, ram, this.palette);
    screen.moveTo(ram.bytes.buffer, VIDEO);
    screen.adapter = this;
    ram.bytes.set(biosFont(8).subarray(0, 128 * 8), ROM_FONT);
    this.reset();
  }

  /** There is none in text mode. */
  get mode(): GraphicsMode | undefined {
    return this.graphics?.mode;
  }

  /** The active page of a graphics mode. */
  get page(): Page {
    if (!this.graphics) throw new Error('Text mode has no pixels.');
    return this.graphics.pages[this.#activePage];
  }

  get pageCount(): number {
    return this.mode?.pages ?? this.textMode.pageCount;
  }

  /** The page that is drawn on. One that the mode lacks is ignored. */
  get activePage(): number {
    return this.#activePage;
  }

  set activePage(page: number) {
    if (!this.#hasPage(page)) return;
    this.#activePage = page;
    const offset = this.graphics ? 0 : page * this.textMode.pageBytes;
    this.#screen.cells = this.textMode.cellsAt(offset);
  }

  get visiblePage(): number {
    return Math.floor(this.registers.start / this.#pageSize);
  }

  set visiblePage(page: number) {
    if (this.#hasPage(page)) this.registers.start = page * this.#pageSize;
  }

  get display(): BitmapDisplay | TextDisplay | undefined {
    if (this.graphics) return this.#counted(this.graphics.display(this.palette));
    const offset = 2 * this.registers.start;
    return offset === this.#activeOffset ? undefined : this.textMode.displayAt(offset);
  }

  get look(): TextLook | undefined {
    return this.graphics ? undefined : this.textMode.look;
  }

  get pixelCells(): PixelCells | undefined {
    return this.graphics && this.text;
  }

  get writesDirectly(): boolean {
    return this.directVideo !== undefined && this.#ram.bytes[this.directVideo] !== 0;
  }

  /** Sets a graphics mode by its BIOS number. Returns false if there is no such mode. */
  setMode(number: number): boolean {
    const { crt, screen } = this.#console;
    const mode = GRAPHICS_MODES.get(number);
    if (!mode) return false;
    this.#ram.bytes.fill(0, GRAPHICS.start, VIDEO + VIDEO_BYTES);
    this.#enter(mode);
    this.text.setGlyphHeight(mode.glyphHeight);
    // Crt does not learn of the new mode, and keeps its window.
    if (this.directVideo === undefined) crt.window(1, 1, screen.columns, screen.rows);
    screen.cursorX = screen.cursorY = 0;
    return true;
  }

  /** Clears every page. Unlike Crt's TextMode, it keeps TextAttr. */
  setTextMode(columns: number, rows: number): void {
    const { crt } = this.#console;
    const { textAttr } = crt;
    crt.textMode((columns === 40 ? CO40 : CO80) | (rows > 25 ? Font8x8 : 0));
    crt.textAttr = textAttr;
    this.textMode.clearAll();
    this.setTextRows(rows);
  }

  setTextRows(rows: number): void {
    const { crt, screen } = this.#console;
    screen.rows = rows;
    crt.window(1, 1, screen.columns, rows);
  }

  reset(): void {
    if (this.graphics) this.textMode.clearAll();
    this.#enter(undefined);
  }

  copyPage(from: number, to: number): void {
    if (this.#hasPage(from) && this.#hasPage(to))
      (this.graphics ?? this.textMode).copyPage(from, to);
  }

  colourAt(place: number): number | undefined {
    return this.graphics?.shownMemory.bytes[place];
  }

  /** Whether `peek` and `poke` only read and write ordinary memory for now. */
  get isPlainMemory(): boolean {
    return this.graphics?.isPlanar !== true && this.#screen.observer === undefined;
  }

  /** Reads any byte of the megabyte. */
  peek(address: number): number {
    const { graphics } = this;
    const isInPlanes = graphics?.isPlanar && address >> 16 === GRAPHICS.start >> 16;
    return isInPlanes ? graphics.planes.read(address & 0xffff) : this.#ram.bytes[address];
  }

  poke(address: number, byte: number): void {
    const { graphics } = this;
    if (graphics?.isPlanar && address >> 16 === GRAPHICS.start >> 16)
      return graphics.planes.write(address & 0xffff, byte);
    this.#ram.bytes[address] = byte;
    this.noteWrite(address, 1);
  }

  /** Tells a tracer, if there is one, of a write to ordinary memory. */
  noteWrite(address: number, count: number): void {
    if (this.#screen.observer) this.graphics?.noteWrite(address, count);
  }

  snapshot(): VideoSnapshot {
    const { graphics, mode } = this;
    return {
      mode,
      pages: graphics && mode?.layout !== 'cga' ? graphics.memory.snapshot() : [],
      latches: graphics?.planes.latches ?? 0,
      registers: this.registers.bytes.slice(),
      palette: this.palette.snapshot(),
      activePage: this.#activePage,
      activeOffset: this.#activeOffset,
      font: this.text.font,
      glyphs: this.textMode.glyphs,
    };
  }

  /** Ordinary memory must be restored first. */
  restore(snapshot: VideoSnapshot): void {
    this.#enter(snapshot.mode);
    this.registers.bytes.set(snapshot.registers);
    this.palette.restore(snapshot.palette);
    this.#activePage = snapshot.activePage;
    this.#screen.cells = this.textMode.cellsAt(snapshot.activeOffset);
    this.text.font = snapshot.font;
    this.textMode.glyphs = snapshot.glyphs;
    if (!this.graphics) return;
    if (snapshot.pages.length > 0) this.graphics.memory.restore(snapshot.pages);
    this.graphics.planes.latches = snapshot.latches;
    this.graphics.resume();
  }

  /** In the units of the start address: bytes of a plane, or cells. */
  get #pageSize(): number {
    return this.graphics?.pageBytes ?? this.textMode.pageBytes / 2;
  }

  get #activeOffset(): number {
    return this.#screen.cells.byteOffset - VIDEO;
  }

  #counted(display: BitmapDisplay): BitmapDisplay {
    this.work += display === this.#shown ? 1 : (display.width * display.height) / PIXELS_PER_TICK;
    return (this.#shown = display);
  }

  #hasPage(page: number): boolean {
    return page >= 0 && page < this.pageCount;
  }

  #enter(mode: GraphicsMode | undefined): void {
    const { screen } = this.#console;
    this.registers.setMode(mode);
    this.palette.setMode(mode);
    this.graphics = mode && new GraphicsScreen(mode, screen, this.#ram, this.registers);
    this.textMode.glyphs = NO_GLYPHS;
    this.activePage = 0;
    screen.observer?.pixelsCleared?.();
  }
}
