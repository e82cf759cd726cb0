// The active page as one drawing statement sees it: through VIEW and WINDOW, from the last point.

import type { GraphicsMode } from '../../../../console/pc/video/modes.ts';
import type { Page } from '../../../../console/pc/video/page.ts';
import type { Basic } from '../../runtime/basic.ts';
import type { Box, PenState, Point } from '../../runtime/pen.ts';
import { fail, within } from '../../values/errors.ts';

export const boxOf = (a: Point, b: Point): Box => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

export class Surface {
  readonly basic: Basic;
  readonly mode: GraphicsMode;
  readonly page: Page;
  readonly pen: PenState;
  /** What may be drawn on. */
  readonly clip: Box;

  constructor(basic: Basic) {
    const { video } = basic.pc;
    this.basic = basic;
    this.mode =
      video.mode ?? fail('illegalCall', 'the screen is in text mode', 'l’écran est en mode texte');
    this.page = video.page;
    this.pen = basic.pen.state;
    const { width, height } = this.mode;
    this.clip = this.pen.view ?? { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  }

  /** The height in pixels of a square one pixel wide, on a screen of 4 by 3. */
  get aspect(): number {
    return (4 * this.mode.height) / (3 * this.mode.width);
  }

  get last(): Point {
    const { left, top, right, bottom } = this.clip;
    return this.pen.last ?? { x: (left + right + 1) >> 1, y: (top + bottom + 1) >> 1 };
  }

  /** The last point, in the program's coordinates. */
  get lastGiven(): Point {
    return this.pen.lastGiven ?? this.coordinatesOf(this.last);
  }

  /** How many pixels a unit of the program's coordinates takes. */
  get scale(): Point {
    const { clip } = this;
    const { window } = this.pen;
    if (!window) return { x: 1, y: 1 };
    return {
      x: (clip.right - clip.left) / (window.right - window.left),
      y: (clip.bottom - clip.top) / (window.bottom - window.top),
    };
  }

  pixelOf({ x, y }: Point): Point {
    const { window, origin } = this.pen;
    if (!window) return { x: this.whole(x) + origin.x, y: this.whole(y) + origin.y };
    const { scale, clip } = this;
    return {
      x: this.whole(Math.fround((x - window.left) * scale.x)) + clip.left,
      y: this.whole(Math.fround((y - window.top) * scale.y)) + clip.top,
    };
  }

  coordinatesOf({ x, y }: Point): Point {
    const { window, origin } = this.pen;
    if (!window) return { x: x - origin.x, y: y - origin.y };
    const { scale, clip } = this;
    return {
      x: (x - clip.left) / scale.x + window.left,
      y: (y - clip.top) / scale.y + window.top,
    };
  }

  /** The pixel that a statement names, which becomes the last point. */
  reach(step: string | undefined, x: number, y: number): Point {
    const { window } = this.pen;
    let given = { x, y };
    if (step) {
      const from = this.lastGiven;
      given = window
        ? { x: from.x + x, y: from.y + y }
        : { x: from.x + this.whole(x), y: from.y + this.whole(y) };
    }
    const pixel = this.pixelOf(given);
    this.basic.pen.moveTo(pixel, window && given);
    return pixel;
  }

  whole(value: number): number {
    const { arithmetic } = this.basic;
    return arithmetic.integer(arithmetic.round(value));
  }

  /** A colour that the mode lacks becomes its last one, or in QBasic loses its high bits. */
  colourOf(number: number = this.basic.screen.state.foreground): number {
    const last = this.mode.colours - 1;
    if (this.basic.dialect === 'gwbasic') return Math.min(within(number, 0, 255), last);
    return this.basic.screen.state.mode === 1 ? Math.min(number & 255, last) : number & last;
  }

  /** The same, and DRAW will go on in it. */
  ink(number: number | undefined): number {
    return (this.pen.colour = this.colourOf(number));
  }

  shows(x: number, y: number): boolean {
    const { clip } = this;
    return x >= clip.left && x <= clip.right && y >= clip.top && y <= clip.bottom;
  }

  plot(x: number, y: number, colour: number): void {
    if (this.shows(x, y)) this.page.set(x, y, colour);
  }

  fill({ left, top, right, bottom }: Box, colour: number): void {
    const { clip, page } = this;
    for (let y = Math.max(top, clip.top); y <= Math.min(bottom, clip.bottom); y++)
      page.fill(Math.max(left, clip.left), Math.min(right, clip.right), y, colour);
  }
}
