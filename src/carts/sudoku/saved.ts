// A game in progress as text for the store. It may come back from anyone's tape, so it is checked.

import * as v from 'valibot';
import type { RunCache } from '../../console/run-cache.ts';
import { gridText, isSolved, parseGrid } from './logic/grid.ts';
import { boardOf } from './rules/board.ts';
import { type Game, HINTS } from './rules/game.ts';
import { errorRuleOf } from './settings.ts';
import { puzzleOf } from './puzzles.ts';

export const SAVE_KEY = 'saved';

export interface Saved {
  readonly game: Game;
  readonly elapsed: number;
  /** Whether the game may still set a best time. */
  readonly ranked: boolean;
}

const VERSION = 1;
/** 99:59:59, which is as much as the timer has room for. */
const LONGEST_GAME = 100 * 3_600_000 - 1;

const GRID = v.pipe(v.string(), v.regex(/^[1-9.]{81}$/));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const ENTRY = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    givens: GRID,
    digits: GRID,
    marks: v.pipe(v.array(upTo(0x1ff)), v.length(81)),
    errorRule: v.string(),
    errors: upTo(Number.MAX_SAFE_INTEGER),
    hintsLeft: upTo(HINTS),
    elapsed: upTo(LONGEST_GAME),
    ranked: v.boolean(),
  }),
);

export function writeSaved({ game, elapsed, ranked }: Saved): string {
  return JSON.stringify({
    version: VERSION,
    givens: gridText(game.puzzle.givens),
    digits: gridText(game.board.digits),
    marks: game.board.marks,
    errorRule: String(game.errorRule),
    errors: game.errors,
    hintsLeft: game.hintsLeft,
    elapsed: Math.min(elapsed, LONGEST_GAME),
    ranked,
  });
}

/** Returns undefined unless the text is an unfinished game of this version. */
export function readSaved(text: string, cache: RunCache): Saved | undefined {
  const { success, output } = v.safeParse(ENTRY, text);
  if (!success) return undefined;
  const { errors, hintsLeft, elapsed, ranked } = output;
  const puzzle = puzzleOf(output.givens, cache);
  const board = boardOf(parseGrid(output.digits), output.marks);
  const errorRule = errorRuleOf(output.errorRule);
  const keepsGivens = puzzle.givens.every((given, cell) => !given || given === board.digits[cell]);
  if (!errorRule || !keepsGivens || isSolved(board.digits)) return undefined;
  const game: Game = { puzzle, board, errorRule, errors, hintsLeft, outcome: 'playing' };
  return { game, elapsed, ranked };
}
