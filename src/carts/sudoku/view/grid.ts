// Draws the grid. Each kind of cell has a shape of its own, as well as a colour:
//
//   ▐5▌ given     5  the player's    ·5· notes    !5! conflict    x5x wrong    ► 5 ◄ cursor

import * as colour from '../../../console/display/colours.ts';
import { attribute } from '../../../console/display/colours.ts';
import { Screen } from '../../../console/display/screen.ts';
import { wordOf, wordsOf } from '../../shared/video.ts';
import { bitOf, CELLS, conflicts, digitsIn, type Grid, rowOf } from '../logic/grid.ts';
import { type Game, isGiven, showsWrong } from '../rules/game.ts';
import { cellX, cellY, COLUMNS, GRID } from './layout.ts';

export interface Cursor {
  readonly cell: number;
  /** Digits write notes. */
  readonly pencil: boolean;
  /** The digit that is lit wherever it is, or 0. */
  readonly lit: number;
}

/** Three words of video memory for each digit. */
type CellStyle = readonly (readonly number[])[];

function cellStyle(left: string, right: string, sides: number, middle = sides): CellStyle {
  return [...'0123456789'].map((digit) => [
    wordOf(left, sides),
    wordOf(digit, middle),
    wordOf(right, sides),
  ]);
}

const plate = (ink: number, paper: number): CellStyle =>
  cellStyle('▐', '▌', attribute(paper), attribute(ink, paper));

/** The givens are dim, so that the player's own digits stand out. */
const STYLES = {
  given: plate(colour.LightGray, colour.Blue),
  litGiven: plate(colour.LightGreen, colour.Blue),
  clashingGiven: cellStyle(
    '▐',
    '▌',
    attribute(colour.LightGray, colour.Red),
    attribute(colour.Red, colour.LightGray),
  ),
  entry: cellStyle(' ', ' ', attribute(colour.Yellow)),
  litEntry: cellStyle(' ', ' ', attribute(colour.LightGreen)),
  conflict: cellStyle(
    '!',
    '!',
    attribute(colour.Yellow, colour.Red),
    attribute(colour.White, colour.Red),
  ),
  wrong: cellStyle('x', 'x', attribute(colour.LightRed)),
};

const SHORT_NOTE = attribute(colour.LightBlue);
/** Rows alternate in colour, so that a long note stands apart from the one under it. */
const LONG_NOTES = [colour.LightCyan, colour.LightMagenta].map((ink) =>
  attribute(ink, colour.Blue),
);
const NOTE_FILLER = wordOf('·', 0);
const CURSOR = attribute(colour.White);

const frame = (left: string, right: string): number[][] =>
  ['┌───┐', `${left}   ${right}`, '└───┘'].map((row) => wordsOf(row, CURSOR));

const PEN = frame('►', '◄');
const PENCIL = frame('»', '«');

/** Each set of marks as it is written: in up to six places, with `+` for what does not fit. */
const NOTE_TEXTS = Array.from({ length: 512 }, (_, marks) => {
  const digits = digitsIn(marks).join('');
  if (digits.length > 6) return `${digits.slice(0, 5)}+`;
  return digits.length === 1 ? ` ${digits} ` : digits.padEnd(3);
});

/** A line of the empty grid: its left end, its filling, a thin crossing, a thick one, its right end. */
function ruling(row: number): string {
  if (row === 0) return '╔══╦╗';
  if (row === GRID.height - 1) return '╚══╩╝';
  if (row % 2 === 1) return '║ │║║';
  return row % 6 === 0 ? '╠══╬╣' : '║─┼║║';
}

const EMPTY_ROWS = ((): Uint16Array => {
  const screen = Object.assign(new Screen(), { columns: COLUMNS });
  screen.clear(attribute(colour.LightGray));
  for (let row = 0; row < GRID.height; row++) {
    const [left, filling, thin, thick, right] = ruling(row);
    const block = Array.from({ length: 3 }, () => filling.repeat(3)).join(thin);
    [...(left + [block, block, block].join(thick) + right)].forEach((glyph, column) => {
      const ink = row % 6 === 0 || column % 12 === 0 ? colour.Cyan : colour.DarkGray;
      screen.put(GRID.x + column, row + 1, glyph, attribute(ink));
    });
  }
  return screen.cells.slice(0, GRID.height * COLUMNS);
})();

const OFFSETS = CELLS.map((cell) => (cellY(cell) - 1) * COLUMNS + cellX(cell) - 1);

function styleOf(game: Game, cell: number, clashes: boolean, isLit: boolean): CellStyle {
  if (isGiven(game, cell)) {
    if (clashes) return STYLES.clashingGiven;
    return isLit ? STYLES.litGiven : STYLES.given;
  }
  if (clashes) return STYLES.conflict;
  if (showsWrong(game, cell)) return STYLES.wrong;
  return isLit ? STYLES.litEntry : STYLES.entry;
}

/**
 * Notes after the third go on the grid line below, with a background that ties them to their cell.
 */
function drawNotes(cells: Uint16Array, cell: number, marks: number, lit: number): void {
  const text = NOTE_TEXTS[marks];
  const plain = text.length > 3 ? LONG_NOTES[rowOf(cell) % 2] : SHORT_NOTE;
  // A lit mark that does not fit lights the `+`.
  const litPlace = marks & bitOf(lit) ? text.indexOf(text.includes(`${lit}`) ? `${lit}` : '+') : -1;
  for (let place = 0; place < text.length; place++) {
    const colours = place === litPlace ? (plain & 0xf0) | colour.LightGreen : plain;
    const glyph = text[place] === ' ' ? NOTE_FILLER : text.charCodeAt(place);
    cells[OFFSETS[cell] + (place < 3 ? place : COLUMNS + place - 3)] = (colours << 8) | glyph;
  }
}

/** Frames a cell. What is written inside the frame or over it is drawn afterwards. */
function drawCursor(cells: Uint16Array, { cell, pencil }: Cursor): void {
  const corner = OFFSETS[cell] - COLUMNS - 1;
  (pencil ? PENCIL : PEN).forEach((words, row) => cells.set(words, corner + row * COLUMNS));
}

let lastDrawn: { digits: Grid; clashing: ReadonlySet<number> } | undefined;

/** A board is never changed in place, and most keys only move the cursor. */
function conflictsOf(digits: Grid): ReadonlySet<number> {
  if (lastDrawn?.digits !== digits) lastDrawn = { digits, clashing: conflicts(digits) };
  return lastDrawn.clashing;
}

export function drawEmptyGrid(screen: Screen): void {
  screen.cells.set(EMPTY_ROWS, (GRID.y - 1) * COLUMNS);
}

export function drawGrid(screen: Screen, game: Game, cursor?: Cursor): void {
  const { cells } = screen;
  const { digits, marks } = game.board;
  const clashing = conflictsOf(digits);
  const lit = cursor?.lit ?? 0;
  drawEmptyGrid(screen);
  if (cursor) drawCursor(cells, cursor);
  for (let cell = 0; cell < 81; cell++) {
    const digit = digits[cell];
    const offset = OFFSETS[cell];
    if (digit !== 0) {
      const clashes = clashing.size > 0 && clashing.has(cell);
      const words = styleOf(game, cell, clashes, digit === lit)[digit];
      for (let index = 0; index < 3; index++) cells[offset + index] = words[index];
    } else if (marks[cell] !== 0) {
      drawNotes(cells, cell, marks[cell], lit);
    }
  }
}
