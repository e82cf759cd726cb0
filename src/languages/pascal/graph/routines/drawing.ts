// The routines that draw shapes. They move them from the viewport to the screen.

import { type Arc, pointAt } from '../draw/ellipses.ts';
import { flood } from '../draw/fills.ts';
import { type Box, boxOf, type Point } from '../draw/geometry.ts';
import type { Painter } from '../draw/painter.ts';
import * as shapes from '../draw/shapes.ts';
import { type Graph, type Routines, toInteger } from '../graph.ts';

/** As many points as fit in a segment. */
const MAX_POINTS = 0x4000;

type Curve = (painter: Painter, centre: Point, arc: Arc) => void;

export function drawingRoutines(graph: Graph): Routines {
  const { state, memory } = graph;
  const at = (x: number, y: number): Point => graph.onScreen(x, y);

  function paint<Args extends unknown[]>(
    shape: (painter: Painter, ...args: Args) => void,
    ...args: Args
  ): void {
    const painter = graph.painter();
    if (painter) shape(painter, ...args);
  }

  function boxAt(x1: number, y1: number, x2: number, y2: number): Box {
    const [from, to] = [at(x1, y1), at(x2, y2)];
    return boxOf(from.x, from.y, to.x, to.y);
  }

  function pointsAt(count: number, address: number): Point[] {
    const length = Math.min(count, MAX_POINTS, (memory.bytes.length - address) >> 2);
    const word = (index: number): number => memory.view.getInt16(address + 2 * index, true);
    return Array.from({ length }, (_, index) => at(word(2 * index), word(2 * index + 1)));
  }

  function clear({ page }: Painter, { left, top, right, bottom }: Box): void {
    for (let y = top; y <= bottom; y++) page.fill(left, right, y, 0);
    state.pointer = { x: 0, y: 0 };
  }

  function line(x1: number, y1: number, x2: number, y2: number): void {
    graph.painter()?.line(at(x1, y1), at(x2, y2));
  }

  function lineTo(x: number, y: number): void {
    // Backwards, which shows in the dashes of a level line.
    line(x, y, state.pointer.x, state.pointer.y);
    state.pointer = { x: toInteger(x), y: toInteger(y) };
  }

  function curve(shape: Curve, x: number, y: number, arc: Arc): void {
    const [start, end] = [pointAt(arc, arc.start), pointAt(arc, arc.end)];
    state.lastArc = [x, y, x + start.x, y + start.y, x + end.x, y + end.y];
    paint(shape, at(x, y), arc);
  }

  function ellipse(x: number, y: number, start: number, end: number, ...radii: number[]): void {
    curve(shapes.arc, x, y, { start, end, xRadius: radii[0], yRadius: radii[1] });
  }

  function sector(x: number, y: number, from: number, to: number, ...radii: number[]): void {
    const angles = [from % 360, to === 360 ? to : to % 360];
    const [start, end] = [Math.min(...angles), Math.max(...angles)];
    curve(shapes.sector, x, y, { start, end, xRadius: radii[0], yRadius: radii[1] });
  }

  /** The two radii that look round on this screen. */
  function round(radius: number): number[] {
    return [radius, Math.floor((radius * state.aspect.x) / state.aspect.y) & 0xffff];
  }

  return {
    ClearDevice: () => paint(clear, state.screen),
    ClearViewPort: () => paint(clear, state.viewport),
    PutPixel(x: number, y: number, colour: number) {
      const point = at(x, y);
      graph.painter()?.dot(point.x, point.y, colour);
    },
    GetPixel(left: number, top: number) {
      const { x, y } = at(left, top);
      return graph.painter()?.page.get(x, y) ?? 0;
    },
    Line: line,
    LineTo: lineTo,
    LineRel: (dx: number, dy: number) => lineTo(state.pointer.x + dx, state.pointer.y + dy),
    Rectangle: (x1: number, y1: number, x2: number, y2: number) =>
      paint(shapes.rectangle, at(x1, y1), at(x2, y2)),
    Bar: (x1: number, y1: number, x2: number, y2: number) =>
      paint(shapes.bar, boxAt(x1, y1, x2, y2)),
    Bar3D: (x1: number, y1: number, x2: number, y2: number, depth: number, top: number) =>
      paint(shapes.bar3D, boxAt(x1, y1, x2, y2), toInteger(depth), Boolean(top)),
    DrawPoly: (count: number, points: number) => paint(shapes.polyline, pointsAt(count, points)),
    FillPoly: (count: number, points: number) =>
      paint(shapes.filledPolygon, pointsAt(count, points)),
    FloodFill: (x: number, y: number, border: number) =>
      paint(flood, at(x, y), border & state.maxColour),
    Circle: (x: number, y: number, radius: number) => ellipse(x, y, 0, 360, ...round(radius)),
    Arc: (x: number, y: number, start: number, end: number, radius: number) =>
      ellipse(x, y, start, end, ...round(radius)),
    Ellipse: ellipse,
    FillEllipse: (x: number, y: number, xRadius: number, yRadius: number) =>
      paint(shapes.filledEllipse, at(x, y), { start: 0, end: 360, xRadius, yRadius }),
    PieSlice: (x: number, y: number, start: number, end: number, radius: number) =>
      sector(x, y, start, end, ...round(radius)),
    Sector: sector,
    GetArcCoords: (address: number) => graph.storeWords(address, ...state.lastArc),
  };
}
