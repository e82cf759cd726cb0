// The snapshots that a run keeps of a listing, so that a seek starts near its goal. They are spaced
// by the work between them, and thinned to a budget of memory. They are never stored.

import type { Machine } from '../console/machine.ts';
import { type MachineSnapshot, sizeOf } from '../console/snapshot.ts';
import type { Checksums, ChecksumsSnapshot } from '../tape/checksums.ts';

/** Where a run has just drawn a frame. */
export interface Point {
  readonly time: number;
  readonly tick: number;
}

export interface Snapshot extends Point {
  readonly machine: MachineSnapshot;
  readonly checksums: ChecksumsSnapshot;
}

export interface SnapshotLimits {
  readonly maxBytes: number;
  /** The work between two snapshots, in ticks. It doubles each time that they are thinned. */
  readonly spacing: number;
}

export const DEFAULT_LIMITS: SnapshotLimits = { maxBytes: 64 * 1024 * 1024, spacing: 2000 };

/** The computation between two breaths takes about as long as this many ticks. */
const TICKS_PER_BREATH = 250;

/**
 * A large snapshot is slow to take, so the next is put off by one tick for each this many bytes.
 */
const BYTES_PER_TICK = 256;

const workOf = ({ ticks, breaths }: Pick<Machine, 'ticks' | 'breaths'>): number =>
  ticks + TICKS_PER_BREATH * breaths;

export class Snapshots {
  /** How much memory they take. A page that several of them share counts once. */
  bytes = 0;
  /** In the order of their ticks. */
  #kept: Snapshot[] = [];
  readonly #pages = new Set<ArrayBufferView>();
  readonly #limits: SnapshotLimits;
  #stretch = 1;
  /** The video card's work since the last one. */
  #drawing = 0;

  constructor(limits: SnapshotLimits = DEFAULT_LIMITS) {
    this.#limits = limits;
  }

  /** Takes snapshots of a machine as it runs, whenever it is far enough beyond the last one. */
  follow(machine: Machine, checksums: Checksums): void {
    let counted = 0;
    const offer = (): void => {
      const work = machine.screen.adapter?.work ?? 0;
      if (machine.ticks > (this.#kept.at(-1)?.tick ?? 0)) this.#drawing += work - counted;
      counted = work;
      if (!machine.canSnapshot || !this.#isDue(machine)) return;
      const point = { time: machine.clock.now, tick: machine.ticks };
      this.#add({ ...point, machine: machine.snapshot(), checksums: checksums.snapshot() });
    };
    // The last frame is emitted before the speaker stops, so that snapshot waits for `halt`.
    machine.events.on('frame', () => machine.halted || offer());
    machine.events.on('halt', offer);
  }

  keepOnly(isKept: (snapshot: Snapshot, index: number) => boolean): void {
    const kept = this.#kept.filter(isKept);
    if (kept.length === this.#kept.length) return;
    this.#kept = [];
    this.#pages.clear();
    this.bytes = 0;
    for (const snapshot of kept) this.#keep(snapshot);
  }

  /** The last snapshot that passes a test; with `skipped`, the one that many before it. */
  latest(test: (point: Point) => boolean, skipped = 0): Snapshot | undefined {
    return this.#kept[this.#kept.findLastIndex(test) - skipped];
  }

  #isDue(machine: Machine): boolean {
    const last = this.#kept.at(-1)?.machine;
    const work = workOf(machine) + this.#drawing;
    if (!last) return work >= this.#spacing;
    const gap = Math.max(this.#spacing, last.process.size / BYTES_PER_TICK);
    return work >= workOf(last.progress) + gap && machine.ticks > last.progress.ticks;
  }

  #add(snapshot: Snapshot): void {
    this.#drawing = 0;
    this.#keep(snapshot);
    while (this.bytes > this.#limits.maxBytes) {
      this.#stretch *= 2;
      this.keepOnly((_, index) => index % 2 === 1);
    }
  }

  get #spacing(): number {
    return this.#limits.spacing * this.#stretch;
  }

  #keep(snapshot: Snapshot): void {
    this.#kept.push(snapshot);
    this.bytes += sizeOf(snapshot.machine);
    for (const page of snapshot.machine.process.pages) {
      if (!this.#pages.has(page)) this.bytes += page.byteLength;
      this.#pages.add(page);
    }
  }
}
