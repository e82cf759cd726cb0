// Ties a run to the wall clock. The place to be is reckoned from a fixed origin, so late timers do
// not add up; and a timer is set only for when the machine next has something to do.

import { clamp } from '../../console/clamp.ts';
import type { Run } from '../../playback/run.ts';
import { watchdog } from '../watchdog.ts';

/** All in milliseconds. A longer hold-up, such as a suspension, is not raced through. */
const LONGEST_CATCH_UP = 200;
/** The keyboard is read, and the screen painted, at least and at most this often. */
const LONGEST_SLICE = 20;
const SHORTEST_SLEEP = 10;
/** Well within what a timer can count. */
const LONGEST_SLEEP = 3_600_000;

export class Pacer {
  readonly #run: Run;
  readonly #timeout: number;
  #stayAlive!: () => true;
  #speed = 0;
  #origin = { wall: 0, time: 0 };
  /** Where a seek is going, until it gets there. */
  #goal: number | undefined;

  constructor(run: Run, timeout: number) {
    this.#run = run;
    this.#timeout = timeout;
    run.events.on('boot', () => this.#watchAfresh());
    this.#watchAfresh();
  }

  /** 0 is a pause. */
  set speed(speed: number) {
    if (speed === this.#speed) return;
    this.#speed = speed;
    this.#startFrom(this.#run.time);
  }

  skip(ms: number): void {
    this.#goal = clamp((this.#goal ?? this.#run.time) + ms, 0, this.#run.end);
  }

  get isSeeking(): boolean {
    return this.#goal !== undefined;
  }

  /** Brings the run up to the present, or as near as a slice of work allows. */
  catchUp(): void {
    const run = this.#run;
    const latest = Math.max(run.machine.dueAt, run.time) + LONGEST_CATCH_UP * this.#speed;
    if (this.#now > latest) this.#startFrom(latest);
    const stop = performance.now() + LONGEST_SLICE;
    const arrived = run.moveTo(
      this.#goal ?? Math.max(run.time, Math.floor(this.#now)),
      () => this.#stayAlive() && performance.now() < stop,
    );
    if (!arrived || this.isSeeking) this.#startFrom(run.time);
    if (arrived) this.#goal = undefined;
  }

  /** How long the host may sleep, if the run's next business is no later than `notAfter`. */
  sleep(notAfter: number): number {
    const { machine } = this.#run;
    if (this.isSeeking || !(machine.wait || machine.halted)) return 0;
    if (this.#speed === 0) return LONGEST_SLEEP;
    const wait = Math.ceil((Math.min(machine.dueAt, notAfter) - this.#now) / this.#speed);
    return clamp(wait, SHORTEST_SLEEP, LONGEST_SLEEP);
  }

  get #now(): number {
    return this.#origin.time + (performance.now() - this.#origin.wall) * this.#speed;
  }

  #startFrom(time: number): void {
    this.#origin = { wall: performance.now(), time };
  }

  #watchAfresh(): void {
    this.#stayAlive = watchdog(this.#run.machine, this.#timeout);
  }
}
