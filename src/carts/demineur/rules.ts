// The rules: a game and a move in, a game out. A move that does nothing gives the same game back.

import { cellCount, type Field } from './field.ts';

export const HIDDEN = 0;
export const FLAGGED = 1;
export const DUG = 2;

export interface Game {
  readonly field: Field;
  /** HIDDEN, FLAGGED or DUG, for each cell. */
  readonly marks: Uint8Array;
  readonly flags: number;
  /** The safe cells that are still to be dug. */
  readonly safeLeft: number;
  readonly state: 'playing' | 'won' | 'lost';
  /** The cells that the last move changed, and the marks that it was made on. */
  readonly lastMove?: { readonly cells: readonly number[]; readonly from: Uint8Array };
}

export function newGame(field: Field): Game {
  const cells = cellCount(field);
  const marks = new Uint8Array(cells);
  return { field, marks, flags: 0, safeLeft: cells - field.mines, state: 'playing' };
}

/**
 * Digs the hidden cells among these, and spreads around each zero. Flagged cells are left alone.
 */
function digAll(game: Game, cells: readonly number[]): Game {
  const queue = cells.filter((cell) => game.marks[cell] === HIDDEN);
  if (game.state !== 'playing' || queue.length === 0) return game;
  const { field, flags } = game;
  const marks = game.marks.slice();
  let { safeLeft } = game;
  let exploded = false;
  for (const cell of queue) marks[cell] = DUG;
  for (const cell of queue) {
    if (field.mined[cell]) exploded = true;
    else safeLeft--;
    if (field.mined[cell] || field.counts[cell] > 0) continue;
    for (const neighbour of field.neighbours[cell]) {
      if (marks[neighbour] !== HIDDEN) continue;
      marks[neighbour] = DUG;
      queue.push(neighbour);
    }
  }
  const state = exploded ? 'lost' : safeLeft === 0 ? 'won' : 'playing';
  return { field, marks, flags, safeLeft, state, lastMove: { cells: queue, from: game.marks } };
}

export function dig(game: Game, cell: number): Game {
  return digAll(game, [cell]);
}

/** How many of a cell's neighbours have this mark. */
export function marksAround({ field, marks }: Game, cell: number, mark: number): number {
  let count = 0;
  for (const neighbour of field.neighbours[cell]) if (marks[neighbour] === mark) count++;
  return count;
}

/** Digs all around a number that has as many flags beside it, be they right or wrong. */
export function chord(game: Game, cell: number): Game {
  const { field, marks } = game;
  const isMet = marks[cell] === DUG && marksAround(game, cell, FLAGGED) === field.counts[cell];
  return isMet ? digAll(game, field.neighbours[cell]) : game;
}

export function toggleFlag(game: Game, cell: number): Game {
  if (game.state !== 'playing' || game.marks[cell] === DUG) return game;
  const { field, flags, safeLeft, state } = game;
  const marks = game.marks.slice();
  const plants = marks[cell] === HIDDEN;
  marks[cell] = plants ? FLAGGED : HIDDEN;
  const lastMove = { cells: [cell], from: game.marks };
  return { field, marks, flags: flags + (plants ? 1 : -1), safeLeft, state, lastMove };
}

/** Below zero if the player has planted too many flags. */
export function minesLeft({ field, flags, state }: Game): number {
  return state === 'won' ? 0 : field.mines - flags;
}
