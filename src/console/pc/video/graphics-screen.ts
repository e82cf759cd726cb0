// A graphics mode at work: where its pixels are, its pages, and the picture that it shows.

import type { BitmapDisplay } from '../../display/bitmap-display.ts';
import type { Screen } from '../../display/screen.ts';
import { GRAPHICS, VIDEO } from '../addresses.ts';
import type { Ram } from '../ram.ts';
import { CGA_BYTES, CgaPage } from './cga.ts';
import type { GraphicsMode } from './modes.ts';
import { Page, type Pixels } from './page.ts';
import { type Palette, PANNING } from './palette.ts';
import { PIXEL_COUNT, PixelMemory } from './pixel-memory.ts';
import { Planes } from './planes.ts';
import { type Scanned, Scanner } from './scanner.ts';
import type { VideoRegisters } from './video-registers.ts';

const WINDOW_BYTES = GRAPHICS.end - GRAPHICS.start;

export class GraphicsScreen {
  readonly mode: GraphicsMode;
  readonly memory: PixelMemory;
  readonly planes: Planes;
  readonly pages: readonly Page[];
  /** Whether $A000 leads to the planes. Otherwise it is ordinary memory. */
  isPlanar: boolean;
  /** Mode 13h, in ordinary memory. Any of it may be written without our knowing. */
  readonly #window: Pixels & Scanned;
  readonly #registers: VideoRegisters;
  readonly #cga: CgaPage | undefined;
  readonly #scanner = new Scanner();

  constructor(mode: GraphicsMode, screen: Screen, ram: Ram, registers: VideoRegisters) {
    const bytes = ram.bytes.subarray(GRAPHICS.start, GRAPHICS.end);
    this.mode = mode;
    this.memory = new PixelMemory(screen);
    this.planes = new Planes(this.memory, registers);
    this.planes.isModeX = mode.layout === 'bytes';
    this.planes.used = (mode.colours - 1) & 15;
    this.isPlanar = mode.layout === 'planes';
    this.#registers = registers;
    this.#window = {
      bytes,
      wrote: (start, count) => screen.observer?.pixelsWritten?.(bytes, start, count),
      isWritten: () => true,
    };
    this.#cga = mode.layout === 'cga' ? new CgaPage(mode, ram, this.memory) : undefined;
    const pixels = this.isPlanar ? this.memory : this.#window;
    this.pages = Array.from(
      { length: mode.pages },
      (_, page) => this.#cga ?? new Page(mode, pixels, (page * PIXEL_COUNT) / mode.pages),
    );
  }

  /** What a page takes of each plane. */
  get pageBytes(): number {
    return WINDOW_BYTES / this.mode.pages;
  }

  get shownMemory(): Scanned {
    return this.mode.layout === 'bytes' && !this.isPlanar ? this.#window : this.memory;
  }

  display(palette: Palette): BitmapDisplay {
    const { layout, width, height } = this.mode;
    const memory = this.shownMemory;
    const perByte = layout === 'bytes' ? 4 : 8;
    const size = memory === this.#window ? WINDOW_BYTES : perByte * WINDOW_BYTES;
    const geometry = this.#cga
      ? { width, height, size, start: 0, stride: width, splitRow: height }
      : this.#registers.geometry(perByte, palette.attribute(PANNING), size);
    this.#cga?.catchUp();
    const display = this.#scanner.scan(memory, geometry, palette.colours);
    this.memory.endFrame();
    return display;
  }

  /** Tells of a write to ordinary memory at once, so that a tracer knows the line that made it. */
  noteWrite(address: number, count: number): void {
    const [start, size] = this.#cga ? [VIDEO, CGA_BYTES] : [GRAPHICS.start, WINDOW_BYTES];
    const [first, end] = [Math.max(address - start, 0), Math.min(address + count - start, size)];
    if (this.#cga) for (let offset = first; offset < end; offset++) this.#cga.unpack(offset);
    else if (first < end && !this.isPlanar) this.#window.wrote(first, end - first);
  }

  /** Turns mode 13h into mode X, or back. Chained, the card uses every fourth offset of a plane. */
  followChaining(): void {
    if (this.mode.layout !== 'bytes' || this.isPlanar !== this.#registers.isChained) return;
    this.isPlanar = !this.isPlanar;
    const [chained, { bytes }] = [this.#window.bytes, this.memory];
    for (let offset = 0; offset < WINDOW_BYTES; offset++) {
      const place = 4 * (offset & ~3) + (offset & 3);
      if (this.isPlanar) bytes[place] = chained[offset];
      else chained[offset] = bytes[place];
    }
    this.memory.wrote(0, 4 * WINDOW_BYTES);
  }

  copyPage(from: number, to: number): void {
    if (from === to) return;
    const count = this.mode.width * this.mode.height;
    const [source, target] = [from, to].map((page) => 8 * page * this.pageBytes);
    this.memory.bytes.copyWithin(target, source, source + count);
    this.memory.wrote(target, count);
  }

  /** Follows ordinary memory and the registers, once they are restored. */
  resume(): void {
    this.isPlanar ||= this.mode.layout === 'bytes' && !this.#registers.isChained;
    this.#cga?.unpackAll();
  }
}
