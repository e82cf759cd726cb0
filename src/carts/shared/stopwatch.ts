// A game's timer. It wakes the program when the second shown changes, and never while stopped.

import type { Console } from '../../console/cartridge.ts';
import type { Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';

type Devices = Pick<Console, 'clock' | 'input'>;

export class Stopwatch {
  readonly #console: Devices;
  /** The time counted before the last start. */
  #counted: number;
  #startedAt: number | undefined;

  /** It begins stopped, at `elapsed` milliseconds. */
  constructor(console: Devices, elapsed = 0) {
    this.#console = console;
    this.#counted = elapsed;
  }

  get elapsed(): number {
    const { now } = this.#console.clock;
    return this.#counted + now - (this.#startedAt ?? now);
  }

  start(): void {
    this.#startedAt ??= this.#console.clock.now;
  }

  stop(): void {
    this.#counted = this.elapsed;
    this.#startedAt = undefined;
  }

  /** Waits for an input, and calls `onSecond` at each whole second meanwhile. */
  *nextInput(onSecond: () => void): Program<Input> {
    const { clock, input } = this.#console;
    if (this.#startedAt === undefined) return yield* input.next();
    for (;;) {
      const next = yield* input.next(clock.now + 1000 - (this.elapsed % 1000));
      if (next) return next;
      onSecond();
    }
  }
}
