// A run with its tape. It is either replaying, when it can move to any point of the tape, or live,
// when inputs lengthen the tape. It has no timer: a host says where to go.
//
//   Run.live ──► live ── rewind ──► replaying ◄── Run.replay
//                  ▲                    │
//                  └─ takeOver, resume ─┘

import mitt, { type Emitter } from 'mitt';
import type { Cartridge } from '../console/cartridge.ts';
import type { Gesture, StoreChange, TapeEvent } from '../console/input/input.ts';
import { Machine } from '../console/machine.ts';
import { RunCache } from '../console/run-cache.ts';
import type { StoreSource } from '../console/storage/store.ts';
import { type Point, type Snapshot, type SnapshotLimits, Snapshots } from './snapshots.ts';
import { Checksums, type Drift, type Milestone } from '../tape/checksums.ts';
import { LiveStore } from './live-store.ts';
import { stamped } from '../tape/stamp.ts';
import { Recorder } from './recorder.ts';
import type { RecordGuard } from './record-guard.ts';
import { indexAfter, type Tape } from '../tape/tape.ts';

/**
 * Called between the steps of a long move. On false the move stops; calling it again continues it.
 */
export type ShouldContinue = () => boolean;

export class Run {
  /**
   * `boot` is emitted with each new machine, since a seek starts one from a snapshot or from 0.
   * @internal
   */
  readonly events: Emitter<{ boot: Machine }> = mitt();
  /** @internal */
  readonly cartridge: Cartridge;
  machine!: Machine;
  /** The host's position, which is ahead of the machine's clock during a wait. */
  time = 0;
  /**
   * Without one, a game that is resumed twice from one point can set a record both times.
   * @internal
   */
  recordGuard: RecordGuard | undefined;
  /** @internal */
  readonly snapshots: Snapshots;
  readonly #cache = new RunCache();
  #tape: Tape;
  #inputs: TapeEvent[] = [];
  #checksums!: Checksums;
  #recorder: Recorder | undefined;

  private constructor(cartridge: Cartridge, tape: Tape, limits?: SnapshotLimits) {
    this.snapshots = new Snapshots(limits);
    this.cartridge = cartridge;
    this.#tape = tape;
    this.#boot();
  }

  static replay(cartridge: Cartridge, tape: Tape): Run {
    return new Run(cartridge, tape);
  }

  /** A replay that keeps more or fewer snapshots than usual. @internal */
  static replayWithin(limits: SnapshotLimits, cartridge: Cartridge, tape: Tape): Run {
    return new Run(cartridge, tape, limits);
  }

  /** Starts recording on a blank tape. */
  static live(cartridge: Cartridge, blank: Tape, store?: StoreSource): Run {
    const run = new Run(cartridge, blank);
    run.resume(store);
    return run;
  }

  /** @internal */
  get isLive(): boolean {
    return this.#recorder !== undefined;
  }

  /** The recording has reached a tape's limits, and what is played now is not on it. @internal */
  get isFull(): boolean {
    return this.#recorder?.isFull ?? false;
  }

  get tape(): Tape {
    return this.#recorder?.tape ?? this.#tape;
  }

  /** The tape's events, without the cost of a copy. @internal */
  get inputs(): readonly TapeEvent[] {
    return this.#inputs;
  }

  /** The earliest time at which a move has something to do. @internal */
  get dueAt(): number {
    return this.machine.dueAt;
  }

  get end(): number {
    return this.isLive ? this.time : this.#tape.end;
  }

  /**
   * The cartridge's `looks` has changed since the tape was made, so its checksums are ignored.
   * @internal
   */
  get checksAreRetired(): boolean {
    return this.#tape.checks.length > 0 && this.#tape.header.looks !== (this.cartridge.looks ?? 1);
  }

  get drift(): Drift | undefined {
    return this.#checksums.drift;
  }

  /** The time of the tape's last checksum, if the replay has drawn something since. @internal */
  get uncheckedAfter(): number | undefined {
    const last = this.#tape.checks.at(-1);
    return !this.isLive && last && this.#checksums.changedAt > last.time ? last.time : undefined;
  }

  /** Plays or seeks to a time. Returns false if `shouldContinue` stopped it first. */
  moveTo(time: number, shouldContinue?: ShouldContinue): boolean {
    const isBehind = time < this.time || time < this.#checksums.start.time;
    this.#startNear(isBehind, (point) => point.time <= time);
    const limit = this.isLive ? time : Math.min(time, this.end);
    const status = this.machine.advance(limit, shouldContinue);
    // A live run lasts no longer than its program.
    const stoppedShort = status === 'busy' || (status === 'halted' && this.isLive);
    this.time = stoppedShort ? Math.max(this.time, this.machine.clock.now) : limit;
    if (status === 'busy') return false;
    this.#noteIdle();
    return true;
  }

