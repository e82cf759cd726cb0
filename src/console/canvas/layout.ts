// A canvas laid on 40×25 cells, with no knowledge of the program that drew it:
//
//   calls ── scene ──► what holds what ── arrange ──► places ── paint ──► cells

import type { CanvasDisplay } from '../display/canvas-display.ts';
import { arrange } from './arrange.ts';
import type { CanvasCall } from './canvas.ts';
import { paint, type Painting } from './paint.ts';
import type { Piece } from './plan.ts';
import { sceneOf } from './scene.ts';

export interface Layout extends Painting {
  /** The canvas itself, with all that it holds. */
  readonly page: Piece;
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
