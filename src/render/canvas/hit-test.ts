// Maps a cell back to a pixel. The layout moves nodes, so inverting the scale could miss: a click
// goes instead to a pixel at which the node shown in that cell is visible on the canvas.

import { clamp } from '../../console/clamp.ts';
import {
  bottom,
  type Box,
  centre,
  containsPoint,
  type Point,
  project,
  right,
  shareColumns,
  shareRows,
} from './box.ts';
import { type PlacedShape, shapesIn, type Placed, nodeOf } from './plan.ts';
import type { SceneNode } from './scene.ts';

/** A direction: where a box starts and ends along it, and whether two boxes are in line. */
interface Axis {
  readonly start: (box: Box) => number;
  readonly end: (box: Box) => number;
  readonly inLine: (a: Box, b: Box) => boolean;
}

const ACROSS: Axis = { start: (box) => box.x, end: right, inLine: shareRows };
const DOWN: Axis = { start: (box) => box.y, end: bottom, inLine: shareColumns };

/** Along one axis, the pixel for a cell that lies between the shapes on either side of it. */
function between(owner: Placed, cell: Box, { start, end, inLine }: Axis): number {
  const { box } = nodeOf(owner);
  const at = (start(cell) + end(cell)) / 2;
  let low = { dot: start(owner.dots), pixel: start(box), isTile: false };
  let high = { dot: end(owner.dots), pixel: end(box), isTile: false };
  for (const other of owner.kind === 'shape' ? owner.contents : []) {
    if (other.kind !== 'shape' || !inLine(other.dots, cell)) continue;
    const { dots, shape } = other;
    const isTile = other.tile !== undefined;
    if (end(dots) <= at && end(dots) > low.dot)
      low = { dot: end(dots), pixel: end(shape.box), isTile };
    if (start(dots) >= at && start(dots) < high.dot)
      high = { dot: start(dots), pixel: start(shape.box), isTile };
  }
  // Programs often count the pixels just past a tile as part of it: keep well clear.
  const share = low.isTile || high.isTile ? 0.5 : (at - low.dot) / (high.dot - low.dot || 1);
  return low.pixel + clamp(share, 0, 1) * (high.pixel - low.pixel);
}

/** A whole pixel, inside the node and clear of its round corners. */
function inside(node: SceneNode, { x, y }: Point): Point {
  const { box } = node;
  const inset = node.kind === 'shape' ? 0.3 * node.radius : 0;
  return {
    x: clamp(Math.floor(x), Math.ceil(box.x + inset), Math.ceil(right(box) - inset) - 1),
    y: clamp(Math.floor(y), Math.ceil(box.y + inset), Math.ceil(bottom(box) - inset) - 1),
  };
}

const SAMPLES = 8;
const SAMPLE_GRID: Box = { x: 0, y: 0, width: SAMPLES, height: SAMPLES };

/** `preferred`, or else the nearest pixel to it at which no later shape covers `owner`. */
function uncovered(owner: Placed, preferred: Point, covers: readonly PlacedShape[]): Point {
  const node = nodeOf(owner);
  const others = Array.from({ length: SAMPLES * SAMPLES }, (_, index) =>
    project(
      { x: (index % SAMPLES) + 0.5, y: Math.floor(index / SAMPLES) + 0.5 },
      SAMPLE_GRID,
      node.box,
    ),
  );
  const distance = ({ x, y }: Point): number =>
    Math.abs(x - preferred.x) + Math.abs(y - preferred.y);
  const points = [preferred, ...others.sort((a, b) => distance(a) - distance(b))].map((point) =>
    inside(node, point),
  );
  const later = covers.filter(({ shape }) => shape.order > node.order);
  return (
    points.find((point) => !later.some(({ shape }) => containsPoint(shape.box, point))) ?? points[0]
  );
}

/** The pixel for a cell that shows `owner`. */
export function pointInCell(page: PlacedShape, owner: Placed, column: number, row: number): Point {
  const cell = { x: column, y: 2 * row, width: 1, height: 2 };
  const preferred = { x: between(owner, cell, ACROSS), y: between(owner, cell, DOWN) };
  return uncovered(owner, preferred, shapesIn(page));
}

/** The pixel for the middle of a shape. Its children do not count as covering it. */
export function pointInMiddle(page: PlacedShape, target: PlacedShape): Point {
  const own = new Set(shapesIn(target));
  const covers = shapesIn(page).filter((placed) => !own.has(placed));
  return uncovered(target, centre(target.shape.box), covers);
}
