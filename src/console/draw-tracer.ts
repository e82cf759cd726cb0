// Records a machine's drawing calls, and which call drew each cell, shape and pixel.

import { type BitmapDisplay, placeOf } from './display/bitmap-display.ts';
import type { CanvasCall } from './display/canvas-call.ts';
import type { Machine } from './machine.ts';
import { VIDEO_BYTES } from './display/screen.ts';
import type { DrawCall, DrawObserver, TextSetting } from './display/draw-observer.ts';

/** The line that last changed each setting, perhaps many ticks ago. */
export type SettingLines = Readonly<Partial<Record<TextSetting, number>>>;

export interface TracedCall {
  readonly call: DrawCall;
  /** The listing's line. It is always 0 for a cartridge written in TypeScript. */
  readonly line: number;
  readonly settingLines: SettingLines;
}

/** Bounds `calls`, since a program may draw for ever without waiting. */
const MAX_CALLS = 50_000;

export class DrawTracer implements DrawObserver {
  /** The calls since `clearCalls`. */
  calls: TracedCall[] = [];
  readonly #machine: Machine;
  readonly #cellAuthors = Array<TracedCall | undefined>(VIDEO_BYTES / 2).fill(undefined);
  /** What each author left in its cell. A cell that differs was written directly since. */
  readonly #cellValues = new Uint16Array(VIDEO_BYTES / 2);
  readonly #shapeAuthors = new WeakMap<CanvasCall, TracedCall>();
  /** For each pixel of the video card's memory: the line that wrote it, and what it wrote. */
  #pixels: { readonly lines: Int32Array; readonly colours: Uint8Array } | undefined;
  #current: TracedCall | undefined;
  #settingLines: SettingLines = {};
  /** TextAttr as last reported. If it differs, the program has assigned to it. */
  #attribute = 0;

  /** What was drawn before the tracer was made has no author. */
  constructor(machine: Machine) {
    this.#machine = machine;
    machine.observeDrawing(this);
  }

  /** Starts a new list of calls. The authors of cells and shapes are kept. */
  clearCalls(): void {
    this.calls = [];
  }

  /** `index` counts cells row after row. */
  authorOfCell(index: number): TracedCall | undefined {
    const isIntact = this.#cellValues[index] === this.#machine.screen.cells[index];
    return isIntact ? this.#cellAuthors[index] : undefined;
  }

  authorOfShape(shape: CanvasCall): TracedCall | undefined {
    return this.#shapeAuthors.get(shape);
  }

  /** A pixel is traced to its line alone, since a picture may take a million calls. */
  authorOfPixel(display: BitmapDisplay, x: number, y: number): TracedCall | undefined {
    const [place, colour] = [placeOf(display.geometry, x, y), display.pixelAt(x, y)];
    const line = this.#pixels?.colours[place] === colour ? this.#pixels.lines[place] : 0;
    return line ? { call: { kind: 'pixel', x, y, colour }, line, settingLines: {} } : undefined;
  }

  pixelsWritten(memory: Uint8Array, start: number, count: number): void {
    if ((this.#pixels?.lines.length ?? 0) < memory.length) this.#pixels = undefined;
    const { lines, colours } = (this.#pixels ??= {
      lines: new Int32Array(memory.length),
      colours: new Uint8Array(memory.length),
    });
    const { line } = this.#machine.listing;
    for (let place = start; place < start + count; place++) {
      lines[place] = line;
      colours[place] = memory[place];
    }
  }

  pixelsCleared(): void {
    this.#pixels = undefined;
  }

  callStarted(call: DrawCall): void {
    if ('attribute' in call && call.attribute !== this.#attribute)
      this.#settingLines = { position: this.#settingLines.position };
    const traced = { call, line: this.#machine.listing.line, settingLines: this.#settingLines };
    if (this.calls.length < MAX_CALLS) this.calls.push(traced);
    if (call.kind === 'canvas') this.#shapeAuthors.set(call.call, traced);
    this.#current = traced;
  }

  callEnded(): void {
    if (this.#current && 'attribute' in this.#current.call)
      this.#attribute = this.#machine.crt.textAttr;
    this.#current = undefined;
  }

  settingChanged(setting: TextSetting): void {
    const { crt, listing } = this.#machine;
    this.#settingLines = { ...this.#settingLines, [setting]: listing.line };
    if (setting !== 'position') this.#attribute = crt.textAttr;
  }

  cellsWritten(start: number, count: number): void {
    const { cells } = this.#machine.screen;
    const end = Math.min(start + count, cells.length);
    for (let index = start; index < end; index++) {
      this.#cellAuthors[index] = this.#current;
      this.#cellValues[index] = cells[index];
    }
  }

  cellsCopied(source: number, target: number, count: number): void {
    this.#cellAuthors.copyWithin(target, source, source + count);
    this.#cellValues.copyWithin(target, source, source + count);
  }
}
