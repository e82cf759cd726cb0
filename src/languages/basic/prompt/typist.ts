// Stands between the keyboard and whatever waits at the Ok prompt. It lets Ctrl+Break end any wait,
// and keeps pasted keys, which would overflow the PC's buffer while a command runs.

import type { Console } from '../../../console/cartridge.ts';
import type { Input, KeyInput, Signal, TapeEvent } from '../../../console/input/input.ts';
import { isModifier } from '../../../console/input/keys.ts';
import type { Peripherals } from '../../../console/input/peripherals.ts';
import type { Pc } from '../../../console/pc/pc.ts';
import { BREATH, type Program, type Wait } from '../../../console/program.ts';
import { Device } from '../runtime/device.ts';

const BREAK_KEY = /^Ctrl\+(?:c|Break|Pause|Cancel)$/i;

// In milliseconds.
/** No fingers type this fast. */
const BURST = 10;
/** A delay that is longer does not hold Ctrl+Break back. */
const LONG_DELAY = 100;
/** Where computing takes no time, keys get this long to arrive at each breath. */
const REST = 10;

interface TypistState {
  isBroken: boolean;
  /** Keys that wait for room in the buffer, each followed by a line feed. */
  ahead: string;
  lastKeyAt: number;
  isResting: boolean;
}

/** Thrown to stop what was running. */
export class Break extends Error {}

export class Typist extends Device<TypistState> implements Peripherals {
  readonly #console: Console;
  readonly #pc: Pc;
  #isDelayed = false;

  constructor(console: Console, pc: Pc) {
    super({ isBroken: false, ahead: '', lastKeyAt: -Infinity, isResting: false });
    this.#console = console;
    this.#pc = pc;
    console.peripherals = this;
  }

  get wantsReleases(): boolean {
    return this.#pc.hardware.wantsReleases;
  }

  get wantsPointer(): boolean {
    return this.#pc.hardware.wantsPointer;
  }

  releasesAfter(events: readonly TapeEvent[]): ReturnType<Peripherals['releasesAfter']> {
    return this.#pc.hardware.releasesAfter(events);
  }

  take(event: Input | Signal): boolean {
    const { state } = this;
    const isTaken = this.#pc.hardware.take(event);
    if (event.kind !== 'key' || isModifier(event.key)) return isTaken;
    const isPasted = state.ahead !== '' || event.time - state.lastKeyAt <= BURST;
    state.lastKeyAt = event.time;
    if (BREAK_KEY.test(event.key)) {
      // As on a PC, it throws away what was typed ahead.
      Object.assign(state, { isBroken: true, ahead: '' });
      while (this.#console.input.hasByte) this.#console.input.takeByte();
    } else if (isTaken || !this.#isDelayed) return isTaken;
    else if (isPasted) state.ahead += `${event.key}\n`;
    else this.#console.input.hold(event);
    return true;
  }

  /** Throws if Ctrl+Break has been pressed. */
  check(): void {
    if (!this.state.isBroken) return;
    this.state.isBroken = false;
    throw new Break();
  }

  /** Runs a program, and gives it up at a wait if Ctrl+Break comes while it `mayStop`. */
  *watch<Result>(program: Program<Result>, mayStop = (): boolean => true): Program<Result> {
    for (let input: Input | undefined; ;) {
      if (this.state.isResting) yield* this.#wait({ kind: 'delay', until: this.#now + REST });
      this.state.isResting = false;
      const { done, value } = program.next(input);
      if (done) return value;
      if (mayStop()) this.check();
      input = undefined;
      if (value.kind !== 'breath') input = yield* this.#wait(value, mayStop());
      else if (this.#pc.processor.isTimed) yield BREATH;
      else this.state.isResting = true;
      if (mayStop()) this.check();
    }
  }

  get #now(): number {
    return this.#console.clock.now;
  }

  *#wait(wait: Wait, mayStop = false): Program<Input | undefined> {
    const isInterrupted = (): boolean => this.state.isBroken;
    this.#isDelayed = wait.kind === 'delay';
    if (wait.kind === 'input') {
      for (let key = this.#nextAhead(); key; key = this.#nextAhead())
        if (wait.wants(key)) return key;
      return yield { ...wait, isInterrupted: () => isInterrupted() || !!wait.isInterrupted?.() };
    }
    const { until } = wait;
    const isLong = mayStop && until - this.#now > LONG_DELAY;
    yield isLong ? { kind: 'input', until, wants: () => false, isInterrupted } : wait;
    const key = this.#console.input.hasByte ? undefined : this.#nextAhead();
    if (key) this.#console.input.hold(key);
    return undefined;
  }

  #nextAhead(): KeyInput | undefined {
    const { ahead } = this.state;
    if (ahead === '') return undefined;
    const end = ahead.indexOf('\n');
    this.state.ahead = ahead.slice(end + 1);
    return { kind: 'key', time: this.#now, key: ahead.slice(0, end) };
  }
}
