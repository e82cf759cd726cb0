// Two canvases are compared by their calls, since one changed call can move the whole layout.

import { area, COLUMNS, containsPoint, overlap, type Point } from '../render/canvas/box.ts';
import type { CanvasCall } from '../console/display/canvas-call.ts';
import { layoutOf } from '../render/canvas/layout.ts';
import { nodeOf } from '../render/canvas/plan.ts';
import type { CanvasDisplay } from '../console/display/canvas-display.ts';
import type { Display } from '../console/display/display.ts';
import { callsOnCells } from '../render/canvas-renderer.ts';

/** The calls on a canvas that the other display lacks. */
export function differingCalls({ calls }: CanvasDisplay, other: Display): CanvasCall[] {
  const others = new Set(other.trace().canvas?.map((call) => JSON.stringify(call)));
  return calls.filter((call) => !others.has(JSON.stringify(call)));
}

function anchorOf(call: CanvasCall): Point {
  if (call[0] === 'rect') return { x: call[1] + call[3] / 2, y: call[2] + call[4] / 2 };
  return call[0] === 'text' ? { x: call[1], y: call[2] } : { x: call[2], y: call[3] };
}

/**
 * For a call that no cell shows, such as a shadow: the cells of the smallest shape in its place.
 */
function cellsAround(display: CanvasDisplay, call: CanvasCall): number[] {
  const nodes = layoutOf(display).owners.map(nodeOf);
  const [nearest] = nodes
    .filter(({ box }) => containsPoint(box, anchorOf(call)))
    .sort((a, b) => area(a.box) - area(b.box));
  return [...nodes.keys()].filter((index) => nodes[index] === nearest);
}

/** The cells that show some calls. A shape counts whole, with whatever is drawn inside it. */
export function cellsOfCalls(display: CanvasDisplay, calls: readonly CanvasCall[]): number[] {
  const [wanted, shown] = [new Set<CanvasCall | undefined>(calls), callsOnCells(display)];
  const { owners } = layoutOf(display);
  const places = [...new Set(owners.filter((_, index) => wanted.has(shown[index])))];
  if (places.length === 0) return cellsAround(display, calls[0]);
  return [...owners.keys()].filter((index) => {
    const cell = { x: index % COLUMNS, y: 2 * Math.floor(index / COLUMNS), width: 1, height: 2 };
    return places.some(({ dots }) => overlap(dots, cell));
  });
}
