// What computing costs. A language counts its work in instructions of an 8086, and pays for it in
// short delays, so a loop that never waits still shows frames and takes keys.

import type { Clock } from '../clock/clock.ts';
import type { Cpu } from '../clock/cpu.ts';
import type { Program } from '../program.ts';

export const INSTRUCTIONS_PER_MS: Readonly<Record<Cpu, number>> = {
  xt: 315,
  286: 2000,
  386: 4000,
  486: 25_000,
};

/** How many milliseconds of work a program may owe. Shorter delays would only tire the host. */
const SLICE = 4;

/**
 * Without a `cpu`, a program that waits for its own interrupt handler in a loop would wait for
 * ever. So while it has one, this many instructions without a wait are followed by a delay.
 */
const ALLOWANCE = { instructions: 1_000_000, ms: 10 };

export class Processor {
  /** Without a `cpu`, work is free, and a language need not count it. */
  readonly isTimed: boolean;
  /** How many more instructions may run before `pay` is due. */
  credit: number;
  /** Says whether the program has an interrupt handler now. */
  hasHandler = (): boolean => false;
  readonly #clock: Clock;
  readonly #rate: number;

  constructor(clock: Clock, cpu: Cpu | undefined) {
    this.isTimed = cpu !== undefined;
    this.#clock = clock;
    this.#rate = cpu ? INSTRUCTIONS_PER_MS[cpu] : Infinity;
    this.credit = cpu ? SLICE * this.#rate : ALLOWANCE.instructions;
  }

  /** The whole milliseconds of work that are not paid for yet. */
  get owed(): number {
    return this.isTimed ? Math.floor(SLICE - this.credit / this.#rate) : 0;
  }

  /** Counts work. Once it returns true, the language must `pay` at its next chance. */
  spend(instructions: number): boolean {
    return (this.credit -= instructions) <= 0;
  }

  /** Waits for the work done. Nothing changes until the wait ends, so it can be asked for again. */
  *pay(): Program {
    if (this.credit > 0) return;
    if (!this.isTimed) {
      if (this.hasHandler()) yield* this.#clock.delay(ALLOWANCE.ms);
      return this.renewAllowance();
    }
    const { owed } = this;
    yield* this.#clock.delay(owed);
    this.credit += owed * this.#rate;
  }

  /** Clears the debt, after a wait for a fixed time that had room for the work. */
  forgive(): void {
    if (this.isTimed) this.credit = SLICE * this.#rate;
  }

  /** A language that has interrupt handlers calls this after each wait. */
  renewAllowance(): void {
    if (!this.isTimed) this.credit = ALLOWANCE.instructions;
  }
}
