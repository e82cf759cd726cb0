// Draws what surrounds the grid: the top bar, the message, the digits and the tools.

import * as colour from '../../../console/display/colours.ts';
import { attribute } from '../../../console/display/colours.ts';
import type { Screen } from '../../../console/display/screen.ts';
import { centre, duration } from '../../shared/text.ts';
import { DIGITS } from '../logic/grid.ts';
import { type Game, HINTS } from '../rules/game.ts';
import type { Words } from '../words.ts';
import type { Cursor } from './grid.ts';
import { COLUMNS, DIGIT_ROW, leftOf, MESSAGE_ROW, type Tool, TOOL_ROW, TOOLS } from './layout.ts';

export const BAR = attribute(colour.White, colour.Blue);
const BAR_ACCENT = attribute(colour.Yellow, colour.Blue);
const DIVIDER = attribute(colour.Black, colour.Blue);

const PLAIN = attribute(colour.LightGray);
const PRESSED = attribute(colour.Black, colour.LightGray);

export interface Message {
  readonly text: string;
  readonly tone: keyof typeof TONES;
}

const TONES = { plain: PLAIN, good: attribute(colour.LightGreen), bad: attribute(colour.LightRed) };

export function clearRows(screen: Screen, first: number, last: number, colours = PLAIN): void {
  for (let y = first; y <= last; y++) screen.blankRow(y - 1, 0, COLUMNS - 1, colours);
}

export function drawTopBar(screen: Screen, title: string, errors: string): void {
  clearRows(screen, 1, 1, BAR);
  screen.put(2, 1, title, BAR_ACCENT);
  screen.put(18, 1, errors, BAR);
}

export function drawTime(screen: Screen, elapsed: number): void {
  screen.put(COLUMNS - 8, 1, duration(elapsed).padStart(8), BAR);
}

export function errorCount({ errors, errorRule }: Game, words: Words): string {
  if (errorRule === 'hidden') return '';
  return `${words.errors} ${errors}${errorRule === 'counted' ? '' : `/${errorRule}`}`;
}

export function drawMessage(screen: Screen, { text, tone }: Message): void {
  clearRows(screen, MESSAGE_ROW, MESSAGE_ROW);
  screen.put(2 + ((COLUMNS - 1 - text.length) >> 1), MESSAGE_ROW, text, TONES[tone]);
}

/** The set of the digits that are on the board nine times. */
function finishedDigits({ board }: Game): number {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const digit of board.digits) counts[digit]++;
  return counts.reduce((set, count, digit) => (digit && count === 9 ? set | (1 << digit) : set), 0);
}

function drawDigits(screen: Screen, finished: number, pencil: boolean): void {
  clearRows(screen, DIGIT_ROW, DIGIT_ROW + 1);
  const [ink, paper] = pencil ? [colour.White, colour.Blue] : [colour.Black, colour.Cyan];
  for (const digit of DIGITS) {
    const x = leftOf(digit - 1);
    if (finished & (1 << digit)) {
      screen.put(x, DIGIT_ROW, ` ${digit}√`, attribute(colour.DarkGray));
    } else {
      screen.put(x, DIGIT_ROW, pencil ? `·${digit}·` : ` ${digit} `, attribute(ink, paper));
    }
  }
}

/** A word that could not be centred on its button gains a sign. */
const SIGNS: Partial<Record<Tool, string>> = { undo: '←', redo: '→', menu: '≡' };

function drawTools(screen: Screen, words: Words, hintsLeft: number, pencil: boolean): void {
  clearRows(screen, TOOL_ROW, TOOL_ROW + 1, BAR);
  for (const { tool, key, x, width } of TOOLS) {
    const room = x + width > COLUMNS ? width : width - 1;
    const isDown = tool === 'pencil' && pencil;
    const hints = tool === 'hint' ? '♦'.repeat(hintsLeft).padEnd(HINTS, '·') : '';
    const sign = (room - words[tool].length) % 2 === 1 ? (SIGNS[tool] ?? '') : '';
    screen.put(x, TOOL_ROW, centre(sign + words[tool], room), isDown ? PRESSED : BAR);
    screen.put(x, TOOL_ROW + 1, centre(key + hints, room), isDown ? PRESSED : BAR_ACCENT);
    for (const y of [TOOL_ROW, TOOL_ROW + 1]) screen.put(x + room, y, '│', DIVIDER);
  }
}

/** The digits and the tools. They seldom change, so each state is drawn once and then copied. */
export class Keypad {
  readonly #looks = new Map<number, Uint16Array>();
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
  }

  draw(screen: Screen, game: Game, { pencil }: Cursor): void {
    const start = (DIGIT_ROW - 1) * COLUMNS;
    const finished = finishedDigits(game);
    const key = (game.hintsLeft << 10) | finished | Number(pencil);
    const look = this.#looks.get(key);
    if (look) return screen.cells.set(look, start);
    drawDigits(screen, finished, pencil);
    drawTools(screen, this.#words, game.hintsLeft, pencil);
    this.#looks.set(key, screen.cells.slice(start, start + 4 * COLUMNS));
  }
}
