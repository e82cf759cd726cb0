// The screen of /WORDS and /DUEL. The canvas has the screen's proportions, so it is laid out in cells.

import type { Canvas } from '../../console/display/canvas.ts';
import { PICTURE_MARGIN, pictureName } from '../../console/display/pictures/hangman.ts';
import { isLost, isWon, LIVES, masked, type Round } from './round.ts';
import type { Texts } from './texts.ts';

const [WIDTH, HEIGHT] = [640, 480];
const [COLUMN, ROW] = [WIDTH / 40, HEIGHT / 25];
const SIDE = 27;
const LETTERS_A_LINE = 6;
const BAR_COLUMNS = 38;

const COLOURS = {
  page: '#14213D',
  bar: '#2B3F6B',
  text: '#FFFFFF',
  faint: '#A9B8D6',
  title: '#FFD166',
  good: '#7BE495',
  bad: '#FF8A80',
};

/** The two lines at the foot of the screen: what just happened, and what can be done. */
export interface Bar {
  readonly message: string;
  readonly help: string;
}

export interface Heading {
  /** The word's theme, or the kind of game. */
  readonly title: string;
  readonly score: string;
}

export class PenduView {
  readonly #canvas: Canvas;
  readonly #texts: Texts;

  constructor(canvas: Canvas, texts: Texts) {
    this.#canvas = canvas;
    this.#texts = texts;
    canvas.resize(WIDTH, HEIGHT);
  }

  showRound(round: Round, { title, score }: Heading, bar: Bar): void {
    const { lives, right, wrong } = this.#texts;
    const { wanted } = round;
    const tried = [...round.tried].sort();
    this.#begin(round.errors, title);
    this.#sidebar(3, lives, COLOURS.faint);
    this.#sidebar(4, '♥ '.repeat(LIVES - round.errors) + '· '.repeat(round.errors), COLOURS.bad);
    this.#sidebar(6, wrong, COLOURS.faint);
    this.#list(
      7,
      tried.filter((letter) => !wanted.includes(letter)),
      COLOURS.bad,
    );
    this.#sidebar(10, right, COLOURS.faint);
    this.#list(
      11,
      tried.filter((letter) => wanted.includes(letter)),
      COLOURS.good,
    );
    this.#sidebar(16, score, COLOURS.faint);
    if (isWon(round)) this.#finish(round.secret, COLOURS.good, bar);
    else if (isLost(round)) this.#finish(round.secret, COLOURS.title, bar);
    else this.#finish(masked(round), COLOURS.text, bar);
  }

  showSecret(line: string, bar: Bar): void {
    const { duel, lookAway } = this.#texts;
    this.#begin(0, duel);
    for (const [index, words] of lookAway.entries()) this.#sidebar(3 + index, words, COLOURS.faint);
    this.#finish(`${line}█`, COLOURS.text, bar);
  }

  /** A prompt with as much of the line's end as fits beside it. */
  prompt(words: string, line: string): string {
    return `${words} ${line.slice(words.length + 2 - BAR_COLUMNS)}█`;
  }

  #begin(errors: number, title: string): void {
    this.#canvas.fill(COLOURS.page);
    this.#canvas.image(pictureName(errors), -PICTURE_MARGIN.x, -PICTURE_MARGIN.y);
    this.#sidebar(1, title, COLOURS.title);
  }

  #finish(phrase: string, colour: string, { message, help }: Bar): void {
    const size = Math.min(36, Math.floor((1.4 * WIDTH) / phrase.length));
    this.#canvas.text(WIDTH / 2, Math.round(20.5 * ROW + size / 3), phrase, colour, size, 'center');
    this.#canvas.rect(0, Math.round(23 * ROW), WIDTH, Math.round(2 * ROW), COLOURS.bar);
    this.#canvas.text(WIDTH / 2, baseline(23), message, COLOURS.text, 16, 'center');
    this.#canvas.text(WIDTH / 2, baseline(24), help, COLOURS.faint, 14, 'center');
  }

  #sidebar(row: number, text: string, colour: string): void {
    this.#canvas.text(SIDE * COLUMN, baseline(row), text.trimEnd(), colour, 19);
  }

  #list(firstRow: number, letters: readonly string[], colour: string): void {
    for (let start = 0; start < letters.length; start += LETTERS_A_LINE) {
      const line = letters.slice(start, start + LETTERS_A_LINE).join(' ');
      this.#sidebar(firstRow + start / LETTERS_A_LINE, line.toUpperCase(), colour);
    }
  }
}

const baseline = (row: number): number => Math.round((row + 0.8) * ROW);
