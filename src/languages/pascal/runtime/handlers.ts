// Runs a program's interrupt handlers. At the end of a wait, or in the middle of a long one, the
// paused routines are set aside, each handler runs on what is left of the stack, and they come back.

import type { Clock } from '../../../console/clock/clock.ts';
import type { HandlerCall } from '../../../console/pc/hardware/vectors.ts';
import type { Interrupts } from '../../../console/pc/hardware/interrupts.ts';
import type { Pc } from '../../../console/pc/pc.ts';
import type { Processor } from '../../../console/pc/processor.ts';
import type { Asking, Program, Wait } from '../../../console/program.ts';
import type { Dispatch } from './dispatch.ts';
import { REGISTERS } from './layout.ts';
import type { Code, Stack, StackSnapshot } from './stack.ts';
import { type Result, WAITING, type WaitingCall, type WaitingRoutines } from './waits.ts';
import { REGISTER_BYTES, resetRegisters } from './x86/registers.ts';

/** An `interrupt` procedure's parameters are the last of these. */
const PARAMETERS = 'flags cs ip ax bx cx dx si di ds es bp'.split(' ');

export class Handlers {
  /** The call that is to finish a wait that was cut short. */
  #unfinished: WaitingCall | undefined;
  #hasWaited = false;
  readonly #stack: Stack;
  readonly #dispatch: Dispatch;
  readonly #ram: Pc['ram'];
  readonly #clock: Clock;
  readonly #interrupts: Interrupts;
  readonly #processor: Processor;

  constructor(stack: Stack, dispatch: Dispatch, clock: Clock, { hardware, processor, ram }: Pc) {
    this.#ram = ram;
    this.#stack = stack;
    this.#dispatch = dispatch;
    this.#clock = clock;
    this.#interrupts = hardware.interrupts;
    this.#processor = processor;
  }

  /** As `Stack.finish`, with interrupts. A handler that cannot be called fails at `line`. */
  *finish(code: Code, routines: WaitingRoutines, line: number): Program {
    const stack = this.#stack;
    const interruptible = { ...routines };
    for (const name of WAITING)
      interruptible[name] = (...args) => this.#wait(routines, { name, args });
    while (stack.interrupted || !stack.isEmpty) {
      if (stack.interrupted) {
        yield* stack.finish(code, routines);
        this.#callNext(stack.interrupted, line);
        continue;
      }
      yield* stack.finish(code, interruptible, () => this.#mustStop());
      if (stack.isEmpty) return;
      const paused = stack.snapshot();
      stack.interrupted = { ...paused, wait: this.#unfinished };
      this.#unfinished = undefined;
      stack.restore({ ...paused, frames: [] });
      stack.pushCopy(REGISTERS, REGISTER_BYTES, line);
    }
  }

  #mustStop(): boolean {
    if (!this.#hasWaited) return false;
    this.#hasWaited = false;
    this.#processor.renewAllowance();
    return this.#interrupts.collect() || this.#unfinished !== undefined;
  }

  #callNext(interrupted: StackSnapshot, line: number): void {
    const call = this.#interrupts.next();
    if (call) return this.#call(call, line);
    const saved = interrupted.pointer - REGISTER_BYTES;
    this.#ram.bytes.copyWithin(REGISTERS, saved, interrupted.pointer);
    this.#stack.restore(interrupted);
    this.#stack.interrupted = undefined;
  }

  #call({ pointer, registers = {} }: HandlerCall, line: number): void {
    const handler = this.#dispatch.handlerAt(pointer, line);
    const values: Readonly<Record<string, number | undefined>> = registers;
    resetRegisters(this.#ram.view, values);
    const names = PARAMETERS.slice(PARAMETERS.length - handler.length);
    this.#stack.call(() => handler(...names.map((name) => (values[name] ?? 0) & 0xffff)));
  }

  /** Makes a call that waits, but gives it up when an interrupt comes first. */
  *#wait(routines: WaitingRoutines, call: WaitingCall): Program<Result> {
    const asking: Asking<Result> = routines[call.name](...call.args);
    const steps = asking[Symbol.iterator]();
    for (let step = steps.next(); ;) {
      if (step.done) return step.value;
      const wait = step.value;
      if (wait.kind === 'breath') {
        step = steps.next(yield wait);
        continue;
      }
      const isDelay = call.name === 'delay' || call.name === 'delayUntil';
      const input = yield wait.kind === 'input' || isDelay ? this.#shortened(wait) : wait;
      this.#hasWaited = true;
      if (!input && this.#clock.now < wait.until) {
        this.#unfinished = isDelay ? { name: 'delayUntil', args: [wait.until] } : call;
        return 0;
      }
      step = steps.next(input);
    }
  }

  /** Keys that come during a delay are handled at its end, before the program can look for them. */
  #shortened(wait: Wait): Wait {
    const interrupts = this.#interrupts;
    const by = (time: number): number => Math.min(wait.until, Math.max(time, this.#clock.now + 1));
    if (wait.kind === 'delay') return { ...wait, until: by(interrupts.tickAt) };
    const { tickAt, inputAt } = interrupts;
    const isInterrupted = (): boolean => interrupts.inputAt !== inputAt;
    return { ...wait, until: by(Math.min(tickAt, inputAt)), isInterrupted };
  }
}
