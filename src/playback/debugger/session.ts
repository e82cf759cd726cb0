// A debugger at work beside a player. It does the debugger's tasks in slices. When a move needs
// time to pass or a key to be pressed, it lets the player play, follows, and pauses it at the stop.

import mitt, { type Emitter } from 'mitt';
import type { Cartridge } from '../../console/cartridge.ts';
import type { Player } from '../player.ts';
import type { Run } from '../run.ts';
import type { WallClock } from '../wall-clock.ts';
import { Debugger } from './debugger.ts';
import type { Move } from './moves.ts';
import type { Task } from './replay.ts';
import { TaskRunner } from './task-runner.ts';

/** `searching` looks through the past, and `running` goes forwards until something stops it. */
export type Activity = 'stopped' | 'searching' | 'running';

function* seekToTick(run: Run, tick: number): Task {
  while (!run.moveToTick(tick, () => false)) yield;
}

export class DebugSession {
  /** `past` is emitted when what had been recorded is replaced, and `progress` during a long task. */
  readonly events: Emitter<Record<'change' | 'past' | 'progress', undefined>> = mitt();
  readonly debugger: Debugger;
  activity: Activity = 'stopped';
  readonly #player: Player<Run>;
  readonly #tasks: TaskRunner;
  readonly #goLive: () => void;
  /** The run was live, and is so again whenever it has replayed what was recorded. */
  #isLive: boolean;
  /** Where the player was left. If it is elsewhere, the user has moved it. */
  #playerTime: number;
  #isFollowing = false;

  /** `cartridge` is built for debugging. `goLive` has the run record from where it is. */
  constructor(cartridge: Cartridge, player: Player<Run>, clock: WallClock, goLive: () => void) {
    this.debugger = new Debugger(cartridge, player.run);
    this.#player = player;
    this.#tasks = new TaskRunner(clock, () => this.events.emit('progress'));
    this.#goLive = goLive;
    this.#isLive = player.run.isLive;
    this.#playerTime = player.run.time;
    player.events.on('change', this.#onPlayerChange);
  }

  /** A long task is in progress, so the moment is not up to date. */
  get isBusy(): boolean {
    return this.#tasks.isBusy;
  }

  /** The time of the run that a long task is looking at, out of the run's length. */
  get progress(): readonly [time: number, end: number] | undefined {
    return this.isBusy ? [this.debugger.history.reached, this.#player.run.end] : undefined;
  }

  /** Whether the user can give other inputs from here than those of the tape. */
  get canTakeOver(): boolean {
    const { moment } = this.debugger;
    if (!moment || moment.state === 'ended' || moment.state === 'failed') return false;
    const last = this.#player.run.inputs.findLastIndex(
      ({ kind }) => kind === 'key' || kind === 'click',
    );
    return !this.#isLive || last >= moment.machine.taken;
  }

  get isAtEndOfTape(): boolean {
    const { moment } = this.debugger;
    return moment?.state === 'waiting' && this.#isOver(moment.time);
  }

  /** Stops the run where it is, or at the error that ended it. */
  join(): void {
    this.search(this.debugger.join(this.#player.run));
  }

  /** It skips through what is recorded, and then plays on if the run is live. */
  forward(move: Move): void {
    this.#forward(move, Infinity);
  }

  back(move: Move): void {
    this.search(this.debugger.back(move));
  }

  /** Does a task of the debugger's that needs no time to pass. */
  search<Result>(task: Task<Result>, done?: (result: Result) => void): void {
    this.#prepare('searching');
    this.#do(task, (result) => {
      this.activity = 'stopped';
      done?.(result);
    });
  }

  /** Stops a move where it has got to, or gives up a search. */
  pause(): void {
    const isComputing = this.isBusy && (this.activity === 'running' || !this.debugger.moment);
    if (isComputing) return this.debugger.interrupt();
    this.#prepare('stopped');
    this.events.emit('change');
  }

  /** Forgets the inputs after this moment, so that the user can give others. */
  takeOver(done?: () => void): void {
    const tick = this.debugger.moment?.machine.ticks;
    if (tick === undefined) return;
    this.search(seekToTick(this.#player.run, tick), () => {
      this.#goLive();
      this.#isLive = true;
      this.#playerTime = this.#player.run.time;
      this.#update();
      this.#player.events.emit('change');
      done?.();
    });
  }

  dispose(): void {
    this.#tasks.cancel();
    this.#player.events.off('change', this.#onPlayerChange);
    this.events.all.clear();
  }

  /** From `pacedFrom` on, the move goes at the player's pace. */
  #forward(move: Move, pacedFrom: number): void {
    this.#prepare('running');
    const limit = Math.min(pacedFrom, this.#player.run.end);
    this.debugger.start(move);
    this.#do(this.debugger.advance(limit), () => this.#playOn(limit));
  }

  #prepare(activity: Activity): void {
    this.#tasks.cancel();
    this.#isFollowing = false;
    this.activity = 'searching';
    if (this.#player.motion === 'playing' || this.#player.isSeeking) this.#player.toggle();
    this.#playerTime = this.#player.run.time;
    this.activity = activity;
    this.#update();
  }

  #do<Result>(task: Task<Result>, done: (result: Result) => void): void {
    this.#tasks.start(task, (result) => {
      done(result);
      this.events.emit('change');
    });
    if (this.isBusy) this.events.emit('change');
  }

  /** Returns the time from which the past was replaced. */
  #update(): number {
    const replacedAt = this.debugger.history.update();
    if (replacedAt < Infinity) this.events.emit('past');
    return replacedAt;
  }

  /** Whether the move in progress is over, or has come to the end of a tape. */
  #isOver(time: number): boolean {
    const isTapeOver = !this.#isLive && time >= this.#player.run.end;
    return isTapeOver || this.debugger.moment?.state !== 'waiting';
  }

  #playOn(time: number): void {
    if (this.#isOver(time)) return this.#prepare('stopped');
    const play = (): void => {
      this.#isFollowing = true;
      this.#playerTime = time;
      this.#resumeAtEnd();
      this.#player.play();
    };
    if (this.#player.run.time === time) play();
    else this.#player.seek(time, play);
  }

  #resumeAtEnd(): void {
    const { run } = this.#player;
    if (!this.#isLive || run.isLive || run.time < run.end) return;
    this.#goLive();
    this.#player.play();
  }

  #follow(): void {
    const [player, { time }] = [this.#player, this.#player.run];
    if (this.#update() < this.#playerTime || time < this.#playerTime) return this.join();
    this.#playerTime = time;
    this.#do(this.debugger.advance(time), () => {
      if (this.#isOver(time)) return this.#prepare('stopped');
      this.#resumeAtEnd();
      if (player.run.time > time || this.debugger.history.isBehind) this.#follow();
      else if (player.motion !== 'playing') this.#prepare('stopped');
    });
  }

  /** The user may also play, pause and seek with the player's own controls. */
  readonly #onPlayerChange = (): void => {
    const { run, motion, isSeeking } = this.#player;
    if (run.isLive) this.#isLive = true;
    if (this.#isFollowing && run.isLive && motion === 'paused') this.debugger.interrupt();
    if (isSeeking || this.isBusy) return;
    if (this.#isFollowing) return this.#follow();
    if (this.activity !== 'stopped') return;
    if (motion === 'playing') this.#forward('continue', this.debugger.moment?.time ?? 0);
    else if (run.time !== this.#playerTime) this.join();
  };
}
