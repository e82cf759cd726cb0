// The alert: a modal box over whatever the machine shows, where it hides the least.

import { BLACK, mix } from './canvas/colour-maths.ts';
import { Black, PALETTE, Red, White, Yellow } from '../console/display/colours.ts';
import { type Cell, type Picture, sameCell } from './picture.ts';
import { toGlyphs, wrapEvenly } from '../console/text/wrap.ts';

const BUTTON = ' OK ';
const WIDEST_LINE = 32;
/** The frame, a blank row and the shadow. */
const OTHER_ROWS = 4;
/** Hiding a character is worse than hiding an edge of a drawing. */
const COST_OF_GLYPH = 10;

/** The message as the box shows it. One too long for `rows` ends in dots. */
export function alertLines(message: string, rows: number): string[] {
  const paragraphs = message.split('\n', rows + 1);
  const lines = paragraphs.flatMap((text) => wrapEvenly(toGlyphs(text), WIDEST_LINE));
  return lines.length > rows ? [...lines.slice(0, rows - 1), '...'] : lines;
}

function cellsOf(text: string, ink: number, paper = Red): Cell[] {
  return Array.from(text, (glyph) => ({ glyph, ink: PALETTE[ink], paper: PALETTE[paper] }));
}

function boxOf(lines: readonly string[]): Cell[][] {
  const inner = Math.max(BUTTON.length, ...lines.map((line) => line.length)) + 4;
  const row = ([first, filler, last]: string, middle: Cell[]): Cell[] => {
    const before = (inner - middle.length) >> 1;
    return [
      ...cellsOf(first + filler.repeat(before), Yellow),
      ...middle,
      ...cellsOf(filler.repeat(inner - middle.length - before) + last, Yellow),
    ];
  };
  return [
    row('╔═╗', []),
    ...lines.map((line) => row('║ ║', cellsOf(line, White))),
    row('║ ║', []),
    row('╚═╝', cellsOf(BUTTON, Black, Yellow)),
  ];
}

/** The top of the emptiest rows; among equals, of those nearest the middle. */
function quietestTop({ columns, rows, cells }: Picture, height: number): number {
  const costs = cells.map((cell, index): number => {
    if (cell.glyph !== ' ' && cell.glyph !== '▀') return COST_OF_GLYPH;
    return index % columns > 0 && !sameCell(cell, cells[index - 1]) ? 1 : 0;
  });
  const costAt = (top: number): number =>
    costs.slice(top * columns, (top + height) * columns).reduce((sum, cost) => sum + cost) +
    Math.abs(top - (rows - height) / 2) / rows;
  const tops = Array.from({ length: rows - height + 1 }, (_, top) => top);
  return tops.reduce((best, top) => (costAt(top) < costAt(best) ? top : best));
}

function shaded(cell: Cell): Cell {
  return { ...cell, ink: mix(cell.ink, BLACK, 0.3), paper: mix(cell.paper, BLACK, 0.3) };
}

export function withAlert(picture: Picture, message: string): Picture {
  const { columns, rows } = picture;
  const box = boxOf(alertLines(message, rows - OTHER_ROWS));
  const left = (columns - box[0].length) >> 1;
  const top = quietestTop(picture, box.length + 1);
  const cells = picture.cells.map((cell, index) => {
    const [x, y] = [(index % columns) - left, Math.floor(index / columns) - top];
    return box[y]?.[x] ?? (box[y - 1]?.[x - 1] ? shaded(cell) : cell);
  });
  return { columns, rows, cells };
}
