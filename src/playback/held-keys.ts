// Keys held down in an action game. One repeats just as a Delay ends with nothing to read, so a
// hold moves on every tick, a tap moves once, and no backlog outlives the release.

import type { WallClock } from './wall-clock.ts';

/** Even so, a tap must count once in a game that reads the keyboard all the time. */
const FIRST_GAP = 120;
const GAP = 30;

export class HeldKeys {
  readonly #clock: WallClock;
  #keys: string[] = [];
  #notBefore = 0;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  hold(key: string): void {
    this.release(key);
    this.#keys.push(key);
    this.#notBefore = this.#clock.now() + FIRST_GAP;
  }

  release(key: string): void {
    this.#keys = this.#keys.filter((held) => held !== key);
  }

  releaseAll(): void {
    this.#keys = [];
  }

  /** The key to repeat now, if any: the last one pressed. */
  repeat(speed: number): string | undefined {
    const now = this.#clock.now();
    if (now < this.#notBefore) return undefined;
    this.#notBefore = now + GAP / speed;
    return this.#keys.at(-1);
  }
}
