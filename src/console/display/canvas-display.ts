// The canvas as a display. Its content is the list of its drawing calls.

import type { CanvasState } from './canvas.ts';
import type { CanvasCall } from './canvas-call.ts';
import type { Images } from './image.ts';
import type { BaseDisplay, TraceFields } from './base-display.ts';
import { mix, mixText } from './hash.ts';

const sameCall = (a: CanvasCall, b: CanvasCall): boolean =>
  a === b || a.every((value, index) => value === b[index]);

/** Numbers count to the nearest 1/256 of a pixel. Most are whole, and need no rounding. */
const mixNumber = (sum: number, value: number): number =>
  mix(sum, value === (value | 0) ? value << 8 : Math.round(value * 256));

function mixCall(sum: number, call: CanvasCall): number {
  sum = mix(sum, call[0].charCodeAt(0));
  for (let index = 1; index < call.length; index++) {
    const value = call[index];
    sum =
      typeof value === 'number' ? mixNumber(sum, value) : mixText(mix(sum, value.length), value);
  }
  return sum;
}

export class CanvasDisplay implements BaseDisplay {
  readonly kind = 'canvas';
  readonly hasPixels = true;
  /** What the `image` calls name. */
  readonly images: Images | undefined;
  readonly #canvas: CanvasState;

  constructor(canvas: CanvasState, images: Images | undefined) {
    this.#canvas = canvas;
    this.images = images;
  }

  get width(): number {
    return this.#canvas.width;
  }

  get height(): number {
    return this.#canvas.height;
  }

  get calls(): readonly CanvasCall[] {
    return this.#canvas.calls;
  }

  /** The size does not count: a resize that keeps the same calls adds nothing to a checksum. */
  equals(other: BaseDisplay): boolean {
    if (!(other instanceof CanvasDisplay)) return false;
    const { calls } = other;
    return (
      this.calls.length === calls.length &&
      this.calls.every((call, index) => sameCall(call, calls[index]))
    );
  }

  copy(): CanvasDisplay {
    const { width, height, calls } = this.#canvas;
    return new CanvasDisplay({ width, height, calls: [...calls] }, this.images);
  }

  checksum(sum: number): number {
    return this.calls.reduce(mixCall, sum);
  }

  trace(): TraceFields {
    return { canvas: [...this.calls] };
  }
}
