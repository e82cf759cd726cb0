// The snapshots that the debugger replays from. They are much closer together than a run's, since
// every step starts from one, and they are also taken during long computations.

import { type MachineSnapshot, sizeOf } from '../../console/snapshot.ts';
import type { Replay } from './replay.ts';

export interface Checkpoint {
  /** How many sites had been reached. */
  readonly count: number;
  /** The statements and the ticks so far, as one measure of how long a replay takes. */
  readonly work: number;
  readonly snapshot: MachineSnapshot;
}

const STATEMENTS_PER_TICK = 20;
const SPACING = 10_000;
/** A large snapshot is slow to take, so the next is put off by a statement for this many bytes. */
const BYTES_PER_STATEMENT = 16;
const MAX_BYTES = 64 * 1024 * 1024;
/** Thinning spares this many on each side of the newest, which is where the user is working. */
const NEARBY = 4;

export class Checkpoints {
  /** In the order of their work. */
  #kept: Checkpoint[] = [];
  readonly #pages = new Set<ArrayBufferView>();
  #bytes = 0;

  latest(test: (checkpoint: Checkpoint) => boolean): Checkpoint | undefined {
    return this.#kept.findLast(test);
  }

  /** Takes one of a replay that is between two steps, unless there is one shortly before. */
  offer({ machine, count }: Replay): void {
    const work = count + STATEMENTS_PER_TICK * machine.ticks;
    const index = this.#countUpTo(work);
    const before = this.#kept[index - 1];
    const gap = Math.max(SPACING, (before?.snapshot.process.size ?? 0) / BYTES_PER_STATEMENT);
    if (work - (before?.work ?? 0) < gap || !machine.canSnapshot) return;
    const checkpoint = { count, work, snapshot: machine.snapshot() };
    this.#kept.splice(index, 0, checkpoint);
    this.#weigh(checkpoint);
    if (this.#bytes > MAX_BYTES) this.#thin(index);
  }

  keepOnly(isKept: (checkpoint: Checkpoint, index: number) => boolean): void {
    this.#kept = this.#kept.filter(isKept);
    this.#pages.clear();
    this.#bytes = 0;
    for (const checkpoint of this.#kept) this.#weigh(checkpoint);
  }

  #countUpTo(work: number): number {
    let [low, high] = [0, this.#kept.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#kept[middle].work <= work) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Keeps about half, evenly spaced. */
  #thin(newest: number): void {
    const { length } = this.#kept;
    const gap = (2 * this.#kept[length - 1].work) / length;
    const nearby = Math.min(NEARBY, length >> 3);
    let last = 0;
    this.keepOnly(({ work }, index) => {
      if (Math.abs(index - newest) > nearby && work - last < gap) return false;
      last = work;
      return true;
    });
  }

  #weigh({ snapshot }: Checkpoint): void {
    this.#bytes += sizeOf(snapshot);
    for (const page of snapshot.process.pages) {
      if (!this.#pages.has(page)) this.#bytes += page.byteLength;
      this.#pages.add(page);
    }
  }
}
