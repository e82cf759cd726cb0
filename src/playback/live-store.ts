// Lets a live run see saves that change while it plays. When the program reads an entry whose
// stored value has changed, the new value goes on the tape, just after the event that ended the
// wait.
//
// A replay applies such events as the wait ends, before the program reads anything. The two agree
// because an entry is refreshed only at its first use in each moment.

import type { StoreChange } from '../console/input/input.ts';
import type { Machine } from '../console/machine.ts';
import type { StoreWatcher } from '../console/storage/store.ts';

export class LiveStore implements StoreWatcher {
  readonly #machine: Machine;
  readonly #record: (change: StoreChange) => void;
  /**
   * The source's value at each entry's last use. Until that changes, the run keeps its own value.
   */
  readonly #seen = new Map<string, { value: string | undefined; moment: number }>();
  /**
   * A moment ends when the clock moves or an event is read. Moment 0 may have begun in a replay.
   */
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
