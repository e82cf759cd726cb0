// The library's routines for ports, interrupt vectors and the processor's time.

import type { Clock } from '../../../console/clock/clock.ts';
import type { Pc } from '../../../console/pc/pc.ts';
import type { Asking, Program } from '../../../console/program.ts';

export class HardwareRoutines {
  readonly #pc: Pc;
  readonly #clock: Clock;

  constructor(pc: Pc, clock: Clock) {
    this.#clock = clock;
    this.#pc = pc;
  }

  portIn(port: number): Asking<number> {
    return this.#pc.ports.read(port);
  }

  portInWord(port: number): Program<number> {
    return this.#pc.ports.readWord(port);
  }

  portOut(port: number, value: number): void {
    this.#pc.ports.write(port, value);
  }

  portOutWord(port: number, value: number): void {
    this.#pc.ports.writeWord(port, value);
  }

  getIntVec(number: number, address: number): void {
    this.#pc.ram.view.setInt32(address, this.#pc.hardware.vectors.get(number), true);
  }

  setIntVec(number: number, pointer: number): void {
    this.#pc.hardware.interrupts.setVector(number, pointer);
  }

  /** The rest of a Delay that a handler has interrupted. */
  *delayUntil(until: number): Program {
    if (until > this.#clock.now) yield { kind: 'delay', until };
  }

  spend(instructions: number): boolean {
    return this.#pc.processor.spend(instructions);
  }

  /** Returns the count that it is given. */
  spendOnBytes(count: number): number {
    this.#pc.processor.spend(count >> 1);
    return count;
  }

  pay(): Program {
    return this.#pc.processor.pay();
  }
}
