// Virtual time, in whole milliseconds. Only the machine moves it, and only at a wait.

import { type CalendarTime, calendarTime } from './calendar.ts';
import type { Program } from '../program.ts';

const POLLS_PER_WAIT = 32;

interface ClockState {
  readonly now: number;
  readonly polls: number;
}

export class Clock {
  /**
   * For hosts. Programs call `read`, which makes a polling loop wait so that time advances.
   * @internal
   */
  now = 0;
  #polls = 0;
  /** @internal */
  readonly startDate: string;

  /** @internal */
  constructor(startDate: string) {
    this.startDate = startDate;
  }

  /**
   * Counts a poll. If it returns true, the caller must `delay(1)` before it answers.
   * @internal
   */
  poll(): boolean {
    return ++this.#polls >= POLLS_PER_WAIT;
  }

  /** @internal */
  *delay(ms: number): Program {
    if (ms >= 1) yield { kind: 'delay', until: this.now + Math.floor(ms) };
    else if (this.poll()) yield { kind: 'delay', until: this.now + 1 };
  }

  *read(): Program<number> {
    if (this.poll()) yield* this.delay(1);
    return this.now;
  }

  *readDate(): Program<CalendarTime> {
    return calendarTime(this.startDate, yield* this.read());
  }

  /** Ends a wait. @internal */
  moveTo(time: number): void {
    this.now = time;
    this.#polls = 0;
  }

  /** @internal */
  snapshot(): ClockState {
    return { now: this.now, polls: this.#polls };
  }

  /** @internal */
  restore({ now, polls }: ClockState): void {
    this.now = now;
    this.#polls = polls;
  }
}
