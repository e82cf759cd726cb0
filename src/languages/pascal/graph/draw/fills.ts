// The rows of pixels inside a polygon, and inside a border.

import { contains, type Point } from './geometry.ts';
import type { Painter } from './painter.ts';

/** By the even-odd rule. An edge does not cross its own lowest row. */
export function fillPolygon(painter: Painter, corners: readonly Point[]): void {
  const box = painter.clip;
  const crossings = new Map<number, number[]>();
  for (const [index, corner] of corners.entries()) {
    const next = corners[(index + 1) % corners.length];
    const [upper, lower] = corner.y < next.y ? [corner, next] : [next, corner];
    const last = Math.min(lower.y - 1, box.bottom);
    for (let y = Math.max(upper.y, box.top); y <= last; y++) {
      const x = upper.x + Math.trunc(((y - upper.y) * (lower.x - upper.x)) / (lower.y - upper.y));
      if (!crossings.get(y)?.push(x)) crossings.set(y, [x]);
    }
  }
  for (const [y, row] of crossings) {
    row.sort((a, b) => a - b);
    for (let at = 0; at < row.length; at += 2) painter.fillRow(row[at], row[at + 1], y);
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
