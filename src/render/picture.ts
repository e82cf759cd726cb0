// A picture is what a terminal or an exporter shows: a grid of glyphs in true colours.

import { Blink, PALETTE } from '../console/display/colours.ts';
import type { ScreenState } from '../console/display/screen.ts';
import type { Bitmap } from './bitmap.ts';

export interface Cell {
  /** One printable character. */
  readonly glyph: string;
  /** The program's own drawing of it, a byte a row, for hosts that can show pixels. */
  readonly dots?: Uint8Array;
  /** Colours are 0xRRGGBB. */
  readonly ink: number;
  readonly paper: number;
  readonly blink?: boolean;
}

export interface Picture {
  readonly columns: number;
  readonly rows: number;
  /** Row after row. */
  readonly cells: readonly Cell[];
  /** In a graphics mode, the pixels. The cells are then a rough copy, for terminals. */
  readonly bitmap?: Bitmap;
  /** The text cursor, from (0, 0), if it shows. */
  readonly cursor?: { readonly x: number; readonly y: number; readonly block: boolean };
}

const sharedCells = new Map<number, Cell>();

/** The cell for a word of video memory. */
function cellOf(word: number, glyphs: string): Cell {
  const key = (glyphs.charCodeAt(word & 0xff) << 8) | (word >> 8);
  let cell = sharedCells.get(key);
  if (!cell) {
    const attribute = word >> 8;
    cell = {
      glyph: glyphs[word & 0xff],
      ink: PALETTE[attribute & 15],
      paper: PALETTE[(attribute >> 4) & 7],
      blink: (attribute & Blink) !== 0,
    };
    sharedCells.set(key, cell);
  }
  return cell;
}

export function screenPicture(screen: ScreenState): Picture {
  const { columns, rows, cursorX: x, cursorY: y } = screen;
  const { glyphs } = screen.codePage;
  const cells: Cell[] = [];
  for (let index = 0; index < columns * rows; index++)
    cells.push(cellOf(screen.cells[index], glyphs));
  const shows = screen.cursor !== 'hidden' && x < columns && y < rows;
  const cursor = shows ? { x, y, block: screen.cursor === 'block' } : undefined;
  return { columns, rows, cells, cursor };
}

/** The parts of a colour written 0xRRGGBB. */
export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.glyph === b.glyph && a.ink === b.ink && a.paper === b.paper && !a.blink === !b.blink;
}

export function textOf({ columns, rows, cells }: Picture): string[] {
  return Array.from({ length: rows }, (_, row) => {
    let text = '';
    for (let column = 0; column < columns; column++) text += cells[row * columns + column].glyph;
    return text;
  });
}
