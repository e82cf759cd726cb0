// Rectangles of cells that take clicks.

import type { Screen } from '../../console/display/screen.ts';
import { centre } from './text.ts';

/** Cells count from (1, 1). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Button<Action> extends Area {
  readonly caption: string;
  readonly action: Action;
}

export function contains({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function buttonAt<Action>(
  buttons: readonly Button<Action>[],
  point: Point,
): Button<Action> | undefined {
  return buttons.find((button) => contains(button, point));
}

/** Fills the button's area, with its caption in the middle. */
export function drawButton(screen: Screen, button: Button<unknown>, attribute: number): void {
  const { x, y, width, height, caption } = button;
  for (let row = 0; row < height; row++) {
    screen.put(x, y + row, centre(row === (height - 1) >> 1 ? caption : '', width), attribute);
  }
}
