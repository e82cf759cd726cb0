// Graph's shapes, made of lines and filled rows. All places are on the screen, not in the viewport.

import { type Arc, arcCorners, arcPixels, pointAt, sideOf, traceQuarter } from './ellipses.ts';
import { fillPolygon } from './fills.ts';
import { type Box, boxOf, isSamePoint, type Point } from './geometry.ts';
import type { Painter } from './painter.ts';

const around =
  (centre: Point) =>
  ({ x, y }: Point): Point => ({ x: centre.x + x, y: centre.y + y });

export function polyline(painter: Painter, corners: readonly Point[]): void {
  for (let at = 1; at < corners.length; at++) painter.line(corners[at - 1], corners[at]);
}

export function rectangle(painter: Painter, from: Point, to: Point): void {
  polyline(painter, [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from]);
}

export function bar(painter: Painter, { left, top, right, bottom }: Box): void {
  const last = Math.min(bottom, painter.clip.bottom);
  for (let y = Math.max(top, painter.clip.top); y <= last; y++) painter.fillRow(left, right, y);
}

export function bar3D(painter: Painter, face: Box, depth: number, hasTop: boolean): void {
  const { left, top, right, bottom } = face;
  bar(painter, boxOf(left + 1, top + 1, right - 1, bottom - 1));
  const [topLeft, topRight] = [left, right].map((x) => ({ x, y: top }));
  const bottomRight = { x: right, y: bottom };
  rectangle(painter, topLeft, bottomRight);
  if (depth === 0) return;
  const behind = around({ x: depth, y: -((depth * 3) >> 2) });
  polyline(painter, [bottomRight, behind(bottomRight), behind(topRight)]);
  if (!hasTop) return;
  polyline(painter, [behind(topRight), behind(topLeft), topLeft]);
  painter.line(topRight, behind(topRight));
}

export function filledPolygon(painter: Painter, corners: readonly Point[]): void {
  if (corners.length === 0) return;
  fillPolygon(painter, corners);
  // Colour 0 means no outline.
  if (painter.pen.colour === 0) return;
  const isClosed = corners.length > 1 && isSamePoint(corners[0], corners[corners.length - 1]);
  polyline(painter, isClosed ? corners : [...corners, corners[0]]);
}

export function arc(painter: Painter, centre: Point, curve: Arc): void {
  if (sideOf(painter.clip, centre, curve)) return;
  if (painter.isThick)
    return polyline(painter.solid(painter.pen.thickness), arcCorners(curve).map(around(centre)));
  for (const { x, y } of arcPixels(curve)) painter.dot(centre.x + x, centre.y + y);
}

export function filledEllipse(painter: Painter, centre: Point, curve: Arc): void {
  if (sideOf(painter.clip, centre, curve) === 'inside') return bar(painter, painter.clip);
  const halfWidths: number[] = [];
  traceQuarter(curve, (x, y) => {
    if (y <= Math.abs(centre.y) + painter.clip.bottom) halfWidths[y] = x;
  });
  for (let y = painter.clip.top; y <= painter.clip.bottom; y++) {
    const half = halfWidths[Math.abs(y - centre.y)];
    if (half !== undefined) painter.fillRow(centre.x - half, centre.x + half, y);
  }
  arc(painter, centre, curve);
}

export function sector(painter: Painter, centre: Point, curve: Arc): void {
  const side = sideOf(painter.clip, centre, curve);
  if (side === 'outside') return;
  // A rim that is out of sight needs only its corners.
  const outline = side && curve.start < curve.end ? arcCorners(curve) : arcPixels(curve);
  const rim = outline.map(around(centre));
  fillPolygon(painter, [...rim, centre]);
  polyline(painter, rim);
  if (curve.start === curve.end) return painter.line(centre, centre);
  for (const degrees of [curve.start, curve.end])
    painter.line(centre, around(centre)(pointAt(curve, degrees)));
}
