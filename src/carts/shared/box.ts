// A framed box in the middle of the screen. It leaves the top row free for a running timer.

import {
  attribute,
  Black,
  Blue,
  Cyan,
  DarkGray,
  LightCyan,
  LightGray,
  White,
  Yellow,
} from '../../console/display/colours.ts';
import type { Screen } from '../../console/display/screen.ts';
import { type Area, contains, type Point } from './buttons.ts';

/** The most that fits inside a box. */
export const BOX_WIDTH = 36;
export const BOX_HEIGHT = 22;

export const BOX_COLOURS = {
  frame: attribute(LightCyan, Blue),
  text: attribute(White, Blue),
  accent: attribute(Yellow, Blue),
  selected: attribute(Black, LightGray),
  button: attribute(Black, Cyan),
};

/**
 * Greys out all but the top row, so that a box stands out. Returns a function that restores the
 * screen.
 */
export function dimScreen(screen: Screen): () => void {
  const { cells, columns, rows } = screen;
  const before = cells.slice(columns, columns * rows);
  for (let index = columns; index < columns * rows; index++) {
    cells[index] = (attribute(DarkGray) << 8) | (cells[index] & 0xff);
  }
  return () => cells.set(before, columns);
}

/** Where the contents of a box of this size go, inside its frame and a margin of one column. */
export function boxArea(screen: Screen, width: number, height: number): Area {
  return {
    x: ((screen.columns - width) >> 1) + 1,
    y: ((screen.rows - height - 1) >> 1) + 2,
    width,
    height,
  };
}

/** A box's area with its margin and frame. */
export function framed({ x, y, width, height }: Area): Area {
  return { x: x - 2, y: y - 1, width: width + 4, height: height + 2 };
}

/** Whether a click is outside a box, or on the top of its frame, which has the closing mark. */
export function closesBox(area: Area, click: Point): boolean {
  return !contains(framed(area), click) || click.y < area.y;
}

export function drawBox(screen: Screen, area: Area, title: string): void {
  const { x, y, width, height } = framed(area);
  const edge = '═'.repeat(width - 2);
  screen.put(x, y, `╔${edge}╗`, BOX_COLOURS.frame);
  screen.put(x, y + 1, `║${' '.repeat(width - 2)}║`, BOX_COLOURS.frame);
  for (let row = 2; row < height - 1; row++) screen.copyRow(y, y + row - 1, x - 1, x + width - 2);
  screen.put(x, y + height - 1, `╚${edge}╝`, BOX_COLOURS.frame);
  screen.put(x + width - 4, y, '[x]', BOX_COLOURS.frame);
  screen.put(x + ((width - title.length - 2) >> 1), y, ` ${title} `, BOX_COLOURS.accent);
}
