// Every statement of a run, reached by replaying its tape. The run itself is only read, so debugging
// cannot change its frames or its checksums.

import type { Cartridge } from '../../console/cartridge.ts';
import type { TapeEvent } from '../../console/input/input.ts';
import { Machine, type Setup } from '../../console/machine.ts';
import type { Run } from '../run.ts';
import { type Checkpoint, Checkpoints } from './checkpoints.ts';
import { Replay, type Task, type Visitor } from './replay.ts';

/** A place in a run: before a statement, or later if that has begun. */
export interface Position {
  /** The statement's number, from 1. */
  readonly count: number;
  readonly hasBegun: boolean;
  readonly time: number;
}

/** Looks at one stretch of a run. `visit` is called before each statement, and at the end. */
export interface Scan<Found> {
  visit(count: number): void;
  found: Found | undefined;
}

export class History {
  /** The time that the latest replay has come to, which shows how a long task is getting on. */
  reached = 0;
  readonly #cartridge: Cartridge;
  readonly #run: Run;
  readonly #setup: Setup;
  /** A copy of the run's, which replays in progress share. */
  readonly #events: TapeEvent[] = [];
  readonly #checkpoints = new Checkpoints();

  /** `cartridge` is the run's listing, built for debugging. */
  constructor(cartridge: Cartridge, run: Run) {
    this.#cartridge = cartridge;
    this.#run = run;
    this.#setup = run.tape.header;
    this.update();
  }

  /** Whether the run has had events since the last `update`. */
  get isBehind(): boolean {
    return this.#run.inputs.length > this.#events.length;
  }

  /** Takes in the run's new events. Returns the time from which its past was replaced, if it was. */
  update(): number {
    const [known, { inputs }] = [this.#events, this.#run];
    let same = 0;
    while (same < known.length && known[same] === inputs[same]) same++;
    const changedAt = Math.min(known[same]?.time ?? Infinity, inputs[same]?.time ?? Infinity);
    const isReplaced = same < known.length;
    known.length = same;
    for (let index = same; index < inputs.length; index++) known.push(inputs[index]);
    const isStale = ({ snapshot }: Checkpoint): boolean => snapshot.clock.now >= changedAt;
    if (this.#checkpoints.latest(isStale)) this.#checkpoints.keepOnly((one) => !isStale(one));
    return isReplaced ? changedAt : Infinity;
  }

  /** A replay that has reached neither this statement nor a later time. */
  replayBefore(count: number, time = Infinity): Replay {
    const checkpoint = this.#checkpoints.latest(
      (one) => one.count < count && one.snapshot.clock.now <= time,
    );
    const machine = new Machine(this.#cartridge, this.#setup, this.#events);
    // A live run's header lacks the saves that it has read since.
    machine.store.source = (key) => {
      const { store } = this.#run.machine;
      return store.found.get(key) ?? (store.hasUsed(key) ? undefined : store.source(key));
    };
    const replay = new Replay(machine, checkpoint?.count ?? 0);
    if (checkpoint) machine.restore(checkpoint.snapshot);
    return replay;
  }

  /** Runs until `visit` freezes the program, until it ends, or until a wait goes past `limit`. */
  *play(replay: Replay, visit: Visitor, limit = this.#run.end): Task {
    replay.visit = visit;
    for (;;) {
      const status = replay.machine.step(limit);
      if (status === 'waiting' || status === 'halted') return;
      this.#checkpoints.offer(replay);
      this.reached = replay.machine.clock.now;
      yield;
    }
  }

  /** A program frozen before a statement that the run has reached. */
  *freezeAt(count: number): Task<Replay> {
    const replay = this.replayBefore(count);
    yield* this.play(replay, () => replay.count >= count);
    return replay;
  }

  /**
   * Scans one stretch after another, backwards from a position, until a scan has found something.
   * Stretches overlap by a visit, so each statement has a scan that sees it start and end.
   */
  *searchBack<Found>(
    { count, hasBegun, time }: Position,
    startScan: (replay: Replay) => Scan<Found>,
  ): Task<Found | undefined> {
    for (let last = count + Number(hasBegun); last > 1;) {
      const replay = this.replayBefore(last - 1, time);
      const first = replay.count + 1;
      const scan = startScan(replay);
      const visit = (): boolean => {
        scan.visit(replay.count);
        return replay.count >= last;
      };
      yield* this.play(replay, visit, time);
      if (!replay.isFrozen) scan.visit(last);
      if (scan.found !== undefined) return scan.found;
      last = first;
    }
    return undefined;
  }

  /** The number of the last statement before a position at which a test holds. */
  findBack(from: Position, test: Visitor): Task<number | undefined> {
    const last = from.count - Number(!from.hasBegun);
    return this.searchBack<number>(from, (replay) => ({
      found: undefined,
      visit(count) {
        if (count <= last && test(replay)) this.found = count;
      },
    }));
  }
}
