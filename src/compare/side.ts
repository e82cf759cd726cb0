// One of the two programs that are compared: its machine, and a trace of its drawing.

import type { Cartridge } from '../console/cartridge.ts';
import { DrawTracer } from '../console/draw-tracer.ts';
import type { TapeEvent } from '../console/input/input.ts';
import { Machine, type Setup } from '../console/machine.ts';

export const SIDES = ['original', 'port'] as const;

export type SideName = (typeof SIDES)[number];

export type Both<Each> = Readonly<Record<SideName, Each>>;

export const OTHER: Both<SideName> = { original: 'port', port: 'original' };

export function both<Each>(make: (name: SideName) => Each): Both<Each> {
  return { original: make('original'), port: make('port') };
}

export interface Pause {
  readonly line: number;
  /** How long a Delay lasts. A wait for input has no length. */
  readonly ms?: number;
}

export class Side {
  readonly machine: Machine;
  readonly tracer: DrawTracer;

  constructor(cartridge: Cartridge, setup: Setup, inputs: readonly TapeEvent[]) {
    this.machine = new Machine(cartridge, setup, inputs);
    this.tracer = new DrawTracer(this.machine);
  }

  /** The line at which the program waits, computes or has ended. */
  get line(): number {
    return this.machine.listing.line;
  }

  get pause(): Pause {
    const { wait, clock } = this.machine;
    return { line: this.line, ms: wait?.kind === 'delay' ? wait.until - clock.now : undefined };
  }

  /**
   * Runs one tick, if one is due by `time`, and returns whether it did. Yields during a long
   * computation.
   */
  *tick(time: number): Generator<void, boolean> {
    const { machine, tracer } = this;
    if (machine.dueAt > time) return false;
    tracer.clearCalls();
    let status = machine.step(time);
    for (; status === 'busy'; status = machine.step(time)) yield;
    return status !== 'waiting';
  }
}
