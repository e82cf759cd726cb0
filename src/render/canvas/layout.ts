// A canvas laid on 40×25 cells, with no knowledge of the program that drew it:
//
//   calls ── scene ──► tree of shapes ── arrange ──► positions ── paint ──► cells

import type { CanvasDisplay } from '../../console/display/canvas-display.ts';
import { arrange } from './arrange.ts';
import type { CanvasCall } from '../../console/display/canvas-call.ts';
import { paint, type PaintedScene } from './paint.ts';
import type { PlacedShape } from './plan.ts';
import { sceneOf } from './scene.ts';

export interface Layout extends PaintedScene {
  /** The root shape, which stands for the canvas. */
  readonly page: PlacedShape;
}

/** Keyed by the list of calls, since a canvas only ever appends to its list or starts a new one. */
const cache = new WeakMap<readonly CanvasCall[], { count: number; layout: Layout }>();

/** Returns the same object until something is drawn. */
export function layoutOf(display: CanvasDisplay): Layout {
  const { calls } = display;
  const cached = cache.get(calls);
  if (cached?.count === calls.length) return cached.layout;
  const page = arrange(sceneOf(display, display.images));
  const layout = { page, ...paint(page) };
  cache.set(calls, { count: calls.length, layout });
  return layout;
}
