// CIRCLE. It walks one eighth of a true circle, mirrors it, and squashes one axis.

import { sin } from '../../../../console/pc/maths.ts';
import type { Point } from '../../runtime/pen.ts';
import { fail } from '../../values/errors.ts';
import { CIRCLE_STEP } from './durations.ts';
import { line } from './lines.ts';
import type { Surface } from './surface.ts';

const EIGHTH = Math.PI / 4;
/** Listings write 2π as 6.2832, or as twice 3.1416. */
const FULL_TURN = 6.2833;

export interface Circle {
  readonly centre: Point;
  readonly radius: number;
  readonly colour: number;
  /** In radians. A negative one is joined to the centre. */
  readonly start: number | undefined;
  readonly end: number | undefined;
  readonly aspect: number;
}

/** The midpoint algorithm: x for each y, from the axis to the diagonal. */
function octantOf(radius: number): number[] {
  const xs: number[] = [];
  for (let [x, y, error] = [radius, 0, 1 - radius]; x >= y;) {
    xs.push(x);
    y++;
    if (error >= 0) x--;
    error += 2 * (error < 0 ? y : y - x) + 1;
  }
  return xs;
}

/** In 256ths. Of a negative aspect, only the low byte counts. */
function squashOf(aspect: number): number {
  if (aspect < 0) return Math.round(256 * aspect) & 255 || 256;
  return Math.round(256 * Math.min(aspect, 1 / aspect));
}

/** The points are ranked anticlockwise from the right, with as many ranks in each octant. */
export function circle(surface: Surface, shape: Circle): void {
  const { centre, radius, colour, start, end, aspect } = shape;
  const xs = octantOf(radius);
  const steps = xs.length;
  const squash = squashOf(aspect);
  const [scaleX, scaleY] = aspect > 1 ? [squash, 256] : [256, squash];
  surface.basic.spendOnDevice(CIRCLE_STEP * steps);

  function rankOf(angle: number): number {
    if (!(Math.abs(angle) <= FULL_TURN))
      fail('illegalCall', `the angle ${angle} exceeds 2π`, `l’angle ${angle} dépasse 2π`);
    const octant = Math.min(Math.floor(Math.abs(angle) / EIGHTH), 7);
    const fromAxis = Math.abs(Math.abs(angle) - EIGHTH * (octant + (octant % 2)));
    const y = Math.min(Math.round(radius * sin(fromAxis)), steps - 1);
    return octant * steps + (octant % 2 === 0 ? y : steps - 1 - y);
  }

  function pointAt(rank: number): Point {
    const octant = Math.floor(rank / steps);
    const near = octant % 2 === 0 ? rank % steps : steps - 1 - (rank % steps);
    const isSteep = (octant + 1) % 4 >= 2;
    const across = ((isSteep ? near : xs[near]) * scaleX + 128) >> 8;
    const up = ((isSteep ? xs[near] : near) * scaleY + 128) >> 8;
    return {
      x: octant >= 2 && octant < 6 ? centre.x - across : centre.x + across,
      y: octant < 4 ? centre.y - up : centre.y + up,
    };
  }

  const first = start === undefined ? 0 : rankOf(start);
  const last = end === undefined ? 8 * steps - 1 : rankOf(end);
  for (let rank = first; ; rank = (rank + 1) % (8 * steps)) {
    const { x, y } = pointAt(rank);
    surface.plot(x, y, colour);
    if (rank === last) break;
  }
  if ((start ?? 0) < 0) line(surface, centre, pointAt(first), colour);
  if ((end ?? 0) < 0) line(surface, centre, pointAt(last), colour);
}
