// The program's stack, and the routines that are paused on it. Error 202 comes from its own 64 KiB,
// and never from the host's: every few dozen calls, a recursion pauses, which empties the
// JavaScript stack.

import { BREATH, type Program } from '../../../console/program.ts';
import { ERRORS, raise } from './errors.ts';
import { STACK } from './layout.ts';
import type { Memory } from './memory.ts';
import { valueOf, type WaitingCall, type WaitingRoutines } from './waits.ts';

export type Callable = (...args: unknown[]) => unknown;

/** What emitted code gives when it is linked. */
export interface Code {
  readonly main: Callable;
  /** The routines that may pause, by number. */
  readonly routines: Readonly<Record<number, Callable>>;
  /** Refills the fuel if it has run out, and returns whether it had. */
  refuel(): boolean;
  /** The values of the variables that several routines use. */
  snapshot(): readonly unknown[];
  restore(values: readonly unknown[]): void;
  /** Code that is built for debugging is told of what was thrown, before the stack is cleared. */
  unwind?(error: unknown): void;
}

/** A routine that has paused, with the values of its variables. */
interface StackFrame {
  readonly routine: number;
  readonly variables: readonly unknown[];
}

export interface StackSnapshot {
  readonly pointer: number;
  readonly result: unknown;
  readonly frames: readonly StackFrame[];
  readonly wait: WaitingCall | undefined;
}

/** How many bytes of the program's stack may be active on JavaScript's stack at once. */
const MAX_ACTIVE_BYTES = 384;

export class Stack {
  pointer: number = STACK.end;
  /** A routine whose frame goes below this must pause. */
  floor = 0;
  /** True while routines are returning early to pause. Each calls `pause` as it does. */
  isPausing = false;
  /** Set only for a routine that is being called back: the variables that it paused with. */
  resumed: readonly unknown[] | undefined = undefined;
  /** The result of the call that the innermost paused routine is waiting for. */
  result: unknown = 0;
  /** The program's own stack, while an interrupt handler runs on this one. */
  interrupted: StackSnapshot | undefined;
  /** From the outermost to the innermost. */
  #frames: StackFrame[] = [];
  #wait: WaitingCall | undefined;
  /** The frames of the pause in progress, from the innermost. */
  readonly #pausing: StackFrame[] = [];
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  get isEmpty(): boolean {
    return this.#frames.length === 0;
  }

  /** The routines that are paused, from the outermost, with any that a handler has interrupted. */
  get frames(): readonly StackFrame[] {
    return this.interrupted ? [...this.interrupted.frames, ...this.#frames] : this.#frames;
  }

  /** Allocates on the stack, and returns the address. */
  push(size: number, line: number): number {
    if (this.pointer - size < STACK.start) raise(ERRORS.stackOverflow, line);
    return (this.pointer -= size);
  }

  pushCopy(source: number, size: number, line: number): number {
    const address = this.push(size, line);
    this.#memory.move(source, address, size);
    return address;
  }

  pause(routine: number, variables: readonly unknown[]): void {
    this.isPausing = true;
    this.#pausing.push({ routine, variables });
  }

  pauseFor(wait: WaitingCall): void {
    this.isPausing = true;
    this.#wait = wait;
  }

  /** Runs a routine until it ends or pauses. */
  call(routine: Callable): void {
    this.floor = Math.max(this.pointer - MAX_ACTIVE_BYTES, STACK.start);
    const result = routine();
    if (!this.isPausing) this.result = result;
    this.isPausing = false;
    while (this.#pausing.length > 0) this.#frames.push(this.#pausing.pop() as StackFrame);
  }

  /**
   * Calls back the paused routines, from the innermost, until all have ended, or until `mustStop`
   * leaves them paused for an interrupt.
   */
  *finish(code: Code, routines: WaitingRoutines, mustStop?: () => boolean): Program {
    while (!this.isEmpty) {
      if (this.#wait) this.result = valueOf(yield* routines[this.#wait.name](...this.#wait.args));
      this.#wait = undefined;
      if (mustStop?.()) return;
      if (code.refuel()) yield BREATH;
      const { routine, variables } = this.#frames.pop() as StackFrame;
      this.resumed = variables;
      this.call(code.routines[routine]);
    }
  }

  /** Abandons every routine, as Halt and a run-time error do. */
  clear(): void {
    this.restore({ pointer: STACK.end, result: 0, frames: [], wait: undefined });
  }

  snapshot(): StackSnapshot {
    const { pointer, result } = this;
    return { pointer, result, frames: [...this.#frames], wait: this.#wait };
  }

  restore({ pointer, result, frames, wait }: StackSnapshot): void {
    this.pointer = pointer;
    this.result = result;
    this.#frames = [...frames];
    this.#wait = wait;
  }
}
