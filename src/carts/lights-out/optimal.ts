// /OPTIMAL. Once the top row's presses are chosen the rest are forced, since a light still on can
// only be put out from the row below. Of the 32 choices, four clear a board that can be cleared.

import { countOf, type Grid, SIDE } from './game.ts';

const FULL_ROW = (1 << SIDE) - 1;

const bitsOf = (row: readonly number[]): number =>
  row.reduce((bits, on, at) => bits | (on << at), 0);

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The 25 presses as bits, if starting with `first` leaves the last row dark. */
function chase(lights: readonly number[], first: number): number | undefined {
  let presses = 0;
  let above = 0;
  let pressed = first;
  for (let row = 0; row < SIDE; row++) {
    presses |= pressed << (SIDE * row);
    const stillOn = (lights[row] ^ above ^ pressed ^ (pressed << 1) ^ (pressed >> 1)) & FULL_ROW;
    above = pressed;
    pressed = stillOn;
  }
  return pressed === 0 ? presses : undefined;
}

/** The fewest presses that put out every light; undefined if there are none. */
export function shortestSolution(lights: Grid): Grid | undefined {
  const rows = lights.map(bitsOf);
  let best: number | undefined;
  for (let first = 0; first <= FULL_ROW; first++) {
    const presses = chase(rows, first);
    if (presses === undefined) continue;
    if (best === undefined || bitCount(presses) < bitCount(best)) best = presses;
  }
  if (best === undefined) return undefined;
  return lights.map((cells, row) => cells.map((_, at) => (best >> (SIDE * row + at)) & 1));
}

/**
 * Keeps a hint that is already shortest, so that its dots do not move while the player follows
 * them.
 */
export function shortenHint(lights: Grid, hint: Grid): void {
  const shortest = shortestSolution(lights);
  if (shortest && countOf(shortest) < countOf(hint)) hint.splice(0, SIDE, ...shortest);
}
