// A 4:3 screen that shows a machine, as cells or as true pixels, and reports clicks on it.

import mitt, { type Emitter } from 'mitt';
import type { Marker } from '../../render/canvas/marker.ts';
import type { Button } from '../../console/input/input.ts';
import type { Machine } from '../../console/machine.ts';
import { type Picture, screenPicture, textOf } from '../../render/picture.ts';
import { watchClicks } from './pointer.ts';
import { box, element } from '../page/dom.ts';
import { loadGraphics, graphics } from './load-graphics.ts';
import { TerminalView } from './terminal-view.ts';

export interface MonitorClick {
  /** In the cartridge's own coordinates. */
  readonly x: number;
  readonly y: number;
  readonly button: Button;
  /** The cell, from (0, 0), unless true pixels are shown. */
  readonly cell?: { readonly column: number; readonly row: number };
}

export interface ShowOptions {
  /** Show a canvas as true pixels. */
  readonly pixels?: boolean;
  readonly marker?: Marker;
}

export class Monitor {
  readonly events: Emitter<{ click: MonitorClick }> = mitt();
  readonly element: HTMLElement;
  readonly #text = new TerminalView();
  readonly #pixels = element('canvas', { class: 'co40-pixels', 'aria-hidden': 'true', hidden: '' });
  /** The screen's text, for a screen reader to browse. */
  readonly #transcript = element('pre', { class: 'co40-unseen' });
  #shown: { machine: Machine; picture: Picture } | undefined;
  /** What is to be shown when the graphics have loaded. */
  #awaited: [Machine, ShowOptions] | undefined;

  constructor() {
    this.element = box('monitor', this.#text.element, this.#pixels, this.#transcript);
    watchClicks(this.element, (at, button) => this.#click(at, button));
  }

  show(machine: Machine, options: ShowOptions = {}): void {
    const needsGraphics = machine.display.kind !== 'text' || machine.alertMessage !== undefined;
    this.#awaited = needsGraphics && !graphics ? [machine, options] : undefined;
    if (this.#awaited) {
      void loadGraphics().then(() => this.#awaited && this.show(...this.#awaited));
      return;
    }
    const { pixels = false, marker } = options;
    const picture = graphics?.pictureOf(machine) ?? screenPicture(machine.screen);
    const asPixels = pixels && machine.display.hasPixels;
    this.#shown = { machine, picture };
    this.#pixels.hidden = !asPixels;
    this.#text.element.style.visibility = asPixels ? 'hidden' : '';
    if (asPixels) graphics?.drawPixels(this.#pixels, machine, marker?.box(machine));
    else this.#text.show(marker?.overlay(machine, picture) ?? picture);
    if (machine.wait?.kind !== 'delay') this.#transcript.textContent = textOf(picture).join('\n');
  }

  dispose(): void {
    this.#awaited = undefined;
    this.#text.dispose();
  }

  #click({ clientX, clientY }: PointerEvent, button: Button): void {
    if (!this.#shown) return;
    const { machine, picture } = this.#shown;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    if (this.#pixels.hidden) {
      const column = Math.floor(((clientX - left) / width) * picture.columns);
      const row = Math.floor(((clientY - top) / height) * picture.rows);
      if (column < 0 || column >= picture.columns || row < 0 || row >= picture.rows) return;
      this.events.emit('click', {
        ...(graphics?.pointAt(machine, column, row) ?? { x: column + 1, y: row + 1 }),
        button,
        cell: { column, row },
      });
      return;
    }
    // The display keeps its proportions, in the middle of the screen.
    const { display } = machine;
    const scale = Math.min(width / display.width, height / display.height);
    const x = Math.floor((clientX - left - width / 2) / scale + display.width / 2);
    const y = Math.floor((clientY - top - height / 2) / scale + display.height / 2);
    const inside = x >= 0 && x < display.width && y >= 0 && y < display.height;
    if (inside) this.events.emit('click', { x, y, button });
  }
}
