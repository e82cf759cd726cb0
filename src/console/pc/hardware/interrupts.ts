// Decides when the program's handlers run. Time passes only at a wait, so they run only then: at
// its end, or in the middle of a long one. One handler never interrupts another.

import type { Clock } from '../../clock/clock.ts';
import type { Keyboard } from './keyboard.ts';
import type { MouseDriver } from './mouse-driver.ts';
import type { Timer } from './timer.ts';
import { type HandlerCall, KEYBOARD, TIMER, USER_TIMER, type Vectors } from './vectors.ts';

interface Sources {
  readonly clock: Clock;
  readonly vectors: Vectors;
  readonly timer: Timer;
  readonly keyboard: Keyboard;
  readonly driver: MouseDriver;
}

export class Interrupts {
  /** What is still to be handled before the program goes on. */
  state = { ticks: 0, userTicks: 0, hasHeardMouse: true };
  readonly #sources: Sources;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** When the timer next calls a handler. */
  get tickAt(): number {
    return this.#isTimerHooked ? this.#sources.timer.dueAt : Infinity;
  }

  /** When the keyboard or the mouse next calls one, as far as the tape has been read. */
  get inputAt(): number {
    return Math.min(this.#keyAt, this.#sources.driver.dueAt);
  }

  get hasHandler(): boolean {
    const { vectors, driver } = this.#sources;
    return this.#isTimerHooked || vectors.isHooked(KEYBOARD) || driver.state.wanted !== 0;
  }

  setVector(number: number, pointer: number): void {
    const { vectors, timer } = this.#sources;
    if (!this.#isTimerHooked) timer.takeTicks();
    vectors.set(number, pointer);
  }

  /** Notes what has happened during a wait. Returns whether a handler may have to run. */
  collect(): boolean {
    const { clock, timer } = this.#sources;
    if (Math.min(this.tickAt, this.inputAt) > clock.now) return false;
    this.state = { ticks: timer.takeTicks(), userTicks: 0, hasHeardMouse: false };
    return true;
  }

  /** The next handler to run, until there are no more. */
  next(): HandlerCall | undefined {
    const { state } = this;
    const { clock, vectors, keyboard, driver } = this.#sources;
    while (state.userTicks > 0 || state.ticks > 0) {
      const number = state.userTicks > 0 ? USER_TIMER : TIMER;
      state[number === TIMER ? 'ticks' : 'userTicks']--;
      if (vectors.isHooked(number)) return { pointer: vectors.get(number) };
      if (number === TIMER) this.runBiosHandler(TIMER);
    }
    if (this.#keyAt <= clock.now) {
      keyboard.send();
      return { pointer: vectors.get(KEYBOARD) };
    }
    if (state.hasHeardMouse) return undefined;
    state.hasHeardMouse = true;
    return driver.takeCall();
  }

  /** What the BIOS does when a handler passes an interrupt on to it. */
  runBiosHandler(number: number): void {
    if (number === TIMER) this.state.userTicks++;
    if (number === KEYBOARD) this.#sources.keyboard.passToBios();
  }

  get #isTimerHooked(): boolean {
    const { vectors } = this.#sources;
    return vectors.isHooked(TIMER) || vectors.isHooked(USER_TIMER);
  }

  get #keyAt(): number {
    const { vectors, keyboard } = this.#sources;
    return vectors.isHooked(KEYBOARD) ? keyboard.dueAt : Infinity;
  }
}
