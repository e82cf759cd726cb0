// The state of the interface: the game, its timer, the cursor and the last message.

import type { Console } from '../../console/cartridge.ts';
import type { Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import type { Attempt, Position } from '../../console/storage/records.ts';
import { Stopwatch } from '../shared/stopwatch.ts';
import type { FoundGrid } from './files/stack.ts';
import { LEVEL_NAMES } from './label.ts';
import { bitOf, columnOf, digitsIn, freeDigits, gridText, rowOf } from './logic/grid.ts';
import { type Game, HINTS, isGiven, newGame, showsWrong } from './rules/game.ts';
import type { Puzzle } from './rules/puzzle.ts';
import type { Saved } from './saved.ts';
import type { Settings } from './settings.ts';
import { type Cursor, drawEmptyGrid, drawGrid } from './view/grid.ts';
import {
  drawMessage,
  drawTime,
  drawTopBar,
  errorCount,
  Keypad,
  type Message,
} from './view/panels.ts';
import { WORDS, type Words } from './words.ts';

/** A file of several grids, which the player can pick from again. */
export interface GridFile {
  readonly grids: readonly FoundGrid[];
  /** The grid to offer first. */
  readonly next: number;
}

interface Round {
  game: Game;
  readonly watch: Stopwatch;
  readonly attempt: Attempt;
  /** Only the first try at a grid that the game made can set a best time. */
  readonly ranked: boolean;
  position?: Position;
}

export class GameUi {
  readonly console: Console;
  readonly words: Words;
  settings: Settings;
  round!: Round;
  cursor!: Cursor;
  message: Message | undefined;
  /** The last file with several grids, to pick from again. */
  file: GridFile | undefined;
  /** The unfinished game that the present one replaced. */
  #previous: Round | undefined;
  readonly #keypad: Keypad;

  constructor(console: Console, settings: Settings, puzzle: Puzzle, ranked: boolean) {
    this.console = console;
    this.words = WORDS[console.language];
    this.settings = settings;
    this.#keypad = new Keypad(this.words);
    this.#enterRound(
      this.#roundOf({ game: newGame(puzzle, settings.errorRule), elapsed: 0, ranked }),
    );
    this.say(this.words.welcome);
  }

  get game(): Game {
    return this.round.game;
  }

  get mayRank(): boolean {
    const { ranked, attempt, game } = this.round;
    return ranked && attempt.fair && game.hintsLeft === HINTS;
  }

  /**
   * Whether undo returns to the previous game. It does until something is written in the new one.
   */
  get canGoBack(): boolean {
    const { past, future } = this.game.board;
    return this.#previous !== undefined && !past && !future;
  }

  say(text: string, tone: Message['tone'] = 'plain'): void {
    this.message = { text, tone };
  }

  /** Highlights the cell's digit. On an empty cell, the previous digit stays highlighted. */
  moveTo(cell: number): void {
    const { pencil, lit } = this.cursor;
    this.cursor = { cell, pencil, lit: this.game.board.digits[cell] || lit };
  }

  start(puzzle: Puzzle, ranked: boolean): void {
    const { words } = this;
    this.#changeTo({ game: newGame(puzzle, this.settings.errorRule), elapsed: 0, ranked });
    if (puzzle.solutions !== 1) this.say(words.solutions[puzzle.solutions], 'bad');
    else if (this.game.outcome === 'won') this.say(words.alreadyFull);
    else this.say(this.canGoBack ? words.canGoBack : words.welcome);
  }

  resume(saved: Saved): void {
    this.#changeTo(saved);
    this.notePosition({ isLoaded: true });
  }

  /** Reports the game's progress to the records. Call it after each move. */
  notePosition({ isLoaded = false } = {}): void {
    const { round } = this;
    const board = round.position?.board ?? gridText(round.game.puzzle.givens);
    round.position = { board, time: round.watch.elapsed, counts: this.mayRank, isLoaded };
    this.console.records.position = round.position;
  }

  #changeTo(saved: Saved): void {
    const { outcome, board } = this.game;
    this.round.watch.stop();
    if (board.past || board.future) this.#previous = outcome === 'playing' ? this.round : undefined;
    this.#enterRound(this.#roundOf(saved));
  }

  goBack(): void {
    if (this.#previous) this.#enterRound(this.#previous);
    this.#previous = undefined;
    this.say(this.words.wentBack);
  }

  levelName({ level }: Pick<Puzzle, 'level'>): string {
    return level ? LEVEL_NAMES[level][this.console.language] : this.words.unrated;
  }

  draw(): void {
    const { screen } = this.console;
    const { game, cursor, words } = this;
    this.console.isGameOver = game.outcome !== 'playing';
    const { digits, marks } = game.board;
    const hasNotes = digits[cursor.cell] === 0 && marks[cursor.cell] !== 0;
    const text = hasNotes ? words.notes(digitsIn(marks[cursor.cell]).join(' ')) : '';
    drawTopBar(screen, this.levelName(game.puzzle), errorCount(game, words));
    this.#drawTime();
    drawGrid(screen, game, game.outcome === 'won' ? undefined : cursor);
    drawMessage(screen, this.message ?? { text, tone: 'plain' });
    this.#keypad.draw(screen, game, cursor);
  }

  /** The cell under the cursor, for a screen reader. */
  describeCell(): string {
    const { game, cursor } = this;
    const { cell } = cursor;
    const { spoken } = this.words;
    const { digits, marks } = game.board;
    let words = `${spoken.place(rowOf(cell) + 1, columnOf(cell) + 1)} ${digits[cell] || spoken.empty}`;
    if (isGiven(game, cell)) words += `, ${spoken.given}`;
    if (bitOf(digits[cell]) & ~freeDigits(digits, cell)) words += `, ${spoken.conflict}`;
    else if (showsWrong(game, cell)) words += `, ${spoken.wrong}`;
    if (!digits[cell] && marks[cell])
      words += `, ${spoken.notes} ${digitsIn(marks[cell]).join(' ')}`;
    return `${words}.`;
  }

  /** The timer runs while the player can see an unfinished grid. */
  nextInput(): Program<Input> {
    const { watch, game } = this.round;
    if (game.outcome === 'playing') watch.start();
    return watch.nextInput(this.#drawTime);
  }

  /** Stops the timer for a dialog, and hides the grid so that the time is not spent solving it. */
  pause(): void {
    this.round.watch.stop();
    this.draw();
    if (this.game.outcome === 'playing') drawEmptyGrid(this.console.screen);
  }

  readonly #drawTime = (): void => drawTime(this.console.screen, this.round.watch.elapsed);

  #roundOf({ game, elapsed, ranked }: Saved): Round {
    const watch = new Stopwatch(this.console, elapsed);
    return { game, watch, attempt: this.console.records.begin(), ranked };
  }

  #enterRound(round: Round): void {
    this.round = round;
    this.console.records.position = round.position;
    this.cursor = { cell: Math.max(0, round.game.board.digits.indexOf(0)), pencil: false, lit: 0 };
  }
}
