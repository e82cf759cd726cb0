// Moves a run along in real time. It sleeps until the machine's next wait ends, so an idle game
// costs nothing, and works in short slices, so a long computation or seek leaves its host alive.

import mitt, { type Emitter } from 'mitt';
import { clamp } from '../console/clamp.ts';
import type { Gesture } from '../console/input/input.ts';
import { isModifier } from '../console/input/keys.ts';
import type { ShouldContinue, Run } from './run.ts';
import { indexAfter } from '../tape/tape.ts';
import { HeldKeys } from './held-keys.ts';
import { Pace } from './pace.ts';
import type { WallClock } from './wall-clock.ts';

export type Playable = Pick<
  Run,
  | 'events'
  | 'cartridge'
  | 'machine'
  | 'time'
  | 'end'
  | 'dueAt'
  | 'isLive'
  | 'inputs'
  | 'moveTo'
  | 'moveToTick'
  | 'send'
  | 'noteHelp'
>;

/** `stepping` is a pause reached by single ticks, in which a live game still takes keys. */
export type Motion = 'playing' | 'paused' | 'stepping';

/** A seek in progress. The run may have started again from 0, so further jumps count from here. */
interface Goal {
  readonly time?: number;
  readonly tick?: number;
  readonly move: (shouldContinue: ShouldContinue) => boolean;
  readonly reached?: () => void;
}

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

// All in milliseconds.
const SLICE = 20;
const SHORTEST_SLEEP = 8;
/** Well within what a timer can count. */
const LONGEST_SLEEP = 3_600_000;
const MOST_CATCH_UP = 200;
const TIMELINE_REFRESH = 100;
const IDLE_KEPT = 600;

export class Player<Played extends Playable = Playable> {
  /** `change` follows anything that may show: a move, a pause, a new speed. */
  readonly events: Emitter<{ change: undefined }> = mitt();
  readonly run: Played;
  readonly held: HeldKeys;
  motion: Motion = 'paused';
  skipsIdle = false;
  /** A new game stands at its first frame until the player acts. */
  awaitsPlayer = false;
  readonly clock: WallClock;
  readonly #pace: Pace;
  #goal: Goal | undefined;
  #cancelTimer: (() => void) | undefined;
  #isSuspended = false;
  #isDisposed = false;

  constructor(run: Played, clock: WallClock, speed = 1) {
    this.run = run;
    this.held = new HeldKeys(clock);
    this.clock = clock;
    this.#pace = new Pace(clock, speed);
  }

  get speed(): number {
    return this.#pace.speed;
  }

  get isSeeking(): boolean {
    return this.#goal !== undefined;
  }

  /** Time is passing, as opposed to standing still or being sought. */
  get isMoving(): boolean {
    const isHeld = this.awaitsPlayer || this.#isSuspended || this.#isDisposed;
    return this.motion === 'playing' && !isHeld && !this.#goal;
  }

  /** A live game's timer is running, towards what could be a best time. */
  get isTimed(): boolean {
    const { isLive, machine } = this.run;
    return isLive && machine.records.hasBegun && Number.isFinite(machine.wait?.until);
  }

  /** The wall clock's time at which the run is due to reach one of its own. */
  wallTimeOf(time: number): number {
    return this.#pace.wallTimeOf(time);
  }

  play(): void {
    if (this.motion === 'playing' && !this.awaitsPlayer) return;
    const { run } = this;
    this.awaitsPlayer = false;
    this.motion = 'playing';
    this.#pace.anchor(run.time);
    if (!run.isLive && run.time >= run.end && run.end > 0) this.seek(0);
    else this.#pump();
  }

  /** Plays a new game, once the player is ready if the game itself would not wait. */
  begin(): void {
    if (!this.run.cartridge.needsCues) return this.play();
    this.awaitsPlayer = true;
    this.motion = 'playing';
    this.seek(0);
  }

  pause(): void {
    this.#catchUp();
    this.awaitsPlayer = false;
    this.motion = 'paused';
    this.#pump();
  }

