// The screen as the mouse driver measures it: 640 points wide in every mode, and 8 to a row of text.

import { clamp } from '../../clamp.ts';
import type { Display } from '../../display/display.ts';

export type Pair = readonly [number, number];

/** One direction of the screen, with the limits that the program has set along it. */
export interface Axis {
  /** How many points there are in all, and in one cell or pixel. */
  readonly extent: number;
  readonly unit: number;
  /** The number of the first cell or pixel. */
  readonly origin: number;
  readonly least: number;
  readonly most: number;
}

const WIDTH = 640;
const ROW = 8;

export function axesOf({ kind, width, height }: Display): readonly [Axis, Axis] {
  const origin = kind === 'text' ? 1 : 0;
  const axis = (count: number, unit: number): Axis => {
    const extent = count * unit;
    return { extent, unit, origin, least: 0, most: extent - 1 };
  };
  return [axis(width, Math.max(Math.floor(WIDTH / width), 1)), axis(height, origin ? ROW : 1)];
}

/**
 * Whether the limits are the program's own units for the whole screen, and not a box on it: they
 * are much wider than the screen, or count the pixels of a mode that has two points to each.
 */
function isRescaled({ extent, unit, most }: Axis): boolean {
  return most > 1.1 * extent || (unit === 2 && most > 0.45 * extent && most <= extent / 2);
}

/** From a click's coordinate. A program that draws its own cursor may have chosen its own units. */
export function pointAlong(axis: Axis, coordinate: number, hasOwnCursor: boolean): number {
  const { extent, unit, origin, least, most } = axis;
  const point = (Math.floor(coordinate) - origin) * unit;
  const scale = hasOwnCursor && isRescaled(axis) ? (most + 1) / extent : 1;
  return clamp(Math.floor(point * scale), least, most);
}

/** The cell or the pixel, from 0, that a point lies in. */
export function placeAlong({ extent, unit }: Axis, point: number): number {
  return Math.floor(clamp(point, 0, extent - 1) / unit);
}
