// The state that the transcription passes to our additions before each redraw.

/** Five rows of five: 1 for a light that is on, or for a press to make. */
export type Grid = number[][];

export interface Game {
  readonly lights: Grid;
  /** The presses that would win. They may be changed for others that win too. */
  readonly hint: Grid;
  readonly level: number;
  readonly moves: number;
  readonly showsHint: boolean;
}

export const SIDE = 5;

export function countOf(grid: Grid): number {
  let count = 0;
  for (const row of grid) for (const cell of row) count += cell;
  return count;
}
