// Applies the player's moves through the rules, and shows a message about each result.

import type { Step } from '../shared/keys.ts';
import { columnOf, rowOf, UNITS } from './logic/grid.ts';
import * as board from './rules/board.ts';
import * as rules from './rules/game.ts';
import type { GameUi } from './game-ui.ts';

/** The cursor goes round the edges. */
export function step(ui: GameUi, [across, down]: Step): void {
  const { cell } = ui.cursor;
  ui.moveTo(((rowOf(cell) + down + 9) % 9) * 9 + ((columnOf(cell) + across + 9) % 9));
}

export function togglePencil(ui: GameUi): void {
  const pencil = !ui.cursor.pencil;
  ui.cursor = { ...ui.cursor, pencil };
  ui.say(pencil ? ui.words.pencilOn : ui.words.pencilOff);
}

/** Returns whether the game is over, and tells the player if it is. */
export function isOver(ui: GameUi): boolean {
  if (ui.game.outcome !== 'playing') ui.say(ui.words.isOver);
  return ui.game.outcome !== 'playing';
}

/** Returns whether the cell under the cursor is locked, and tells the player if it is. */
function isLocked(ui: GameUi): boolean {
  if (isOver(ui)) return true;
  const isGiven = rules.isGiven(ui.game, ui.cursor.cell);
  if (isGiven) ui.say(ui.words.given);
  return isGiven;
}

function judgeEntry(ui: GameUi, cell: number, digit: number): void {
  const { game, words } = ui;
  const { digits } = game.board;
  const unit = UNITS.findIndex(
    (cells) =>
      cells.includes(cell) && cells.some((peer) => peer !== cell && digits[peer] === digit),
  );
  if (unit >= 0) ui.say(words.conflict(digit, Math.floor(unit / 9)), 'bad');
  else if (rules.showsWrong(game, cell)) ui.say(words.wrong(digit), 'bad');
  else if (!digits.includes(0)) ui.say(words.fullButWrong, 'bad');
}

export function write(ui: GameUi, digit: number, asNote: boolean): void {
  const { round, game, cursor } = ui;
  ui.cursor = { ...cursor, lit: digit };
  if (isLocked(ui)) return;
  if (asNote) {
    round.game = rules.toggleMark(game, cursor.cell, digit);
    if (round.game === game) ui.say(ui.words.filled);
  } else {
    round.game = rules.enter(game, cursor.cell, digit);
    judgeEntry(ui, cursor.cell, digit);
  }
}

export function erase(ui: GameUi): void {
  if (!isLocked(ui)) ui.round.game = rules.erase(ui.game, ui.cursor.cell);
}

export function markAll(ui: GameUi): void {
  if (isOver(ui)) return;
  ui.round.game = rules.markAll(ui.game);
  ui.say(ui.words.allMarked);
}

export function undo(ui: GameUi): void {
  if (ui.canGoBack) return ui.goBack();
  if (isOver(ui)) return;
  const { past } = ui.game.board;
  if (!past) return ui.say(ui.words.nothingToUndo);
  ui.round.game = rules.withBoard(ui.game, board.undo(ui.game.board));
  ui.moveTo(past.changes[0].cell);
}

export function redo(ui: GameUi): void {
  if (isOver(ui)) return;
  const { future } = ui.game.board;
  if (!future) return ui.say(ui.words.nothingToRedo);
  ui.round.game = rules.withBoard(ui.game, board.redo(ui.game.board));
  ui.moveTo(future.changes[0].cell);
}

export function hint(ui: GameUi): void {
  const { game, words } = ui;
  if (isOver(ui)) return;
  const next = rules.hint(game, ui.console.crt.generator);
  if (next === game) return ui.say(game.hintsLeft > 0 ? words.solutions[0] : words.noHintLeft);
  ui.round.game = next;
  ui.moveTo(next.board.digits.findIndex((digit, cell) => digit !== game.board.digits[cell]));
  ui.say(words.hinted(next.hintsLeft), 'good');
}
