// The rows of pixels inside a polygon, and inside a border.

import { type Box, contains, type Point } from './geometry.ts';
import type { Painter } from './painter.ts';

/** What the edges do to a pixel: an odd number of them cross it, and any does. */
const [ODD, TOUCHED] = [1, 2];

/** The rows and columns of the box that a polygon reaches, with a column more on each side. */
function extentOf(corners: readonly Point[], box: Box): Box {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of corners) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return {
    left: Math.max(left, box.left) - 1,
    right: Math.min(right, box.right) + 1,
    top: Math.max(top, box.top),
    bottom: Math.min(bottom, box.bottom),
  };
}

/**
 * By the even-odd rule. An edge does not cross its own lowest row. Crossings are marked and not
 * sorted, since thousands of edges may cross each row.
 */
export function fillPolygon(painter: Painter, corners: readonly Point[]): void {
  const { left, right, top, bottom } = extentOf(corners, painter.clip);
  if (left > right || top > bottom) return;
  const width = right - left + 1;
  const marks = new Uint8Array(width * (bottom - top + 1));
  for (const [index, corner] of corners.entries()) {
    const next = corners[(index + 1) % corners.length];
    const [upper, lower] = corner.y < next.y ? [corner, next] : [next, corner];
    const last = Math.min(lower.y - 1, bottom);
    for (let y = Math.max(upper.y, top); y <= last; y++) {
      const x = upper.x + Math.trunc(((y - upper.y) * (lower.x - upper.x)) / (lower.y - upper.y));
      const at = (y - top) * width + Math.min(Math.max(x, left), right) - left;
      marks[at] = (marks[at] ^ ODD) | TOUCHED;
    }
  }
  for (let y = top, at = 0; y <= bottom; y++) {
    for (let x = left, start = left, isInside = false; x <= right; x++, at++) {
      if (marks[at] === 0) continue;
      if (!isInside) start = x;
      if (marks[at] & ODD) isInside = !isInside;
      if (!isInside) painter.fillRow(start, x, y);
    }
  }
}

/**
 * Spreads four ways from a seed, a run of pixels at a time. Like the BGI, it enters the next row
 * only through a pixel that does not look filled.
 */
export function flood(painter: Painter, seed: Point, border: number): void {
  const { page, clip: box } = painter;
  if (!contains(box, seed.x, seed.y)) return;
  const reached: (Uint8Array | undefined)[] = [];
  const runs: [left: number, right: number, y: number][] = [];

  /** Takes the run through a pixel, and returns the last x that it has dealt with. */
  function reach(x: number, y: number): number {
    const row = (reached[y] ??= new Uint8Array(box.right + 1));
    if (row[x] || page.get(x, y) === border) return x;
    let [left, right] = [x, x];
    while (left > box.left && page.get(left - 1, y) !== border) left--;
    while (right < box.right && page.get(right + 1, y) !== border) right++;
    row.fill(1, left, right + 1);
    runs.push([left, right, y]);
    return right;
  }

  reach(seed.x, seed.y);
  for (let run = runs.pop(); run; run = runs.pop()) {
    const [left, right, y] = run;
    painter.fillRow(left, right, y);
    for (const next of [y - 1, y + 1]) {
      if (next < box.top || next > box.bottom) continue;
      for (let x = left; x <= right; x++) if (!painter.isFilled(x, next)) x = reach(x, next);
    }
  }
}
