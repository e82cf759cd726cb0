// The frame around the field: a fence, with arrows on the sides where the field goes on. Also
// the seams between tiles of two rows, which join it.

import { Black, Brown, LightGreen, White, Yellow } from '../../console/display/colours.ts';
import type { Screen } from '../../console/display/screen.ts';
import { poke, wordsOf } from '../shared/video.ts';
import { cornerOf, type Viewport } from './layout.ts';

export interface FrameView {
  readonly viewport: Viewport;
  /** Absent while the player uses the pointer. */
  readonly cursor: number | undefined;
  readonly practice: boolean;
}

/** A word for each side: top, bottom, left and right. */
type Sides = readonly number[];

const BEYOND = wordsOf('↑↓←→', LightGreen);
const POINTERS = wordsOf('▼▲►◄', White);
const wood = (glyphs: string): Sides => wordsOf(glyphs, Brown);
const LINES = { sides: wood('══║║'), top: wood('══╔╗'), bottom: wood('══╚╝') };
const BLOCKS = { sides: wood('▀ ▐▌'), top: wood('  ▐▌'), bottom: wood('    ') };
const [UPPER_HALF] = wordsOf('▀', Black);

/** Seams end in the middle of a row, and so must their fence. */
const fenceOf = ({ tile }: Viewport): typeof LINES => (tile.height === 2 ? BLOCKS : LINES);

function sidesOf(viewport: Viewport): Sides {
  const { field, top, left, rows, columns } = viewport;
  const goesOn = [top > 0, top + rows < field.rows, left > 0, left + columns < field.columns];
  return goesOn.map((more, side) => (more ? BEYOND : fenceOf(viewport).sides)[side]);
}

function markColumn(screen: Screen, { area }: Viewport, x: number, sides: Sides): void {
  poke(screen, x, area.y - 1, sides[0]);
  poke(screen, x, area.y + area.height, sides[1]);
}

function markRow(screen: Screen, { area }: Viewport, y: number, sides: Sides): void {
  poke(screen, area.x - 1, y, sides[2]);
  poke(screen, area.x + area.width, y, sides[3]);
}

/** A small tile has no room for an outline, so the frame points at the cursor. */
function markCursor(screen: Screen, { viewport, cursor }: FrameView, sides: Sides): void {
  if (cursor === undefined || viewport.tile.height > 1) return;
  const { x, y } = cornerOf(viewport, cursor);
  markColumn(screen, viewport, x, sides);
  markRow(screen, viewport, y, sides);
}

function drawFence(screen: Screen, viewport: Viewport): void {
  const { area } = viewport;
  const sides = sidesOf(viewport);
  for (let x = area.x; x < area.x + area.width; x++) markColumn(screen, viewport, x, sides);
  for (let y = area.y; y < area.y + area.height; y++) markRow(screen, viewport, y, sides);
  markRow(screen, viewport, area.y - 1, fenceOf(viewport).top);
  markRow(screen, viewport, area.y + area.height, fenceOf(viewport).bottom);
}

/**
 * Two rows have no middle. So such a tile is a face of one row, at (x, y), and shares the rows above
 * and below with its neighbours, half each.
 */
export function drawSeams(screen: Screen, viewport: Viewport, x: number, y: number): void {
  const { area, tile, top, rows, field } = viewport;
  const paperAt = (row: number): number => screen.cells[(row - 1) * screen.columns + x - 1] >> 12;
  const seam = (row: number, upper: number, lower: number): void => {
    const word = UPPER_HALF | (upper << 8) | (lower << 12);
    for (let at = x; at < x + tile.width; at++) poke(screen, at, row, word);
  };
  if (y > area.y) seam(y - 1, paperAt(y - 2), paperAt(y));
  else if (top === 0) seam(y - 1, Brown, paperAt(y));
  if (y + 2 < area.y + area.height) seam(y + 1, paperAt(y), paperAt(y + 2));
  else seam(y + 1, paperAt(y), top + rows < field.rows ? Black : Brown);
}

function drawCoordinates(screen: Screen, { area, tile, rows, columns }: Viewport): void {
  for (let row = 0; row < rows; row++) {
    screen.put(area.x - 3, area.y + row * tile.height + 1, String(row), Yellow);
  }
  for (let column = 0; column < columns; column++) {
    screen.put(area.x + column * tile.width + 2, area.y - 2, String(column), Yellow);
  }
}

export function drawFrame(screen: Screen, view: FrameView, shown?: FrameView): void {
  const { viewport } = view;
  if (shown?.viewport !== viewport) drawFence(screen, viewport);
  else if (shown.cursor !== view.cursor) markCursor(screen, shown, sidesOf(viewport));
  else return;
  if (!shown && view.practice) drawCoordinates(screen, viewport);
  markCursor(screen, view, POINTERS);
}
