// Straight lines and boxes.

import type { Point } from '../../runtime/pen.ts';
import type { Surface } from './surface.ts';

export const SOLID = 0xffff;

/** Moves an end along its line, onto the edge of the view that it lies beyond. */
function drawnIn({ clip, basic }: Surface, end: Point, other: Point): Point {
  const { round } = basic.arithmetic;
  const [width, height] = [other.x - end.x, other.y - end.y];
  if (end.x < clip.left || end.x > clip.right) {
    const x = end.x < clip.left ? clip.left : clip.right;
    return { x, y: end.y + round(((x - end.x) * height) / width) };
  }
  const y = end.y < clip.top ? clip.top : clip.bottom;
  return { x: end.x + round(((y - end.y) * width) / height), y };
}

/** Cohen and Sutherland's clipping. The ends are rounded, so the slope may change a little. */
function clipped(surface: Surface, a: Point, b: Point): [Point, Point] | undefined {
  const { left, top, right, bottom } = surface.clip;
  for (;;) {
    if (Math.max(a.x, b.x) < left || Math.min(a.x, b.x) > right) return undefined;
    if (Math.max(a.y, b.y) < top || Math.min(a.y, b.y) > bottom) return undefined;
    if (!surface.shows(a.x, a.y)) a = drawnIn(surface, a, b);
    else if (surface.shows(b.x, b.y)) return [a, b];
    else b = drawnIn(surface, b, a);
  }
}

/** Each pixel takes the top bit of the style, which then turns. Returns the style as it is left. */
export function line(surface: Surface, a: Point, b: Point, colour: number, style = SOLID): number {
  const ends = clipped(surface, a, b);
  if (!ends) return style;
  const isGw = surface.basic.dialect === 'gwbasic';
  const isInOrder = isGw ? ends[0].y < ends[1].y : ends[0].x <= ends[1].x;
  const [from, to] = isInOrder ? ends : ends.toReversed();
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  let { x, y } = from;
  let error = isGw ? long >> 1 : (3 * long) >> 2;
  for (let step = 0; step <= long; step++) {
    if (style & 0x8000) surface.page.set(x, y, colour);
    style = ((style << 1) | (style >> 15)) & SOLID;
    error += short;
    const isDiagonal = error >= long;
    if (isDiagonal) error -= long;
    if (isDiagonal || width > height) x += stepX;
    if (isDiagonal || width <= height) y += stepY;
  }
  return style;
}

/** The style runs on from each side to the next. */
export function frame(surface: Surface, a: Point, b: Point, colour: number, style = SOLID): void {
  const [belowA, aboveB] = [
    { x: a.x, y: b.y },
    { x: b.x, y: a.y },
  ];
  style = line(surface, belowA, b, colour, style);
  style = line(surface, a, aboveB, colour, style);
  style = line(surface, aboveB, b, colour, style);
  line(surface, a, belowA, colour, style);
}
