// Where things lie on the screen, and so what a click means. Recorded games depend on all of it.
//
//   row 1        mines left, title, timer
//   rows 2-21    the field in its frame
//   row 22       a line of news
//   rows 23-25   buttons

import { clamp } from '../../console/clamp.ts';
import { type Area, contains, type Point } from '../shared/buttons.ts';
import type { Step } from '../shared/keys.ts';
import { columnOf, rowOf, type Size } from './field.ts';

/** The screen's cells that one cell of the field takes. */
export interface Tile {
  readonly width: number;
  readonly height: number;
}

/** From the largest. A field gets the first with which it fits. */
export const TILES: readonly Tile[] = [
  { width: 5, height: 3 },
  { width: 3, height: 2 },
  { width: 2, height: 1 },
  { width: 1, height: 1 },
];

const ZOOMED = TILES[1];
const ROOM: Area = { x: 2, y: 3, width: 38, height: 18 };

export const STATUS_ROW = 22;

/** The part of the field that shows. */
export interface Viewport extends Size {
  readonly field: Size;
  readonly tile: Tile;
  /** On the screen, inside the frame. */
  readonly area: Area;
  /** The first row and column shown. */
  readonly top: number;
  readonly left: number;
}

export function viewportFor(field: Size, zoom: boolean): Viewport {
  const fits = ({ width, height }: Tile): boolean =>
    field.columns * width <= ROOM.width && field.rows * height <= ROOM.height;
  const tile = TILES.find((each) => fits(each) || (zoom && each === ZOOMED)) ?? TILES[3];
  const rows = Math.min(field.rows, Math.floor(ROOM.height / tile.height));
  const columns = Math.min(field.columns, Math.floor(ROOM.width / tile.width));
  const [width, height] = [columns * tile.width, rows * tile.height];
  const x = ROOM.x + ((ROOM.width - width) >> 1);
  const y = ROOM.y + ((ROOM.height - height) >> 1);
  return { field, tile, rows, columns, area: { x, y, width, height }, top: 0, left: 0 };
}

export function scrolls({ field, rows, columns }: Viewport): boolean {
  return rows < field.rows || columns < field.columns;
}

/** Returns the same object if the viewport does not move. */
function scrolledTo(viewport: Viewport, row: number, column: number): Viewport {
  const top = clamp(row, 0, viewport.field.rows - viewport.rows);
  const left = clamp(column, 0, viewport.field.columns - viewport.columns);
  return top === viewport.top && left === viewport.left ? viewport : { ...viewport, top, left };
}

/** Half a screen at a time, so that something seen before stays in sight. */
export function scrolledBy(viewport: Viewport, [across, down]: Step): Viewport {
  const { top, left, rows, columns } = viewport;
  return scrolledTo(viewport, top + down * (rows >> 1), left + across * (columns >> 1));
}

export function centredOn(viewport: Viewport, cell: number): Viewport {
  const { field, rows, columns } = viewport;
  return scrolledTo(
    viewport,
    rowOf(field, cell) - (rows >> 1),
    columnOf(field, cell) - (columns >> 1),
  );
}

const MARGIN = 2;

/** Scrolls as little as will show a cell and the two rings around it. */
export function following(viewport: Viewport, cell: number): Viewport {
  const { field, top, left, rows, columns } = viewport;
  const [row, column] = [rowOf(field, cell), columnOf(field, cell)];
  return scrolledTo(
    viewport,
    clamp(top, row + MARGIN + 1 - rows, row - MARGIN),
    clamp(left, column + MARGIN + 1 - columns, column - MARGIN),
  );
}

export function nearestShown({ field, top, left, rows, columns }: Viewport, cell: number): number {
  const row = clamp(rowOf(field, cell), top, top + rows - 1);
  return row * field.columns + clamp(columnOf(field, cell), left, left + columns - 1);
}

/** The top left corner of a cell's tile. */
export function cornerOf({ field, tile, area, top, left }: Viewport, cell: number): Point {
  return {
    x: area.x + (columnOf(field, cell) - left) * tile.width,
    y: area.y + (rowOf(field, cell) - top) * tile.height,
  };
}

export function cellAt(
  { field, tile, area, top, left }: Viewport,
  point: Point,
): number | undefined {
  if (!contains(area, point)) return undefined;
  const row = top + Math.floor((point.y - area.y) / tile.height);
  return row * field.columns + left + Math.floor((point.x - area.x) / tile.width);
}

/** The way that a click on the frame, or beside it, points. */
export function edgeAt({ area }: Viewport, { x, y }: Point): Step | undefined {
  if (y < ROOM.y - 1 || y >= STATUS_ROW) return undefined;
  const side = (at: number, from: number, length: number): number =>
    at < from ? -1 : Number(at >= from + length);
  return [side(x, area.x, area.width), side(y, area.y, area.height)];
}

export type ButtonName = 'mode' | 'new' | 'menu' | 'help' | 'left' | 'up' | 'down' | 'right';

export interface NamedButton extends Area {
  readonly name: ButtonName;
}

function bar(widths: Partial<Record<ButtonName, number>>): NamedButton[] {
  let next = 1;
  return Object.entries(widths).map(([name, width]) => {
    const x = next;
    next += width + 1;
    return { name: name as ButtonName, x, y: STATUS_ROW + 1, width, height: 3 };
  });
}

const PLAIN_BAR = bar({ mode: 12, new: 9, menu: 8, help: 8 });
const SCROLLING_BAR = bar({ mode: 9, new: 7, menu: 6, left: 3, up: 3, down: 3, right: 3 });

export function buttonsOf(viewport: Viewport): readonly NamedButton[] {
  return scrolls(viewport) ? SCROLLING_BAR : PLAIN_BAR;
}
