// The state of the interface around a round: cursor, scrolling, flag mode and messages.

import type { Console } from '../../console/cartridge.ts';
import { clamp } from '../../console/clamp.ts';
import type { Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import { tell } from '../shared/dialog.ts';
import type { Step } from '../shared/keys.ts';
import { duration, spokenDuration } from '../shared/text.ts';
import { affichage, type View } from './affichage.ts';
import type { CellAction } from './commands.ts';
import { columnOf, type FieldSpec, rowOf, sameSpec } from './field.ts';
import * as layout from './layout.ts';
import { Prompt } from './prompt.ts';
import { describeCell, describeLoss, describeViewport, describeWin, exactTime } from './report.ts';
import { Round } from './round.ts';
import { FLAGGED, minesLeft } from './rules.ts';
import { levelOf, LEVELS, type Settings, sizeText } from './settings.ts';
import { WORDS, type Words } from './words.ts';

const middleOf = ({ rows, columns }: FieldSpec): number => (rows >> 1) * columns + (columns >> 1);

export class GameUi {
  round: Round;
  viewport: layout.Viewport;
  cursor: number;
  /** False while the player uses the pointer. */
  showsCursor = true;
  /**
   * The cursor is hidden at the end until it moves, so that it does not cover the mine that went
   * off.
   */
  #isCursorHidden = false;
  flagMode = false;
  zoom = false;
  readonly words: Words;
  readonly prompt = new Prompt();
  readonly console: Console;
  /** Shown until the next input. */
  #remark: string | undefined;
  #result = '';
  #name = '';
  #hasWarned = false;
  #shown: View | undefined;

  constructor(console: Console, settings: Settings) {
    this.console = console;
    this.words = WORDS[console.language];
    this.round = new Round(console, settings);
    this.cursor = middleOf(settings.spec);
    this.viewport = this.#freshViewport();
    this.#introduce();
  }

  get settings(): Settings {
    return this.round.settings;
  }

  /** Draws what has changed, and waits while the timer runs. */
  readonly nextInput = (): Program<Input> => {
    this.draw();
    this.#remark = undefined;
    return this.round.watch.nextInput(this.#drawTime);
  };

  draw(): void {
    const { round, words, viewport, flagMode } = this;
    const { game, watch } = round;
    this.console.isGameOver = game.state !== 'playing';
    this.#show({
      game,
      viewport,
      cursor: this.showsCursor && !this.#isCursorHidden ? this.cursor : undefined,
      practice: round.settings.practice,
      flagMode,
      title: game.state === 'playing' ? this.#title() : words[game.state],
      time: game.state === 'playing' ? duration(watch.elapsed) : exactTime(words, watch.elapsed),
      news: this.#remark ?? this.#news(),
      captions: words.captions,
    });
  }

  /** Waits under a dialog: only the timer is drawn. */
  readonly nextInDialog = (): Program<Input> => this.round.watch.nextInput(this.#drawTime);

  newGame(settings = this.settings): void {
    this.#isCursorHidden = false;
    const sameField = sameSpec(settings.spec, this.settings.spec);
    this.round = new Round(this.console, settings);
    if (!sameField) {
      this.cursor = middleOf(settings.spec);
      this.viewport = this.#freshViewport();
    }
    this.#introduce();
  }

  retry(): void {
    const { round } = this;
    if (round.start === undefined && !round.settings.practice) return;
    this.round = new Round(this.console, round.settings, round);
    this.#moveTo(round.start ?? this.cursor);
    if (this.round.game.state === 'playing') this.remark(this.words.retrying);
    else this.#finish();
  }

  move([across, down]: Step): void {
    const { spec } = this.settings;
    const row = clamp(rowOf(spec, this.cursor) + down, 0, spec.rows - 1);
    const column = clamp(columnOf(spec, this.cursor) + across, 0, spec.columns - 1);
    this.#moveTo(row * spec.columns + column);
    this.console.host.announce(this.#describeCursor());
  }

  scroll(step: Step): void {
    this.viewport = layout.scrolledBy(this.viewport, step);
    const cell = layout.nearestShown(this.viewport, this.cursor);
    // A key must never dig where the player has not seen the cursor.
    if (cell !== this.cursor) this.showsCursor = true;
    this.cursor = cell;
  }

  toggleZoom(): void {
    const { tile } = layout.viewportFor(this.settings.spec, !this.zoom);
    if (!this.zoom && tile === this.viewport.tile) return this.remark(this.words.noZoom);
    this.zoom = !this.zoom;
    this.viewport = this.#freshViewport();
  }

  toggleMode(): void {
    this.flagMode = !this.flagMode;
    this.remark(this.flagMode ? this.words.flagMode : this.words.digMode);
  }

  /** Digs, flags or chords at the cursor. */
  act(act: CellAction): void {
    const { round, words, cursor } = this;
    const before = round.game;
    if (before.state !== 'playing') return this.console.host.announce(words.playAgain);
    if (act === 'dig' && before.marks[cursor] === FLAGGED) return this.remark(words.flagHolds);
    round.act(act, cursor);
    const { game } = round;
    if (game.state !== 'playing') return this.#finish();
    const dug = before.safeLeft - game.safeLeft;
    let said = this.#describeCursor();
    if (game.flags !== before.flags) said += `. ${words.minesLeft(minesLeft(game))}`;
    else if (dug > 0) said = `${words.opened(dug)}. ${said}`;
    this.console.host.announce(said);
  }

  /** The dialog shows only the first time, and before the timer starts. */
  *warnOfLuck(): Program {
    const { console, words } = this;
    if (this.#hasWarned) this.remark(words.luckNews);
    else yield* tell(console, words.luckTitle, words.luck);
    this.#hasWarned = true;
  }

  remark(words: string): void {
    this.#remark = words;
    this.console.host.announce(words);
  }

  readonly #drawTime = (): void => {
    if (this.#shown) this.#show({ ...this.#shown, time: duration(this.round.watch.elapsed) });
  };

  #show(view: View): void {
    affichage(this.console.screen, view, this.#shown);
    this.#shown = view;
  }

  #freshViewport(): layout.Viewport {
    return layout.centredOn(layout.viewportFor(this.settings.spec, this.zoom), this.cursor);
  }

  #moveTo(cell: number): void {
    this.cursor = cell;
    this.#isCursorHidden = false;
    this.viewport = layout.following(this.viewport, cell);
  }

  #describeCursor(): string {
    return describeCell(this.words, this.round.game, this.cursor, this.settings.practice);
  }

  #introduce(): void {
    const { words, console } = this;
    const { spec, practice } = this.settings;
    const level = LEVELS[levelOf(spec)]?.name[console.language];
    this.#name = practice ? words.practice : (level ?? sizeText(spec));
    const field = words.field(spec.rows, spec.columns, spec.mines);
    console.host.announce(`${this.#name}. ${field}. ${this.#describeCursor()}`);
  }

  #title(): string {
    const { classic, settings } = this.round;
    return classic && !settings.practice ? `${this.#name} ${this.words.classic}` : this.#name;
  }

  #news(): string {
    const { round, words, viewport } = this;
    if (round.game.state !== 'playing') return this.#result;
    if (round.settings.practice) return this.prompt.text(words);
    if (round.start === undefined) return words.begin;
    if (layout.scrolls(viewport)) return describeViewport(words, viewport);
    return round.classic === round.settings.classic ? '' : words.luckNews;
  }

  #finish(): void {
    const { round, words, console } = this;
    const { game, watch } = round;
    this.#isCursorHidden = true;
    let outcome = words.exploded;
    if (game.state === 'won') {
      const ranking = round.rank();
      let rank = ranking === undefined ? words.unranked : words.newRecord;
      if (typeof ranking === 'number') rank = words.best(exactTime(words, ranking));
      this.#result = describeWin(words, game, watch.elapsed, rank);
      outcome = words.wonIn(spokenDuration(watch.elapsed, console.language));
    } else {
      this.#result = describeLoss(words, game);
    }
    console.host.announce(`${outcome}. ${this.#result}. ${words.playAgain}`);
  }
}
