// Does one task at a time, in slices, so that its host stays alive and can cancel it.

import type { WallClock } from '../wall-clock.ts';
import type { Task } from './replay.ts';

const SLICE_MS = 20;

export class TaskRunner {
  readonly #clock: WallClock;
  readonly #onSlice: () => void;
  #cancelTimer: (() => void) | undefined;

  /** `onSlice` is called after each slice that leaves work to do. */
  constructor(clock: WallClock, onSlice: () => void = () => {}) {
    this.#onSlice = onSlice;
    this.#clock = clock;
  }

  get isBusy(): boolean {
    return this.#cancelTimer !== undefined;
  }

  /** It takes the place of any other task. A short one is done before this returns. */
  start<Result>(task: Task<Result>, done: (result: Result) => void): void {
    this.cancel();
    const deadline = this.#clock.now() + SLICE_MS;
    do {
      const step = task.next();
      if (step.done) return done(step.value);
    } while (this.#clock.now() < deadline);
    this.#cancelTimer = this.#clock.after(0, () => this.start(task, done));
    this.#onSlice();
  }

  cancel(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }
}
