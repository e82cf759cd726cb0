// The pixels of ellipses and arcs, as offsets from the centre with y downwards.

import { sin } from '../../../../console/pc/maths.ts';
import { clamp } from '../../../../console/clamp.ts';
import { type Box, isSamePoint, type Point } from './geometry.ts';

export interface Arc {
  readonly xRadius: number;
  readonly yRadius: number;
  /** In degrees, anticlockwise from three o'clock. */
  readonly start: number;
  readonly end: number;
}

const ONE = 0x8000;

const SINES = Array.from({ length: 360 }, (_, degrees) =>
  Math.round(ONE * sin((degrees * Math.PI) / 180)),
);

export function pointAt({ xRadius, yRadius }: Arc, degrees: number): Point {
  return {
    x: Math.floor((xRadius * SINES[(degrees + 90) % 360]) / ONE),
    y: -Math.floor((yRadius * SINES[degrees % 360]) / ONE),
  };
}

/** How far rounding may take an ellipse's pixels from its curve: in pixels, and then in proportion. */
const [MARGIN, SLACK] = [3, 0.05];

/**
 * Whether a box is well clear of an ellipse's curve, and on which side. A negative radius becomes a
 * huge one, which would take long to trace for nothing.
 */
export function sideOf(box: Box, centre: Point, arc: Arc): 'inside' | 'outside' | undefined {
  const reach = (low: number, high: number, radius: number): number[] => {
    const [from, to] = [low - MARGIN, high + MARGIN];
    return [clamp(0, from, to), Math.max(-from, to)].map((far) => far / Math.max(radius, 1));
  };
  const [nearX, farX] = reach(box.left - centre.x, box.right - centre.x, arc.xRadius);
  const [nearY, farY] = reach(box.top - centre.y, box.bottom - centre.y, arc.yRadius);
  if (farX * farX + farY * farY < 1 - SLACK) return 'inside';
  return nearX * nearX + nearY * nearY > 1 + SLACK ? 'outside' : undefined;
}

/** Visits a quarter of an ellipse, from (0, yRadius) to (xRadius, 0). */
export function traceQuarter(
  { xRadius, yRadius }: Arc,
  visit: (x: number, y: number) => void,
): void {
  const [a, b] = [Math.max(xRadius, 1), Math.max(yRadius, 1)];
  const scale = 100 * Math.max(a * a, b * b);
  const [xWeight, yWeight] = [Math.floor(scale / (a * a)), Math.floor(scale / (b * b))];
  const excess = (x: number, y: number): number => xWeight * x * x + yWeight * y * y - scale;
  let [x, y] = [0, b];
  while (xWeight * x < yWeight * y) {
    visit(x++, y);
    if (excess(x, y) + excess(x, y - 1) >= 0) y--;
  }
  while (y >= 0) {
    visit(x, y--);
    if (excess(x, y) + excess(x + 1, y) < 0) x++;
  }
}

/** Grows along an ellipse, anticlockwise. The BGI compares these, and never an angle. */
function rankOf(x: number, y: number): number {
  if (y <= 0) return x >= 0 ? -y - x : 2000 - x + y;
  return x < 0 ? 4000 + x + y : 6000 + x - y;
}

/** The pixels of a thin arc, in order from its start. */
export function arcPixels(arc: Arc): Point[] {
  const { start, end } = arc;
  if (start === end) return [];
  if (end === start + 1) return [pointAt(arc, end)];
  const [first, last] = [pointAt(arc, start), pointAt(arc, end)].map(({ x, y }) => rankOf(x, y));
  const turn = (((end - start) % 360) + 360) % 360;
  const isWhole = first === last && (turn === 0 || turn > 180);
  const wraps = isWhole || last < first;
  const quarter: Point[] = [];
  traceQuarter(arc, (x, y) => quarter.push({ x, y }));
  const [fromStart, afterWrap]: Point[][] = [[], []];
  const take = (x: number, y: number): void => {
    const rank = rankOf(x, y);
    if (rank >= first && (wraps || rank <= last)) fromStart.push({ x, y });
    else if (wraps && rank <= last) afterWrap.push({ x, y });
  };
  const backwards = quarter.toReversed();
  for (const { x, y } of backwards) take(x, -y);
  for (const { x, y } of quarter) take(-x, -y);
  for (const { x, y } of backwards) if (x > 0 && y > 0) take(-x, y);
  for (const { x, y } of quarter) if (y > 0) take(x, y);
  return fromStart.concat(afterWrap);
}

/** The corners of a thick arc: a point for each whole degree. Only the first is not repeated. */
export function arcCorners(arc: Arc): Point[] {
  const { start, end } = arc;
  const turn = Math.min(end > start ? end - start : end + 360 - start, 720);
  const corners = [pointAt(arc, start)];
  for (let degrees = start + 1; degrees <= start + turn; degrees++) {
    const point = pointAt(arc, degrees);
    if (corners.length > 1 || !isSamePoint(point, corners[0])) corners.push(point);
  }
  return corners;
}
