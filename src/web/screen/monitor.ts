// A 4:3 screen that shows a machine, as cells or as true pixels, and reports clicks on it.

import mitt, { type Emitter } from 'mitt';
import type { Marker } from '../../render/canvas/marker.ts';
import type { Button } from '../../console/input/input.ts';
import type { Machine } from '../../console/machine.ts';
import { type Picture, screenPicture, textOf } from '../../render/picture.ts';
import { watchClicks } from './pointer.ts';
import { box, element } from '../page/dom.ts';
import type { DotsLayer } from './dots-layer.ts';
import { graphics, loadGraphics, loadPainters, painters } from './load-graphics.ts';
import { TerminalView } from './terminal-view.ts';

export interface MonitorClick {
  /** In the cartridge's own coordinates. */
  readonly x: number;
  readonly y: number;
  readonly button: Button;
  /** The cell, from (0, 0), unless a canvas is shown in true pixels. */
  readonly cell?: { readonly column: number; readonly row: number };
}

export interface ShowOptions {
  /** Show a canvas as true pixels. */
  readonly pixels?: boolean;
  readonly marker?: Marker;
}

const UPPER_HALF = 0xdf;
/** A little past the middle, so that a click aimed at a cell's centre stays in that cell. */
const LOWER_PART = 0.55;

/** The row meant by a point that is `down` rows from the top. */
function rowAt({ cartridge, screen }: Machine, column: number, down: number): number {
  const row = Math.floor(down);
  const isSeam =
    cartridge.hasSeams && (screen.cells[row * screen.columns + column] & 0xff) === UPPER_HALF;
  return isSeam && down - row > LOWER_PART ? Math.min(row + 1, screen.rows - 1) : row;
}

export class Monitor {
  readonly events: Emitter<{ click: MonitorClick; loadFailed: unknown }> = mitt();
  readonly element: HTMLElement;
  readonly #text = new TerminalView();
  readonly #pixels = element('canvas', { class: 'co40-pixels', 'aria-hidden': 'true', hidden: '' });
  /** The screen's text, for a screen reader to browse. */
  readonly #transcript = element('pre', { class: 'co40-unseen' });
  #shown: { machine: Machine; grid: Pick<Picture, 'columns' | 'rows'> } | undefined;
  #dots: DotsLayer | undefined;
  /** What is to be shown when the graphics have loaded. */
  #awaited: [Machine, ShowOptions] | undefined;
  /** The last machine whose graphics failed to load, so that each of its frames does not say so. */
  #reportedFor: Machine | undefined;

  constructor() {
    this.element = box('monitor', this.#text.element, this.#pixels, this.#transcript);
    watchClicks(this.element, (at, button) => this.#click(at, button));
  }

  show(machine: Machine, options: ShowOptions = {}): void {
    const { display, screen } = machine;
    const isPlain =
      display.kind === 'text' && display.screen === screen && !screen.look && !screen.mouseCursor;
    const needsGraphics = !isPlain || machine.alertMessage !== undefined;
    const { pixels = false, marker } = options;
    const asPixels = pixels && display.hasPixels;
    const lacksPainters = !painters && (asPixels || display.kind === 'bitmap' || !!screen.look);
    this.#awaited = lacksPainters || (needsGraphics && !graphics) ? [machine, options] : undefined;
    if (this.#awaited) {
      const loaded = lacksPainters ? loadPainters() : loadGraphics();
      loaded.then(
        () => this.#awaited && this.show(...this.#awaited),
        (error: unknown) => this.#report(error),
      );
      return;
    }
    if (painters && !this.#dots) {
      this.#dots = new painters.DotsLayer();
      this.#pixels.before(this.#dots.element);
    }
    this.#pixels.hidden = !asPixels;
    this.#text.element.style.visibility = asPixels || display.kind === 'bitmap' ? 'hidden' : '';
    if (graphics && display.kind === 'bitmap') {
      this.#shown = { machine, grid: graphics.rendererOf(display) };
      this.#transcript.textContent = '';
      return this.#dots?.showBitmap(machine);
    }
    const picture = graphics?.pictureOf(machine) ?? screenPicture(screen);
    const cells = this.#dots?.showGlyphs(picture) ?? picture;
    this.#shown = { machine, grid: picture };
    if (asPixels) painters?.drawPixels(this.#pixels, machine, marker?.box(machine));
    else this.#text.show(marker?.overlay(machine, cells) ?? cells);
    if (machine.wait?.kind !== 'delay') this.#transcript.textContent = textOf(picture).join('\n');
  }

  dispose(): void {
    this.#awaited = undefined;
    this.#text.dispose();
  }

  /** Where the pointer is on the display, if it is on it. */
  pointAt({ clientX, clientY }: MouseEvent): Omit<MonitorClick, 'button'> | undefined {
    if (!this.#shown) return undefined;
    const { machine, grid } = this.#shown;
    const { display } = machine;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    if (this.#pixels.hidden) {
      const [across, down] = [(clientX - left) / width, (clientY - top) / height];
      if (across < 0 || across >= 1 || down < 0 || down >= 1) return undefined;
      const column = Math.floor(across * grid.columns);
      const row = rowAt(machine, column, down * grid.rows);
      const point =
        display.kind === 'bitmap'
          ? { x: Math.floor(across * display.width), y: Math.floor(down * display.height) }
          : (graphics?.pointAt(machine, column, row) ?? { x: column + 1, y: row + 1 });
      return { ...point, cell: { column, row } };
    }
    // A canvas keeps its proportions, in the middle of the screen.
    const scale = Math.min(width / display.width, height / display.height);
    const x = Math.floor((clientX - left - width / 2) / scale + display.width / 2);
    const y = Math.floor((clientY - top - height / 2) / scale + display.height / 2);
    return x >= 0 && x < display.width && y >= 0 && y < display.height ? { x, y } : undefined;
  }

  #report(error: unknown): void {
    const machine = this.#awaited?.[0];
    if (machine && machine !== this.#reportedFor) this.events.emit('loadFailed', error);
    this.#reportedFor = machine;
  }

  #click(at: PointerEvent, button: Button): void {
    const point = this.pointAt(at);
    if (point) this.events.emit('click', { ...point, button });
  }
}
