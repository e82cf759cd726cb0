// The canvas that programs draw on. It only records their calls, in the program's own pixels.

import type { CanvasCall, TextCall } from './canvas-call.ts';
import type { DrawObserver } from './draw-observer.ts';

export interface CanvasState {
  readonly width: number;
  readonly height: number;
  /** The calls since the canvas was last cleared or covered. */
  readonly calls: readonly CanvasCall[];
}

const MAX_CACHED_COLOURS = 256;
const upperCases = new Map<string, string>();

/** Cached, because a replay converts the same few colours a million times. */
function upperCase(colour: string): string {
  let upper = upperCases.get(colour);
  if (upper === undefined) {
    upper = colour.toUpperCase();
    if (upperCases.size < MAX_CACHED_COLOURS) upperCases.set(colour, upper);
  }
  return upper;
}

/** Colours are written `#RRGGBB`. */
export class Canvas {
  /** @internal */
  width = 0;
  /** @internal */
  height = 0;
  /** @internal */
  calls: CanvasCall[] = [];
  /** @internal */
  observer: DrawObserver | undefined;

  /** The canvas takes the text screen's place once it has a size. @internal */
  get isShown(): boolean {
    return this.width > 0 && this.height > 0;
  }

  /** @internal */
  snapshot(): CanvasState {
    return { width: this.width, height: this.height, calls: [...this.calls] };
  }

  /** @internal */
  restore({ width, height, calls }: CanvasState): void {
    this.width = width;
    this.height = height;
    this.calls = [...calls];
  }

  resize(width: number, height: number): void {
    this.observer?.callStarted({ kind: 'resize', width, height });
    this.width = width;
    this.height = height;
    this.clear();
    this.observer?.callEnded();
  }

  clear(): void {
    this.calls = [];
  }

  fill(colour: string): void {
    this.rect(0, 0, this.width, this.height, colour);
  }

  rect(x: number, y: number, width: number, height: number, colour: string): void {
    this.roundRect(x, y, width, height, 0, colour);
  }

  roundRect(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    colour: string,
  ): void {
    const covers = x <= 0 && y <= 0 && x + width >= this.width && y + height >= this.height;
    if (covers && radius === 0) this.clear();
    this.draw(['rect', x, y, width, height, radius, upperCase(colour)]);
  }

  /** `y` is the baseline, and `size` the font's height in pixels. */
  text(
    x: number,
    y: number,
    text: string,
    colour: string,
    size: number,
    align: TextCall[6] = 'left',
  ): void {
    this.draw(['text', x, y, text, upperCase(colour), size, align]);
  }

  image(name: string, x: number, y: number): void {
    this.draw(['image', name, x, y]);
  }

  /** Every drawing call ends here. @internal */
  draw(call: CanvasCall): void {
    this.observer?.callStarted({ kind: 'canvas', call });
    this.calls.push(call);
    this.observer?.callEnded();
  }
}
