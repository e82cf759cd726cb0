// VIEW, WINDOW, and the functions that tell coordinates.

import { ZERO } from '../../runtime/pen.ts';
import { fail, within } from '../../values/errors.ts';
import { frame } from './lines.ts';
import { boxOf, Surface } from './surface.ts';

/** The word SCREEN, and two corners. */
type Corners = [isScreen?: string, x1?: number, y1?: number, x2?: number, y2?: number];

function failFlat(): never {
  fail('illegalCall', 'the box has no area', 'le cadre est sans surface');
}

export function setView(
  { basic, pen, mode }: Surface,
  ...[isScreen, x1, y1 = 0, x2 = 0, y2 = 0, colour, border]: [...Corners, number?, number?]
): void {
  for (const x of [x1 ?? 0, x2]) within(x, 0, mode.width - 1);
  for (const y of [y1, y2]) within(y, 0, mode.height - 1);
  if (x1 !== undefined && (x1 === x2 || y1 === y2)) failFlat();
  [pen.view, pen.origin] = [undefined, ZERO];
  basic.pen.moveTo(undefined);
  if (x1 === undefined) return;
  const view = boxOf({ x: x1, y: y1 }, { x: x2, y: y2 });
  const { left, top, right, bottom } = view;
  const whole = new Surface(basic);
  if (colour !== undefined) whole.fill(view, whole.colourOf(colour));
  if (border !== undefined)
    frame(whole, { x: left - 1, y: top - 1 }, { x: right + 1, y: bottom + 1 }, whole.ink(border));
  [pen.view, pen.origin] = [view, isScreen ? ZERO : { x: left, y: top }];
}

/** Without SCREEN, y grows upwards. */
export function setWindow(
  { basic, pen }: Surface,
  ...[isScreen, x1, y1 = 0, x2 = 0, y2 = 0]: Corners
): void {
  if (x1 !== undefined && (x1 === x2 || y1 === y2)) failFlat();
  const box = x1 === undefined ? undefined : boxOf({ x: x1, y: y1 }, { x: x2, y: y2 });
  pen.window = box && !isScreen ? { ...box, top: box.bottom, bottom: box.top } : box;
  basic.pen.moveTo(undefined);
}

/** PMAP: 0 and 1 take an x or a y to pixels of the view, and 2 and 3 take it back. */
export function mapCoordinate(surface: Surface, value: number, kind: number): number {
  const axis = within(kind, 0, 3) % 2 === 0 ? 'x' : 'y';
  const { origin } = surface.pen;
  if (kind < 2)
    return surface.pixelOf({ ...surface.lastGiven, [axis]: value })[axis] - origin[axis];
  const pixel = { ...origin, [axis]: surface.whole(value) + origin[axis] };
  return surface.basic.arithmetic.single(surface.coordinatesOf(pixel)[axis]);
}

/** POINT: 0 and 1 give the last point in pixels of the view, and 2 and 3 in WINDOW's coordinates. */
export function lastCoordinate(surface: Surface, kind: number): number {
  const axis = within(kind, 0, 3) % 2 === 0 ? 'x' : 'y';
  if (kind < 2) return surface.last[axis] - surface.pen.origin[axis];
  return surface.basic.arithmetic.single(surface.lastGiven[axis]);
}

export function clearView(surface: Surface): void {
  surface.fill(surface.clip, 0);
  surface.basic.pen.home();
}

export function clearScreen({ page, basic }: Surface): void {
  page.clear(0);
  basic.pen.home();
  basic.screen.moveTo(0, basic.screen.state.top);
}
