// Plays Démineur from what the screen shows, as a person would.

import { cartridge } from '../../../src/carts/demineur/index.ts';
import { cornerOf, viewportFor } from '../../../src/carts/demineur/layout.ts';
import { boot, type Harness } from '../../../src/playback/harness.ts';
import type { Button } from '../../../src/console/input/input.ts';
import type { Setup } from '../../../src/console/machine.ts';
import { deduce } from './deducer.ts';

export interface Board {
  rows: number;
  columns: number;
  mines: number;
}

export const BEGINNER = { rows: 9, columns: 9, mines: 10 };
export const EXPERT = { rows: 16, columns: 30, mines: 99 };

export function start(args: string[] = [], setup: Partial<Setup> = {}): Harness {
  return boot(cartridge, { args, lang: 'en', seed: 1, ...setup });
}

export const argsFor = ({ rows, columns, mines }: Board) => [
  `/SIZE=${rows}x${columns}`,
  `/MINES=${mines}`,
];

/** The screen cell that holds a field cell's glyph. The field must fit the screen. */
export function placeOf(board: Board, cell: number) {
  const viewport = viewportFor(board, false);
  const { x, y } = cornerOf(viewport, cell);
  return { x: x + ((viewport.tile.width - 1) >> 1), y: y + ((viewport.tile.height - 1) >> 1) };
}

/** One character a cell: `#` hidden, `F` flag, a digit, or the screen's own glyph. */
export function readBoard(text: readonly string[], board: Board): string[] {
  const names: Record<string, string> = {
    ' ': '#',
    '░': '#',
    '█': '#',
    '■': '#',
    '·': '0',
    '►': 'F',
    '│': 'F',
    '├': 'F',
  };
  return Array.from({ length: board.rows * board.columns }, (_, cell) => {
    const { x, y } = placeOf(board, cell);
    const glyph = text[y - 1][x - 1];
    return names[glyph] ?? glyph;
  });
}

export const cellsOf = (game: Harness, board: Board) => readBoard(game.frame.text, board);

export function clickCell(game: Harness, board: Board, cell: number, button: Button = 'left') {
  const { x, y } = placeOf(board, cell);
  return game.click(x, y, button);
}

/** The arrow keys that lead from one cell to another. */
export function keysBetween({ columns }: Board, from: number, to: number): string[] {
  const across = (to % columns) - (from % columns);
  const down = Math.floor(to / columns) - Math.floor(from / columns);
  return [
    ...Array<string>(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ...Array<string>(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
}

/** What follows for certain from the screen. */
export function thinkAbout(text: readonly string[], board: Board) {
  const seen = readBoard(text, board).map((glyph) =>
    /\d/.test(glyph) ? Number(glyph) : undefined,
  );
  return deduce(board, seen);
}

/** Digs safe cells, by the means given, until the game is won. */
export function clear(game: Harness, board: Board, digAt: (cell: number) => void): Harness {
  while (!game.row(1).includes('☺')) {
    const { safe } = thinkAbout(game.frame.text, board);
    if (safe.length === 0) throw new Error(`This needs a guess:\n${game.text}`);
    for (const cell of safe) if (cellsOf(game, board)[cell] === '#') digAt(cell);
  }
  return game;
}

/** Wins a fresh game by clicks, `pause` milliseconds after the first. */
export function win(game: Harness, board: Board, pause: number): Harness {
  clickCell(game, board, 0).advance(pause);
  return clear(game, board, (cell) => clickCell(game, board, cell));
}
