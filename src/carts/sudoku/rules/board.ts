// What is written in the cells, with the steps that undo and redo it. A board never changes.

import { EMPTY_GRID, type Grid } from '../logic/grid.ts';

/** A cell's new contents. */
export interface Change {
  readonly cell: number;
  readonly digit: number;
  readonly marks: number;
}

interface Steps {
  readonly changes: readonly Change[];
  readonly rest: Steps | undefined;
}

export interface Board {
  /** The givens and the player's digits. */
  readonly digits: Grid;
  /** The set of pencil marks in each cell. A digit hides them without erasing them. */
  readonly marks: readonly number[];
  readonly past?: Steps;
  readonly future?: Steps;
}

export function boardOf(digits: Grid, marks: readonly number[] = EMPTY_GRID): Board {
  return { digits, marks };
}

function applied(board: Board, changes: readonly Change[]): Pick<Board, 'digits' | 'marks'> {
  const [digits, marks] = [board.digits.slice(), board.marks.slice()];
  for (const change of changes) {
    digits[change.cell] = change.digit;
    marks[change.cell] = change.marks;
  }
  return { digits, marks };
}

/** The step that takes `changes` back, on top of `rest`. */
function reversal({ digits, marks }: Board, changes: readonly Change[], rest?: Steps): Steps {
  return {
    changes: changes.map(({ cell }) => ({ cell, digit: digits[cell], marks: marks[cell] })),
    rest,
  };
}

/** Applies the changes as one undo step, located at the first. Adds no step if nothing changes. */
export function write(board: Board, wanted: readonly Change[]): Board {
  const changes = wanted.filter(
    ({ cell, digit, marks }) => digit !== board.digits[cell] || marks !== board.marks[cell],
  );
  if (changes.length === 0) return board;
  const { digits, marks } = applied(board, changes);
  return { digits, marks, past: reversal(board, changes, board.past), future: undefined };
}

export function undo(board: Board): Board {
  if (!board.past) return board;
  const { changes, rest } = board.past;
  const { digits, marks } = applied(board, changes);
  return { digits, marks, past: rest, future: reversal(board, changes, board.future) };
}

export function redo(board: Board): Board {
  if (!board.future) return board;
  const { changes, rest } = board.future;
  const { digits, marks } = applied(board, changes);
  return { digits, marks, past: reversal(board, changes, board.past), future: rest };
}
