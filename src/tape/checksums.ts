// A running checksum of everything that a program draws, and when. It takes in every changed
// frame, so even a difference that lasts one tick shows in each check after it.
// Stored tapes depend on this arithmetic: it must never change.

import { mix, mixText } from '../console/display/hash.ts';
import type { Machine } from '../console/machine.ts';
import { watchChanges } from '../console/watch.ts';
import { type Check, indexAfter } from './tape.ts';

/** A recording has one check for each such period in which the screen changed. */
const PERIOD = 2000;

/** The replay matched at `after` (0 if it never did), and no longer does at `at`. */
export interface Drift {
  readonly after: number;
  readonly at: number;
}

function mixFrame(sum: number, { clock, display, alertMessage }: Machine): number {
  sum = mix(sum, clock.now);
  if (alertMessage !== undefined) sum = mixText(mix(sum, 1), alertMessage);
  return display.checksum(sum);
}

/** A check, and the tick whose frame was the last to go into it. */
export interface Milestone extends Check {
  readonly tick: number;
}

const START: Milestone = { time: -1, tick: 0, sum: 0 };

export class Checksums {
  /** This run's own checks, for the periods that are over. */
  readonly made: Milestone[];
  /** Frames up to here are not summed again, so `sum` says nothing about an earlier point. */
  readonly start: Milestone;
  sum: number;
  /** When the screen last changed. */
  changedAt: number;
  drift: Drift | undefined;
  readonly #expected: readonly Check[];
  #compared: number;

  /** `passed` holds the first checks of an earlier replay of this tape, which did not drift. */
  constructor(machine: Machine, expected: readonly Check[], passed: readonly Milestone[] = []) {
    const start = passed.at(-1) ?? START;
    let { tick } = start;
    this.made = passed.slice(0, -1);
    this.start = start;
    this.sum = start.sum;
    this.changedAt = start.time;
    this.#expected = expected;
    this.#compared = indexAfter(expected, start.time);
    const sumFrame = (): void => {
      const { now } = machine.clock;
      if (now <= start.time) return;
      this.settle(now - 1);
      if (this.changedAt >= 0 && Math.floor(now / PERIOD) > Math.floor(this.changedAt / PERIOD)) {
        this.made.push({ time: this.changedAt, sum: this.sum, tick });
      }
      this.sum = mixFrame(this.sum | 0, machine) >>> 0;
      this.changedAt = now;
      tick = machine.ticks;
    };
    watchChanges(machine, sumFrame, { from: start.time });
  }

  /** Every frame up to `time` has been drawn, so the checks until then can be compared. */
  settle(time: number): void {
    const expected = this.#expected;
    while (!this.drift && this.#compared < expected.length) {
      const check = expected[this.#compared];
      if (check.time > time) return;
      const after = expected[this.#compared - 1]?.time ?? 0;
      if (check.sum !== this.sum) this.drift = { after, at: check.time };
      this.#compared++;
    }
  }

  /** From here on the run is a new one, which the old checks do not describe. */
  stopComparing(): void {
    this.#compared = Infinity;
    this.drift = undefined;
  }
}
