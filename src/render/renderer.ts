// The half of a display that loads on demand: its cells, its pixels, and what lies under a cell.

import type { Point } from './canvas/box.ts';
import type { Display } from '../console/display/display.ts';
import type { DrawTracer, TracedCall } from '../console/display/draw-tracer.ts';
import type { Picture } from './picture.ts';
import { canvasRenderer } from './canvas-renderer.ts';
import type { Surface } from './surface.ts';
import { textRenderer } from './text-renderer.ts';

export interface Renderer {
  /** The size of the picture. */
  readonly columns: number;
  readonly rows: number;
  /** The display on cells. */
  picture(): Picture;
  /** Draws the display in true pixels. Present if the display `hasPixels`. */
  drawPixels?(surface: Surface): void;
  /** The click, in the program's own coordinates, for a cell of the picture counted from (0, 0). */
  pointAt(column: number, row: number): Point;
  /** The call that drew a cell of the picture, if it was traced. `index` counts row after row. */
  authorAt(index: number, tracer: DrawTracer): TracedCall | undefined;
}

export function rendererOf(display: Display): Renderer {
  switch (display.kind) {
    case 'text':
      return textRenderer(display);
    case 'canvas':
      return canvasRenderer(display);
  }
}
