// What a machine shows at this moment, and what a click on it means.

import { rendererOf } from './renderer-of.ts';
import { withAlert } from './alert-box.ts';
import type { Point } from './canvas/box.ts';
import { clamp } from '../console/clamp.ts';
import type { Display } from '../console/display/display.ts';
import type { MouseCursor } from '../console/display/mouse-cursor.ts';
import type { Picture } from './picture.ts';

/** A display, and the alert over it. A machine is one. */
export interface Shown {
  readonly display: Display;
  readonly alertMessage: string | undefined;
  readonly screen?: { readonly mouseCursor: MouseCursor | undefined };
}

export function pictureOf({ display, alertMessage, screen }: Shown): Picture {
  const picture = rendererOf(display).picture(screen?.mouseCursor);
  return alertMessage === undefined ? picture : withAlert(picture, alertMessage);
}

/**
 * The click for a cell counted from (0, 0), in the cartridge's own coordinates: a cell counted
 * from (1, 1) in text mode, or a whole pixel inside what the cell shows of a canvas or a bitmap.
 */
export function pointAt({ display }: Shown, column: number, row: number): Point {
  const renderer = rendererOf(display);
  return renderer.pointAt(
    clamp(Math.floor(column), 0, renderer.columns - 1),
    clamp(Math.floor(row), 0, renderer.rows - 1),
  );
}
