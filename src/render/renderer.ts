// A renderer turns a display into cells or pixels, and a cell into a click. It loads on demand.

import type { Point } from './canvas/box.ts';
import type { MouseCursor } from '../console/display/mouse-cursor.ts';
import type { DrawTracer, TracedCall } from '../console/draw-tracer.ts';
import type { Picture } from './picture.ts';
import type { Surface } from './surface.ts';

export interface Renderer {
  /** The size of the picture. */
  readonly columns: number;
  readonly rows: number;
  /** The display on cells, with the mouse's cursor if there is one. */
  picture(mouse?: MouseCursor): Picture;
  /** Draws the display in true pixels. Present if the display `hasPixels`. */
  drawPixels?(surface: Surface): void;
  /** The click, in the program's own coordinates, for a cell of the picture counted from (0, 0). */
  pointAt(column: number, row: number): Point;
  /**
   * The call that drew a cell of the picture, if it was traced. `index` counts row after row. In a
   * graphics mode, `pixel` says which of the cell's pixels is meant.
   */
  authorAt(index: number, tracer: DrawTracer, pixel?: Point): TracedCall | undefined;
}
