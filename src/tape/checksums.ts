// A running checksum of everything that a program draws, and when. It takes in every changed
// frame, so even a difference that lasts one tick shows in each check after it.
// Stored tapes depend on this arithmetic: it must never change.

import { mix, mixText } from '../console/display/hash.ts';
import type { Machine } from '../console/machine.ts';
import { watchChanges } from '../console/watch-changes.ts';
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

export interface ChecksumsSnapshot {
  readonly last: Milestone;
  /** The list goes on growing, so only its first `count` items belong to the snapshot. */
  readonly made: readonly Milestone[];
  readonly count: number;
  readonly drift: Drift | undefined;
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
  /** The tick at which the screen last changed. */
  #tick: number;

  /**
   * A machine that was restored comes with the snapshot of its checksums. One that starts from 0
   * may come with the first checks of an earlier replay of this tape, which did not drift.
   */
  constructor(
    machine: Machine,
    expected: readonly Check[],
    from: ChecksumsSnapshot | readonly Milestone[] = [],
  ) {
    const isRestored = 'last' in from;
    const last = isRestored ? from.last : (from.at(-1) ?? START);
    this.made = isRestored ? from.made.slice(0, from.count) : from.slice(0, -1);
    this.start = isRestored ? START : last;
    this.drift = isRestored ? from.drift : undefined;
    this.sum = last.sum;
    this.changedAt = last.time;
    this.#tick = last.tick;
    this.#expected = expected;
    // A restored machine may draw again at the time of its last frame.
    this.#compared = indexAfter(expected, isRestored ? last.time - 1 : last.time);
    const options = { from: this.start.time, hasSeenCurrent: isRestored };
    watchChanges(machine, () => this.#addFrame(machine), options);
  }

  snapshot(): ChecksumsSnapshot {
    return { last: this.#last, made: this.made, count: this.made.length, drift: this.drift };
  }

  /** Compares the checks up to `time`. Every frame until then must have been drawn. */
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

  get #last(): Milestone {
    return { time: this.changedAt, sum: this.sum, tick: this.#tick };
  }

  #addFrame(machine: Machine): void {
    const { now } = machine.clock;
    if (now <= this.start.time) return;
    this.settle(now - 1);
    if (this.changedAt >= 0 && Math.floor(now / PERIOD) > Math.floor(this.changedAt / PERIOD)) {
      this.made.push(this.#last);
    }
    this.sum = mixFrame(this.sum | 0, machine) >>> 0;
    this.changedAt = now;
    this.#tick = machine.ticks;
  }
}
