// A canvas on 40×25 cells, or in its own pixels.

import { COLUMNS, ROWS } from './canvas/box.ts';
import type { CanvasCall } from '../console/display/canvas-call.ts';
import { pointInCell } from './canvas/hit-test.ts';
import { layoutOf } from './canvas/layout.ts';
import { nodeOf, type Placed } from './canvas/plan.ts';
import { MAX_SHOWN_CALLS } from './canvas/scene.ts';
import type { CanvasDisplay } from '../console/display/canvas-display.ts';
import type { Renderer } from './renderer.ts';
import type { Surface } from './surface.ts';

/** For each cell, the call that owns it. A label's cells belong to the shape around it. */
export function callsOnCells(display: CanvasDisplay): (CanvasCall | undefined)[] {
  const calls = display.calls.slice(-MAX_SHOWN_CALLS);
  return layoutOf(display).owners.map((owner) => calls[nodeOf(owner).order]);
}

/** The call that shows on a cell, even if it is a label inside a shape. */
export function callOnCell(
  display: CanvasDisplay,
  column: number,
  row: number,
): CanvasCall | undefined {
  const owner = layoutOf(display).owners[row * COLUMNS + column];
  const isLabelHere = (part: Placed): boolean =>
    part.kind === 'run' &&
    part.dots.y >> 1 === row &&
    column >= part.dots.x &&
    column < part.dots.x + part.run.glyphs.length;
  const label = owner.kind === 'shape' ? owner.contents.findLast(isLabelHere) : undefined;
  return display.calls.slice(-MAX_SHOWN_CALLS)[nodeOf(label ?? owner).order];
}

function drawPixels({ width, height, calls, images }: CanvasDisplay, surface: Surface): void {
  surface.rect({ x: 0, y: 0, width, height }, 0, '#fff');
  // The first call is kept because it usually gives the page its colour.
  const shown =
    calls.length > MAX_SHOWN_CALLS ? [calls[0], ...calls.slice(-MAX_SHOWN_CALLS)] : calls;
  for (const call of shown) {
    if (call[0] === 'rect') {
      const [, x, y, width, height, radius, colour] = call;
      surface.rect({ x, y, width, height }, radius, colour);
    } else if (call[0] === 'text') {
      const [, x, y, text, colour, size, align] = call;
      surface.text(text, x, y, { colour, size, align });
    } else {
      const image = images?.get(call[1]);
      if (image) surface.image(image, call[2], call[3]);
    }
  }
}

export function canvasRenderer(display: CanvasDisplay): Renderer {
  return {
    columns: COLUMNS,
    rows: ROWS,
    picture: () => layoutOf(display).picture,
    drawPixels: (surface) => drawPixels(display, surface),
    pointAt(column, row) {
      const { page, owners } = layoutOf(display);
      return pointInCell(page, owners[row * COLUMNS + column], column, row);
    },
    authorAt(index, tracer) {
      const call = callOnCell(display, index % COLUMNS, Math.floor(index / COLUMNS));
      return call && tracer.authorOfShape(call);
    },
  };
}