  /** Seeks to where a tick's frame has just been drawn, or as near as the tape goes. @internal */
  moveToTick(tick: number, shouldContinue?: ShouldContinue): boolean {
    const isBehind = tick < this.machine.ticks || tick < this.#checksums.start.tick;
    this.#startNear(isBehind, (point) => point.tick <= tick);
    const { machine } = this;
    const limit = this.isLive ? Number.MAX_SAFE_INTEGER : this.end;
    while (machine.ticks < tick) {
      const status = machine.step(limit);
      // An input that the program dropped has passed too, though the clock did not move.
      const lastTaken = this.#inputs[machine.taken - 1]?.time ?? 0;
      this.time = Math.max(this.time, machine.clock.now, lastTaken);
      if (status === 'waiting' || status === 'halted') break;
      if (machine.ticks < tick && shouldContinue && !shouldContinue()) return false;
    }
    if (machine.dueAt > this.time) this.#noteIdle();
    return true;
  }

  /** Puts a live input on the tape, at the present time. The next move delivers it. */
  send(gesture: Gesture): void {
    if (!this.isLive) throw new Error('Only a live run takes input.');
    if (this.recordGuard?.refuses(this.machine.records.position)) this.noteHelp();
    const input = stamped(gesture, this.time);
    if (input && !this.machine.halted) this.#inputs.push(input);
  }

  /**
   * Marks the run as assisted, so that the game in progress sets no record.
   * @internal
   */
  noteHelp(): void {
    if (!this.isLive || this.machine.halted || this.#inputs.at(-1)?.kind === 'assist') return;
    const isAtRest = this.dueAt > this.time;
    this.#inputs.push({ kind: 'assist', time: this.time });
    if (isAtRest) this.#noteIdle();
  }

  /**
   * Stops recording, so that the host can seek in the tape so far.
   * @internal
   */
  rewind(): void {
    if (!this.#recorder) return;
    this.#tape = this.#recorder.tape;
    this.#recorder = undefined;
    this.machine.store.watcher = undefined;
    const { end, events } = this.#tape;
    if (this.time <= end && this.#inputs.length <= events.length) return;
    // The run has gone further than its tape.
    this.snapshots.keepOnly(
      ({ time, machine }) => time <= end && machine.progress.taken <= events.length,
    );
    this.#boot();
  }

  /**
   * Goes live from here, and drops the rest of the tape. The game in progress sets no record.
   * @internal
   */
  takeOver(store?: StoreSource): void {
    this.#inputs.length = Math.max(this.machine.taken, indexAfter(this.#inputs, this.time - 1));
    this.resume(store);
    this.noteHelp();
  }

  /**
   * Goes live at the end of a tape, as if the game had never stopped. From here on the program reads
   * what `store` holds at the time; without one, it keeps what it knows.
   * @internal
   */
  resume(store?: StoreSource): void {
    const header = { ...this.#tape.header, looks: this.cartridge.looks ?? 1 };
    const { machine } = this;
    machine.store.source = store ?? (() => undefined);
    machine.store.watcher = store && new LiveStore(machine, (change) => this.#noteChange(change));
    this.recordGuard?.resumeAt(machine.records.position);
    this.#checksums.stopComparing();
    this.snapshots.keepOnly(({ tick, checksums }) => tick <= machine.ticks && !checksums.drift);
    this.#recorder = new Recorder(header, this.#inputs, this.#checksums, this.machine.store);
    for (const release of machine.peripherals?.releasesAfter(this.#inputs) ?? [])
      this.send(release);
    if (this.dueAt > this.time) this.#noteIdle();
  }

  /**
   * Inserts the change at the machine's place. Unread inputs are no earlier, so the tape stays in
   * order.
   */
  #noteChange(change: StoreChange): void {
    if (!this.isFull) this.#inputs.splice(this.machine.taken++, 0, change);
  }

  /** Updates the checksums and the recording, once the machine is idle at the present time. */
  #noteIdle(): void {
    this.#checksums.settle(this.time);
    this.#recorder?.mark(this.time);
    if (this.isLive) this.recordGuard?.follow(this.machine.records.position);
  }

  /** Starts a new machine if the goal is in the past, or if a snapshot is nearer to it. */
  #startNear(isBehind: boolean, isBeforeGoal: (point: Point) => boolean): void {
    if (isBehind) this.#goBack(isBeforeGoal);
    if (this.isLive) return;
    // Plain playback may reach the next snapshot in one move, and must not jump to it.
    const passed = this.snapshots.latest(isBeforeGoal, 1);
    if (passed && passed.tick > this.machine.ticks) this.#boot(this.snapshots.latest(isBeforeGoal));
  }

  #goBack(isBeforeGoal: (point: Point) => boolean): void {
    const { machine } = this;
    const { made, drift } = this.#checksums;
    this.rewind();
    if (this.machine !== machine) return;
    if (machine.canSnapshot) this.#boot(this.snapshots.latest(isBeforeGoal));
    // A generator replays from 0, but skips the checksums that were already computed before the
    // goal.
    else this.#boot(undefined, drift ? [] : made.filter(isBeforeGoal));
  }

  #boot(snapshot?: Snapshot, passed: readonly Milestone[] = []): void {
    const { header, events, checks } = this.#tape;
    this.time = snapshot?.time ?? 0;
    this.#inputs = [...events];
    const machine = (this.machine = new Machine(this.cartridge, header, this.#inputs));
    machine.cache = this.#cache;
    if (snapshot) machine.restore(snapshot.machine);
    const expected = this.checksAreRetired ? [] : checks;
    this.#checksums = new Checksums(machine, expected, snapshot?.checksums ?? passed);
    this.snapshots.follow(machine, this.#checksums);
    this.events.emit('boot', machine);
  }
}
