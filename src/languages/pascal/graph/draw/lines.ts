// The pixels of a line.

import type { Box, Point } from './geometry.ts';

const [LEFT, RIGHT, ABOVE, BELOW] = [1, 2, 4, 8];

/** Each end crosses two edges at most, unless truncation sends it round a corner that it misses. */
const MAX_CUTS = 8;

function sidesOf({ x, y }: Point, { left, top, right, bottom }: Box): number {
  const across = x < left ? LEFT : x > right ? RIGHT : 0;
  return across | (y < top ? ABOVE : y > bottom ? BELOW : 0);
}

/** Cohen–Sutherland in whole numbers. The ends move, so the pixels between them shift a little. */
export function clipLine(from: Point, to: Point, box: Box): [Point, Point] | undefined {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const ends: [Point, Point] = [from, to];
  for (let cuts = 0; cuts <= MAX_CUTS; cuts++) {
    const first = sidesOf(ends[0], box);
    const second = sidesOf(ends[1], box);
    if (first & second) break;
    const sides = first || second;
    if (sides === 0) return ends;
    const end = first ? 0 : 1;
    const { x, y } = ends[end];
    if (sides & (LEFT | RIGHT)) {
      const edge = sides & LEFT ? box.left : box.right;
      ends[end] = { x: edge, y: y + Math.trunc(((edge - x) * dy) / dx) };
    } else {
      const edge = sides & ABOVE ? box.top : box.bottom;
      ends[end] = { x: x + Math.trunc(((edge - y) * dx) / dy), y: edge };
    }
  }
  return undefined;
}

/** Bresenham's line, from its upper end. Each step uses the next of the pattern's 16 bits. */
export function traceLine(
  from: Point,
  to: Point,
  pattern: number,
  plot: (x: number, y: number) => void,
): void {
  if (to.y < from.y) return traceLine(to, from, pattern, plot);
  const width = Math.abs(to.x - from.x);
  const height = to.y - from.y;
  const long = Math.max(width, height);
  const short = Math.min(width, height);
  const direction = to.x < from.x ? -1 : 1;
  let aside = 0;
  let error = long;
  for (let step = 0; step <= long; step++) {
    if ((pattern >> (step & 15)) & 1) {
      if (width >= height) plot(from.x + direction * step, from.y + aside);
      else plot(from.x + direction * aside, from.y + step);
    }
    error += 2 * short;
    if (error >= 2 * long) {
      error -= 2 * long;
      aside++;
    }
  }
}
