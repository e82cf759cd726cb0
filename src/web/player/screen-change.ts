// Detects that a program has moved to another screen, which programs do not report.

import { GLYPHS } from '../../console/text/cp437.ts';
import type { Machine } from '../../console/machine.ts';

/**
 * The magnitude of the area of the shape at a pixel, which stays the same if a tile lights up or
 * grows.
 */
function shapeAt({ canvas }: Machine, x: number, y: number): number {
  const areas = canvas.calls.flatMap((call) => {
    if (call[0] !== 'rect') return [];
    const [, left, top, width, height] = call;
    return x >= left && x < left + width && y >= top && y < top + height ? [width * height] : [];
  });
  return Math.round(Math.log2(areas.at(-1) ?? 1));
}

/** The place and title of each double-framed window. */
function windowsOf({ screen: { cells, columns, rows } }: Machine): string[] {
  const text = Array.from(cells.subarray(0, columns * rows), (cell) => GLYPHS[cell & 0xff]);
  return Array.from(text.join('').matchAll(/╔[^╗]*/g), (top) => `${top.index}${top[0]}`);
}

/** Stays the same for as long as a click at this point is meant for the same thing. */
export function screenIdAt(machine: Machine, x: number, y: number): string {
  const { alertMessage, canvas, cartridge } = machine;
  const shown = canvas.isShown ? shapeAt(machine, x, y) : windowsOf(machine);
  return JSON.stringify([alertMessage, cartridge.promptOf?.(machine)?.name, shown]);
}