  /** It also gives up a seek, which in a program that loops for ever would never end. */
  toggle(): void {
    if (this.awaitsPlayer || (this.motion !== 'playing' && !this.#goal)) return this.play();
    if (this.#goal) this.#pace.anchor(this.run.time);
    this.#goal = undefined;
    this.pause();
  }

  /** Stops time while the host cannot show the run. The user's own pause is kept apart. */
  setSuspended(isSuspended: boolean): void {
    if (isSuspended === this.#isSuspended) return;
    this.#catchUp();
    this.#isSuspended = isSuspended;
    this.#pace.anchor(this.run.time);
    this.#pump();
  }

  setSpeed(speed: number): void {
    this.#catchUp();
    this.#pace.speed = speed;
    this.#pace.anchor(this.run.time);
    if (speed < 1) this.run.noteHelp();
    this.#pump();
  }

  shiftSpeed(notches: 1 | -1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed);
  }

  /** `reached` is not called if another seek takes this one's place. */
  seek(time: number, reached?: () => void): void {
    const goal = clamp(Math.round(time), 0, this.run.end);
    // Noted before the recording stops, or a reload would make the game fair again.
    if (goal < this.run.time) this.run.noteHelp();
    this.#goal = {
      time: goal,
      move: (shouldContinue) => this.run.moveTo(goal, shouldContinue),
      reached,
    };
    this.#pump();
  }

  jump(ms: number): void {
    // Where a seek by ticks will end is not known yet.
    if (this.#goal?.tick === undefined) this.seek((this.#goal?.time ?? this.run.time) + ms);
  }

  step(ticks: 1 | -1): void {
    if (this.#goal?.time !== undefined) return;
    const goal = Math.max(1, (this.#goal?.tick ?? this.run.machine.ticks) + ticks);
    this.awaitsPlayer = false;
    this.motion = 'stepping';
    this.run.noteHelp();
    this.#goal = {
      tick: goal,
      move: (shouldContinue) => this.run.moveToTick(goal, shouldContinue),
    };
    this.#pump();
  }

  /** Gives a live run an input, stamped with the present. */
  send(gesture: Gesture): void {
    const { run } = this;
    if (this.awaitsPlayer) {
      if (gesture.kind === 'key' && isModifier(gesture.key)) return;
      this.play();
    }
    // A computation keeps to its own slices, or a long paste would cost two for each key.
    const isComputing = !run.machine.wait && !run.machine.halted;
    if (!isComputing) this.#catchUp();
    if (this.#isSlowed) run.noteHelp();
    run.send(gesture);
    if (!this.isMoving) this.seek(run.time);
    else if (!isComputing) this.#pump();
  }

  /** It may be called from inside a step, so it does not move the run. */
  dispose(): void {
    this.#isDisposed = true;
    this.#cancelTimer?.();
    this.events.all.clear();
  }

  get #isSlowed(): boolean {
    return this.speed < 1 || this.motion === 'stepping';
  }

  #catchUp(): void {
    if (this.isMoving) this.#playOn(this.#slice());
  }

  #pump(): void {
    this.#cancelTimer?.();
    if (this.#isDisposed) return;
    const goal = this.#goal;
    let done = true;
    if (goal) done = goal.move(this.#slice());
    else if (this.isMoving) done = this.#playOn(this.#slice());
    // A game that has just begun is not covered by the help that was noted before its first key.
    if (this.#isSlowed && this.isTimed) this.run.noteHelp();
    if (goal && done) {
      this.#goal = undefined;
      this.#pace.anchor(this.run.time);
    }
    const sleep = done ? this.#sleep() : 0;
    if (sleep < Infinity) this.#cancelTimer = this.clock.after(sleep, () => this.#pump());
    if (done) goal?.reached?.();
    this.events.emit('change');
  }

  #playOn(shouldContinue: ShouldContinue): boolean {
    const [run, pace] = [this.run, this.#pace];
    const latest = Math.max(run.time, run.dueAt) + Math.ceil(MOST_CATCH_UP * pace.speed);
    if (pace.target > latest) pace.anchor(latest);
    if (this.skipsIdle && !run.isLive) this.#skipIdle();
    const target = Math.max(pace.target, run.time);
    if (run.isLive) this.#repeatHeldKey(target);
    const done = run.moveTo(target, shouldContinue);
    if (done && !run.isLive && run.time >= run.end) this.motion = 'paused';
    return done;
  }

  #repeatHeldKey(target: number): void {
    const { run, speed } = this;
    const { wait, taken, input } = run.machine;
    if (wait?.kind !== 'delay' || wait.until > target) return;
    if (taken < run.inputs.length || input.hasByte) return;
    const key = this.held.repeat(speed);
    if (key === undefined) return;
    if (speed < 1) run.noteHelp();
    run.send({ kind: 'key', key, isHeld: run.machine.peripherals?.wantsReleases });
  }

  /** Cuts the middle out of a wait for the player. */
  #skipIdle(): void {
    const { inputs, time, end, machine } = this.run;
    if (machine.wait?.kind !== 'input') return;
    const next = indexAfter(inputs, time);
    const resumeAt = (inputs[next]?.time ?? end) - IDLE_KEPT;
    const hasLingered = time >= (inputs[next - 1]?.time ?? 0) + IDLE_KEPT;
    if (hasLingered && resumeAt > this.#pace.target) this.#pace.anchor(resumeAt);
  }

  #sleep(): number {
    if (!this.isMoving) return Infinity;
    const untilDue = Math.ceil(this.wallTimeOf(this.run.dueAt) - this.clock.now());
    if (!this.run.isLive) return clamp(untilDue, SHORTEST_SLEEP, TIMELINE_REFRESH);
    return untilDue === Infinity ? Infinity : clamp(untilDue, SHORTEST_SLEEP, LONGEST_SLEEP);
  }

  #slice(): ShouldContinue {
    const deadline = this.clock.now() + SLICE;
    return () => this.clock.now() < deadline;
  }
}
