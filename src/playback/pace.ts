// Ties the machine's time to the wall's. Every time is measured from one anchor, so no error adds up.

import type { WallClock } from './wall-clock.ts';

export class Pace {
  speed: number;
  readonly #clock: WallClock;
  #wall: number;
  #virtual = 0;

  constructor(clock: WallClock, speed: number) {
    this.speed = speed;
    this.#clock = clock;
    this.#wall = clock.now();
  }

  /** From now on, time runs from `virtual`. */
  anchor(virtual: number): void {
    this.#wall = this.#clock.now();
    this.#virtual = virtual;
  }

  /** Where the machine should be by now. */
  get target(): number {
    return Math.floor(this.#virtual + (this.#clock.now() - this.#wall) * this.speed);
  }

  /** The wall clock's time at which the machine is due to reach a time. */
  wallTimeOf(virtual: number): number {
    return this.#wall + (virtual - this.#virtual) / this.speed;
  }
}
