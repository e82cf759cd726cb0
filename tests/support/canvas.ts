// Looking at a canvas as a player does: by its cells alone.

import type { Canvas } from '../../src/console/display/canvas.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import { Machine } from '../../src/console/machine.ts';
import { type Picture, textOf } from '../../src/render/picture.ts';
import { pictureOf } from '../../src/render/view.ts';
import { watchChanges } from '../../src/console/watch-changes.ts';
import { referenceTape } from './reference.ts';

export const CELLS = Array.from({ length: 1000 }, (_, at): [column: number, row: number] => [
  at % 40,
  Math.floor(at / 40),
]);

/** A program that draws the same thing again after each click. */
export function drawing(width: number, height: number, draw: (canvas: Canvas) => void) {
  return boot(function* ({ canvas, input }) {
    for (;;) {
      canvas.resize(width, height);
      draw(canvas);
      yield* input.click();
    }
  });
}

/** The first cell of some words, counted from 0. */
export function cellOf({ frame: { text } }: Harness, words: string): [column: number, row: number] {
  const row = text.findIndex((line) => line.includes(words));
  return [text[row].indexOf(words), row];
}

/** The rectangles of chosen colours, in columns and half rows, in reading order. */
export function patchesOf({ cells }: Picture, chosen: (colour: number) => boolean) {
  const isIn = (x: number, y: number) => {
    if (x < 0 || x >= 40 || y < 0 || y >= 50) return false;
    const { glyph, ink, paper } = cells[(y >> 1) * 40 + x];
    return chosen(glyph === '▀' && y % 2 === 0 ? ink : paper);
  };
  const patches = [];
  for (let y = 0; y < 50; y++) {
    for (let x = 0; x < 40; x++) {
      if (!isIn(x, y) || isIn(x - 1, y) || isIn(x, y - 1)) continue;
      let [width, height] = [1, 1];
      while (isIn(x + width, y)) width++;
      while (isIn(x, y + height)) height++;
      patches.push({ x, y, width, height });
    }
  }
  return patches;
}

/** The words of the labels and of the alert that cannot be read whole on a row. */
export function unreadableWords(machine: Machine) {
  const shown = ` ${textOf(pictureOf(machine)).join(' ').replace(/[▀║]/g, ' ')} `;
  const labels = machine.canvas.calls.flatMap((call) => (call[0] === 'text' ? [call[3]] : []));
  return [...labels, machine.alertMessage ?? ''].flatMap((label) => {
    const words = label.split(' ').filter(Boolean);
    const spelt = /_\S|\S_/.test(label) ? words.map((word) => [...word].join(' ')) : words;
    return spelt.filter((word) => !shown.includes(` ${word} `));
  });
}

export function atEachFrame(cartridge: Cartridge, name: string, look: (machine: Machine) => void) {
  const { header, events, end } = referenceTape(name);
  const machine = new Machine(cartridge, header, events);
  watchChanges(machine, () => look(machine));
  machine.advance(end);
}
