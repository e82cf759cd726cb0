import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELLS, digitsIn, gridText } from '../../../src/carts/sudoku/logic/grid.ts';
import { redo, undo } from '../../../src/carts/sudoku/rules/board.ts';
import * as rules from '../../../src/carts/sudoku/rules/game.ts';
import { puzzleOf, SAMPLE_GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { RunCache } from '../../../src/console/run-cache.ts';
import { Random } from '../../../src/console/random.ts';
import { NO_SOLUTION, SOLUTION, TWO_SOLUTIONS, TWO_WAY_CELLS, without } from './support.ts';

const { enter, erase, hint, markAll, toggleMark } = rules;

const gameOf = (text: string, rule?: rules.ErrorRule) =>
  rules.newGame(puzzleOf(text, new RunCache()), rule);

const fill = (game: rules.Game, digits: number[]) =>
  digits.reduce((next, digit, index) => enter(next, TWO_WAY_CELLS[index], digit), game);

test('no move touches a given', () => {
  const game = gameOf(SAMPLE_GRID);
  for (const next of [enter(game, 1, 5), erase(game, 1), toggleMark(game, 1, 5)]) {
    expect(next).toBe(game);
  }
});

test('the game is won when the grid is full and has no conflict, and not before', () => {
  const game = gameOf(without(SOLUTION, 0, 1));
  expect(enter(game, 0, 6).outcome).toBe('playing');
  expect(enter(enter(game, 0, 9), 1, 6).outcome).toBe('playing');
  const won = enter(enter(game, 0, 6), 1, 9);
  expect(won.outcome).toBe('won');
  expect(erase(won, 0)).toBe(won);
});

test('any valid completion wins, and no digit that fits a solution is an error', () => {
  const game = gameOf(TWO_SOLUTIONS);
  expect(fill(game, [4, 5, 5, 4])).toMatchObject({ outcome: 'won', errors: 0 });
  expect(fill(game, [5, 4, 4, 5])).toMatchObject({ outcome: 'won', errors: 0 });
  expect(fill(game, [4, 4, 4, 4])).toMatchObject({ outcome: 'playing', errors: 0 });
  expect(fill(game, [7]).errors).toBe(1);
});

test('a wrong digit is one error, even if it clashes with nothing or is typed twice', () => {
  const game = enter(enter(gameOf(SAMPLE_GRID), 0, 1), 0, 1);
  expect(game.errors).toBe(1);
  expect(rules.withBoard(game, undo(game.board)).errors).toBe(1);
});

test('without a solution, only a clash is an error, and there is no hint', () => {
  const game = gameOf(NO_SOLUTION);
  expect([enter(game, 2, 2).errors, enter(game, 2, 9).errors]).toEqual([0, 1]);
  expect(hint(game, new Random())).toBe(game);
});

test('a hint is a right digit in a random cell, and mends a wrong one', () => {
  const start = gameOf(SAMPLE_GRID);
  const cells = [1, 2, 3, 4, 5].map((seed) => {
    const text = gridText(hint(start, new Random(seed * 1e6)).board.digits);
    const changed = CELLS.filter((cell) => text[cell] !== SAMPLE_GRID[cell]);
    expect(changed.map((cell) => text[cell])).toEqual([SOLUTION[changed[0]]]);
    return changed[0];
  });
  expect(new Set(cells).size).toBeGreaterThan(1);
  expect(hint(enter(gameOf(without(SOLUTION, 0)), 0, 1), new Random()).outcome).toBe('won');
});

test('among several solutions, hints follow the one that the player has begun', () => {
  for (const first of [4, 5]) {
    const random = new Random(first);
    const game = hint(hint(hint(fill(gameOf(TWO_SOLUTIONS), [first]), random), random), random);
    expect([game.outcome, game.board.digits[TWO_WAY_CELLS[0]]]).toEqual(['won', first]);
  }
});

test('a digit rubs out the marks that it rules out, unless it is shown to be wrong', () => {
  const marksAfter = (digit: number, rule?: rules.ErrorRule) =>
    digitsIn(enter(markAll(gameOf(SAMPLE_GRID, rule)), 0, digit).board.marks[9]).join('');
  expect(marksAfter(3)).toBe('134567');
  expect(marksAfter(3, 'hidden')).toBe('14567');
  expect(marksAfter(6)).toBe('13457');
});

test('undo and redo retrace any moves exactly', () => {
  const move = fc.tuple(
    fc.constantFrom(enter, erase, toggleMark, markAll),
    fc.nat(20),
    fc.integer({ min: 1, max: 9 }),
  );
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      let game = gameOf(SAMPLE_GRID);
      const boards = [game.board];
      for (const [apply, cell, digit] of moves) {
        game = apply(game, cell, digit);
        if (game.board !== boards.at(-1)) boards.push(game.board);
      }
      let { board } = game;
      for (const { digits, marks } of boards.toReversed()) {
        expect(board).toMatchObject({ digits, marks });
        board = undo(board);
      }
      for (const { digits, marks } of boards) {
        expect(board).toMatchObject({ digits, marks });
        board = redo(board);
      }
    }),
  );
});
