// Frames, in the form that `co40 trace` prints, and the one test of whether two are the same.

import type { CanvasCall } from '../console/display/canvas-call.ts';
import { type Display, haveSameSize } from '../console/display/display.ts';
import type { TracedBitmap, TraceFields } from '../console/display/base-display.ts';
import type { Machine } from '../console/machine.ts';
import { textOf } from './picture.ts';
import { pictureOf, type Shown } from './view.ts';
import { watchChanges } from '../console/watch-changes.ts';

export interface Frame {
  /** The clock when the wait began. */
  readonly t: number;
  /** Empty in a graphics mode. */
  readonly text: readonly string[];
  /** In text mode: two hex digits a cell. */
  readonly attr?: readonly string[];
  readonly canvas?: readonly CanvasCall[];
  readonly bitmap?: TracedBitmap;
  readonly alert?: string;
}

const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What a machine showed at one moment. It is cheap to take, and rendered only if need be. @internal */
export class CapturedFrame implements Shown {
  readonly display: Display;
  readonly alertMessage: string | undefined;
  readonly #time: number;
  #cachedFields: TraceFields | undefined;
  #cachedText: readonly string[] | undefined;

  constructor({ display, alertMessage, clock }: Machine) {
    this.display = display.copy();
    this.alertMessage = alertMessage;
    this.#time = clock.now;
  }

  /**
   * Whether `co40 trace` would print the same for both, apart from the time. Displays with
   * different data can look alike: character 0 looks like a space. The cheapest tests come first.
   */
  looksLike(other: CapturedFrame): boolean {
    if (this.alertMessage !== other.alertMessage) return false;
    const [ours, theirs] = [this.display, other.display];
    if (ours.equals(theirs) && haveSameSize(ours, theirs)) return true;
    if (ours.kind === 'bitmap' || theirs.kind === 'bitmap') return false;
    return sameJson(this.#fields, other.#fields) && sameJson(this.#text, other.#text);
  }

  toFrame(): Frame {
    const alert = this.alertMessage;
    return {
      t: this.#time,
      text: this.#text,
      ...this.#fields,
      ...(alert !== undefined && { alert }),
    };
  }

  get #fields(): TraceFields {
    return (this.#cachedFields ??= this.display.trace());
  }

  get #text(): readonly string[] {
    return (this.#cachedText ??= this.display.kind === 'bitmap' ? [] : textOf(pictureOf(this)));
  }
}

export function frameOf(machine: Machine): Frame {
  return new CapturedFrame(machine).toFrame();
}

/** Reports each frame that does not look like the one before it. */
export function watchFrames(machine: Machine, report: (frame: Frame) => void): void {
  let previous: CapturedFrame | undefined;
  watchChanges(machine, () => {
    const current = new CapturedFrame(machine);
    if (!previous?.looksLike(current)) report(current.toFrame());
    previous = current;
  });
}
