// Finds grids, such as a game's board: shapes of one size at regular intervals. Scaled one by one,
// the tiles would round to different sizes, so a grid is given a whole number of dots per tile.

import { type Box, centre, type Point, union } from './box.ts';
import type { Shape } from './scene.ts';

/** One axis of a grid, in pixels or in dots. `pitch` is the distance from one tile to the next. */
export interface Spacing {
  readonly count: number;
  readonly pitch: number;
  readonly size: number;
}

export interface Tile {
  readonly shape: Shape;
  /** Both count from 0. */
  readonly column: number;
  readonly row: number;
}

export interface Grid {
  readonly box: Box;
  readonly across: Spacing;
  readonly down: Spacing;
  readonly tiles: readonly Tile[];
}

const MIN_TILES = 3;
/** How much sizes and positions may vary, as a share of a tile. It is capped at one dot. */
const TOLERANCE = 0.16;
/** A grid may have holes, or be partly hidden, but this share of it must be there. */
const MIN_FILLED = 1 / 3;
/** Even spacing is abandoned if it would shrink the grid below this share of its size. */
const MIN_SCALE = 0.65;

const toleranceFor = (size: number, dot: number): number => Math.min(TOLERANCE * size, dot);

function groupBySize(shapes: readonly Shape[], dot: Point): Shape[][] {
  const groups: Shape[][] = [];
  for (const shape of shapes) {
    const isAlike = ([{ box }]: Shape[]): boolean =>
      Math.abs(shape.box.width - box.width) <= toleranceFor(box.width, dot.x) &&
      Math.abs(shape.box.height - box.height) <= toleranceFor(box.height, dot.y);
    const group = groups.find(isAlike);
    if (group) group.push(shape);
    else groups.push([shape]);
  }
  return groups.filter((group) => group.length >= MIN_TILES);
}

/** The spacing of these centres and the index of each, or undefined if they are irregular. */
function spacingOf(centres: number[], size: number, dot: number): [Spacing, number[]] | undefined {
  const tolerance = toleranceFor(size, dot / 2);
  const sorted = centres.toSorted((a, b) => a - b);
  const [first, span] = [sorted[0], sorted[sorted.length - 1] - sorted[0]];
  const gaps = sorted.slice(1).map((value, index) => value - sorted[index]);
  const count = Math.round(span / Math.min(...gaps.filter((gap) => gap > tolerance))) + 1;
  const pitch = count > 1 ? span / (count - 1) : size;
  const places = centres.map((value) => (value - first) / pitch);
  const isRegular = places.every(
    (place) => Math.abs(place - Math.round(place)) * pitch <= tolerance,
  );
  if (!isRegular || pitch < size - tolerance) return undefined;
  return [{ count, pitch, size }, places.map(Math.round)];
}

function gridOf(group: readonly Shape[], dot: Point): Grid[] {
  const xs = group.map(({ box }) => centre(box).x);
  const ys = group.map(({ box }) => centre(box).y);
  const [across, columns] = spacingOf(xs, group[0].box.width, dot.x) ?? [];
  const [down, rows] = spacingOf(ys, group[0].box.height, dot.y) ?? [];
  if (!across || !down || !columns || !rows) return [];
  if (group.length < MIN_FILLED * across.count * down.count) return [];
  const tiles = group.map((shape, index) => ({ shape, column: columns[index], row: rows[index] }));
  return [{ box: union(group.map(({ box }) => box)), across, down, tiles }];
}

/** `dot` is the size of one dot, in pixels. */
export function findGrids(shapes: readonly Shape[], dot: Point): Grid[] {
  return groupBySize(shapes, dot).flatMap((group) => gridOf(group, dot));
}

export const extentOf = ({ count, pitch, size }: Spacing): number => (count - 1) * pitch + size;

/**
 * The same spacing in whole dots, with a gap wherever there was one. With `wholeRows`, a pitch is
 * even if it can be, so that every tile lines up with the rows of characters in the same way.
 */
export function fitSpacing(
  spacing: Spacing,
  scale: number,
  wholeRows: boolean,
): Spacing | undefined {
  const { count } = spacing;
  if (count === 1) return { count, pitch: 0, size: Math.max(1, Math.round(spacing.size * scale)) };
  const gap = spacing.pitch - spacing.size > 0.01 * spacing.pitch ? 1 : 0;
  const exact = spacing.pitch * scale;
  let pitch = Math.floor(exact + (gap + 0.5) / count);
  if (wholeRows && pitch > 3) pitch -= pitch % 2;
  if (pitch < 1 || pitch < MIN_SCALE * exact) return undefined;
  const size = Math.min(pitch - gap, Math.round((spacing.size / spacing.pitch) * pitch));
  return { count, pitch, size: Math.max(1, size) };
}
