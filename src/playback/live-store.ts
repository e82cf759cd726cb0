// Gives a live run the player's present saves. When the program reads an entry that is no longer
// what it knows, the new value goes on the tape, just after the event that woke the program.
//
// A replay applies such events as the program wakes, before it reads anything. That comes to the
// same only because an entry is refreshed at its first use in a moment, and not again in it.

import type { StoreChange } from '../console/input/input.ts';
import type { Machine } from '../console/machine.ts';
import type { StoreWatcher } from '../console/storage/store.ts';

export class LiveStore implements StoreWatcher {
  readonly #machine: Machine;
  readonly #record: (change: StoreChange) => void;
  /** What the source held at each entry's last use. While that stays, the run's own value stands. */
  readonly #seen = new Map<string, { value: string | undefined; moment: number }>();
  /** A moment ends when the clock moves or an event is taken. The first may be partly over. */
  #moment = 0;
  #time: number;
  #taken: number;

  /** `record` puts a change on the tape, as the last event that the machine has taken. */
  constructor(machine: Machine, record: (change: StoreChange) => void) {
    this.#machine = machine;
    this.#record = record;
    this.#time = machine.clock.now;
    this.#taken = machine.taken;
  }

  refresh(key: string, known: string | undefined): void {
    const moment = this.#presentMoment();
    const last = this.#seen.get(key);
    if (moment === (last?.moment ?? 0)) return;
    const value = this.#machine.store.source(key);
    this.#seen.set(key, { value, moment });
    if (value === known || (last && value === last.value)) return;
    this.#machine.store.replace(key, value);
    this.#record({ kind: 'store', time: this.#time, key, value });
    this.#taken = this.#machine.taken;
  }

  settle(key: string): void {
    const value = this.#machine.store.source(key);
    this.#seen.set(key, { value, moment: this.#presentMoment() });
  }

  #presentMoment(): number {
    const { clock, taken } = this.#machine;
    if (clock.now !== this.#time || taken !== this.#taken) this.#moment++;
    this.#time = clock.now;
    this.#taken = taken;
    return this.#moment;
  }
}
