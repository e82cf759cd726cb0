// What the drawing statements remember from one to the next.

import { Device } from './device.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Its edges are included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface PenState {
  /** VIEW's box, in pixels of the screen. */
  view: Box | undefined;
  /** The pixel that coordinates count from. */
  origin: Point;
  /** The coordinates that WINDOW gives to the edges of the view. */
  window: Box | undefined;
  /** The last point drawn, in pixels of the screen. Without one, it is the middle of the view. */
  last: Point | undefined;
  /** The same point in WINDOW's coordinates, if it was given in them. STEP keeps its fractions. */
  lastGiven: Point | undefined;
  /** The last colour drawn with, which DRAW goes on in. */
  colour: number | undefined;
  /** DRAW's scale, in quarters, and its angle, in degrees. */
  scale: number;
  angle: number;
  /** What rounding took from DRAW's last turned move. */
  remainder: Point;
}

export const ZERO: Point = { x: 0, y: 0 };

const initial = (): PenState => ({
  view: undefined,
  origin: ZERO,
  window: undefined,
  last: undefined,
  lastGiven: undefined,
  colour: undefined,
  scale: 4,
  angle: 0,
  remainder: ZERO,
});

export class Pen extends Device<PenState> {
  constructor() {
    super(initial());
  }

  reset(): void {
    this.state = initial();
  }

  /** Goes back to the middle of the view, and to the colour of the text. */
  home(): void {
    this.moveTo(undefined);
    this.state.colour = undefined;
  }

  moveTo(pixel: Point | undefined, given?: Point): void {
    this.state.last = pixel;
    this.state.lastGiven = given;
  }
}
