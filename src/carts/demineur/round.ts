// One game from the first dig to the result. It adds a timer to the rules, and lays the mines at
// the first dig.

import type { Console } from '../../console/cartridge.ts';
import type { Program } from '../../console/program.ts';
import type { Attempt } from '../../console/storage/records.ts';
import { boardGenerator } from '../shared/board-generator.ts';
import { Stopwatch } from '../shared/stopwatch.ts';
import type { CellAction } from './commands.ts';
import { emptyField, fieldOf } from './field.ts';
import { scatter } from './generator.ts';
import { chord, dig, DUG, type Game, HIDDEN, newGame, toggleFlag } from './rules.ts';
import { recordName, type Settings } from './settings.ts';
import { layMines } from './cache.ts';

/** A new record, the best time to beat, or undefined if the game does not count. */
export type Ranking = 'record' | number | undefined;

export class Round {
  game: Game;
  /** The cell of the first dig, once there has been one. */
  start: number | undefined;
  /** Also true when no field without guessing could be found. */
  classic: boolean;
  readonly settings: Settings;
  readonly watch: Stopwatch;
  readonly #console: Console;
  /** Absent if the mines have been seen. */
  readonly #attempt: Attempt | undefined;
  /** Identifies the field, once the mines are laid, by everything that it was generated from. */
  #board: string | undefined;

  /** Given an earlier round, it plays that field again from its first dig, for no record. */
  constructor(console: Console, settings: Settings, earlier?: Round) {
    const { spec, practice, classic } = settings;
    this.#console = console;
    this.settings = settings;
    this.watch = new Stopwatch(console);
    this.#board = earlier && earlier.#board;
    this.classic = earlier?.classic ?? classic;
    this.#attempt = earlier || practice ? undefined : console.records.begin();
    if (earlier) this.game = newGame(earlier.game.field);
    else if (practice) this.game = newGame(fieldOf(spec, scatter(spec, [], console.crt.generator)));
    else this.game = newGame(emptyField(spec));
    if (earlier?.start !== undefined && !practice) {
      this.start = earlier.start;
      this.#play(dig(this.game, earlier.start));
    }
  }

  /** Whether the mines are still to be laid by a dig on this cell. */
  needsMines(act: CellAction, cell: number): boolean {
    const isEmpty = this.start === undefined && !this.settings.practice;
    return isEmpty && act === 'dig' && this.game.marks[cell] === HIDDEN;
  }

  /** Lays the mines around the first dig. Flags planted before it stay. */
  *lay(start: number): Program {
    const { spec, classic } = this.settings;
    const generator = boardGenerator(this.#console);
    this.#board = `${recordName(spec, classic)} ${start} ${generator.seed}`;
    const generated = yield* layMines({ spec, start, classic }, generator, this.#console.cache);
    this.game = { ...this.game, field: generated.field };
    this.classic = generated.classic;
    this.start = start;
  }

  act(act: CellAction, cell: number): void {
    const { game } = this;
    if (act === 'flag') this.game = toggleFlag(game, cell);
    else
      this.#play(act === 'chord' || game.marks[cell] === DUG ? chord(game, cell) : dig(game, cell));
  }

  /** Offers a won game's time as a record. */
  rank(): Ranking {
    if (!this.#attempt?.fair) return undefined;
    const name = recordName(this.settings.spec, this.classic);
    return this.#attempt.submit(name, this.watch.elapsed)
      ? 'record'
      : this.#console.records.best(name);
  }

  #play(game: Game): void {
    if (game === this.game) return;
    this.game = game;
    if (game.state === 'playing') this.watch.start();
    else this.watch.stop();
    const [board, counts] = [this.#board, this.#attempt?.fair ?? false];
    if (board) this.#console.records.position = { board, time: this.watch.elapsed, counts };
  }
}
