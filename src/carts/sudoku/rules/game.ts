// The rules: a game and a move go in, and a game comes out. A move that is not allowed gives back
// the same game. Nothing here draws, reads a key or knows the time.

import type { Random } from '../../../console/random.ts';
import { bitOf, CELLS, freeDigits, isSolved, PEERS } from '../logic/grid.ts';
import { type Board, boardOf, type Change, write } from './board.ts';
import type { Puzzle } from './puzzle.ts';

export const HINTS = 3;

/**
 * `counted` marks and counts wrong digits. A number does the same, and the game is lost at that
 * many errors. `hidden` shows nothing until the end, as on paper.
 */
export type ErrorRule = 'counted' | 'hidden' | number;

export interface Game {
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly errorRule: ErrorRule;
  /** Undoing takes back neither an error nor a hint. */
  readonly errors: number;
  readonly hintsLeft: number;
  readonly outcome: 'playing' | 'won' | 'lost';
}

export function newGame(puzzle: Puzzle, errorRule: ErrorRule = 'counted'): Game {
  const outcome = isSolved(puzzle.givens) ? 'won' : 'playing';
  return { puzzle, board: boardOf(puzzle.givens), errorRule, errors: 0, hintsLeft: HINTS, outcome };
}

export const isGiven = (game: Game, cell: number): boolean => game.puzzle.givens[cell] !== 0;

const canWrite = (game: Game, cell: number): boolean =>
  game.outcome === 'playing' && !isGiven(game, cell);

const clashes = ({ board }: Game, cell: number, digit: number): boolean =>
  (freeDigits(board.digits, cell) & bitOf(digit)) === 0;

/**
 * A digit is wrong if no solution has it. In a grid with no solution, it is wrong if it clashes.
 */
function isWrong(game: Game, cell: number, digit: number): boolean {
  return game.puzzle.solutions === 0 ? clashes(game, cell, digit) : !game.puzzle.fits(cell, digit);
}

/** Whether the player is told that this cell's digit is wrong. */
export function showsWrong(game: Game, cell: number): boolean {
  const digit = game.board.digits[cell];
  if (digit === 0 || isGiven(game, cell) || game.errorRule === 'hidden') return false;
  return isWrong(game, cell, digit);
}

/** Any full grid without a conflict wins. */
export function withBoard(game: Game, board: Board): Game {
  if (game.outcome !== 'playing' || board === game.board) return game;
  return { ...game, board, outcome: isSolved(board.digits) ? 'won' : 'playing' };
}

function place(game: Game, cell: number, digit: number, rubsOutMarks: boolean): Game {
  const { digits, marks } = game.board;
  const changes: Change[] = [{ cell, digit, marks: marks[cell] }];
  for (const peer of rubsOutMarks ? PEERS[cell] : []) {
    if ((marks[peer] & bitOf(digit)) === 0) continue;
    changes.push({ cell: peer, digit: digits[peer], marks: marks[peer] ^ bitOf(digit) });
  }
  return withBoard(game, write(game.board, changes));
}

/** Writes a digit and, unless it is plainly a mistake, rubs out the marks that it rules out. */
export function enter(game: Game, cell: number, digit: number): Game {
  if (!canWrite(game, cell) || game.board.digits[cell] === digit) return game;
  const wrong = isWrong(game, cell, digit);
  const looksWrong = clashes(game, cell, digit) || (wrong && game.errorRule !== 'hidden');
  const next = place(game, cell, digit, !looksWrong);
  if (!wrong) return next;
  const errors = game.errors + 1;
  const isOver = typeof game.errorRule === 'number' && errors >= game.errorRule;
  return { ...next, errors, outcome: isOver ? 'lost' : 'playing' };
}

/** Erases the digit, or else the marks. */
export function erase(game: Game, cell: number): Game {
  if (!canWrite(game, cell)) return game;
  const { board } = game;
  const marks = board.digits[cell] === 0 ? 0 : board.marks[cell];
  return withBoard(game, write(board, [{ cell, digit: 0, marks }]));
}

export function toggleMark(game: Game, cell: number, digit: number): Game {
  const { board } = game;
  if (board.digits[cell] !== 0) return game;
  const marks = board.marks[cell] ^ bitOf(digit);
  return withBoard(game, write(board, [{ cell, digit: 0, marks }]));
}

/** Pencils in each empty cell every digit that its row, column and block allow. */
export function markAll(game: Game): Game {
  const { board } = game;
  const empty = CELLS.filter((cell) => board.digits[cell] === 0);
  const changes = empty.map((cell) => ({ cell, digit: 0, marks: freeDigits(board.digits, cell) }));
  return withBoard(game, write(board, changes));
}

/** Reveals the digit of a random cell, among those that are empty or wrong. */
export function hint(game: Game, random: Random): Game {
  if (game.outcome !== 'playing' || game.hintsLeft === 0) return game;
  const { digits } = game.board;
  const solution = game.puzzle.solutionNear(digits);
  if (!solution) return game;
  const cell = random.pick(CELLS.filter((other) => digits[other] !== solution[other]));
  return { ...place(game, cell, solution[cell], true), hintsLeft: game.hintsLeft - 1 };
}
