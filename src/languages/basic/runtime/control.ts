// Where a program is, and what it is in the middle of: calls, GOSUBs, loops and an error handler.

import { fail } from '../values/errors.ts';
import type { Dialect, Scalar, Type } from '../values/types.ts';
import type { Memory } from './memory.ts';
import { NOWHERE, type Procedure } from './program.ts';

const MAX_GOSUBS = 10_000;
const MAX_CALLS = 4000;

export interface Frame {
  readonly procedure: Procedure;
  readonly back: number;
  /** Where its variables start. */
  readonly bytes: number;
  readonly cells: number;
  /** How many GOSUBs were in progress when it was called. */
  readonly gosubs: number;
}

/** A FOR of GW-BASIC, which finds its NEXT only when it runs. */
export interface Loop {
  readonly address: number;
  readonly type: Type;
  readonly limit: number;
  readonly step: number;
  readonly body: number;
  readonly gosubs: number;
}

/** An error that a handler is dealing with. */
export interface Trapped {
  readonly error: Error;
  readonly position: number;
  readonly frames: number;
}

export class Control {
  position = 0;
  /** The work that emitted code may still do before it returns. */
  fuel = 0;
  /** What the last function, or the last routine that waited, gave. */
  result: Scalar = 0;
  /** Where the variables of the innermost call start. */
  bytes = 0;
  cells = 0;
  frames: Frame[] = [];
  returns: number[] = [];
  loops: Loop[] = [];
  /** ON ERROR GOTO. */
  handler: number = NOWHERE;
  trapped: Trapped | undefined = undefined;
  err = 0;
  erl = 0;
  readonly #memory: Memory;
  readonly #overflow: 'outOfMemory' | 'outOfStack';

  constructor(memory: Memory, dialect: Dialect) {
    this.#memory = memory;
    this.#overflow = dialect === 'gwbasic' ? 'outOfMemory' : 'outOfStack';
  }

  /** Forgets all but the position. */
  reset(): void {
    [this.frames, this.returns, this.loops] = [[], [], []];
    this.handler = NOWHERE;
    this.trapped = undefined;
    this.err = this.erl = 0;
  }

  gosub(back: number): void {
    if (this.returns.length === MAX_GOSUBS) this.#failDepth(`${MAX_GOSUBS} GOSUB`);
    this.returns.push(back);
  }

  /** Ends a GOSUB, and the loops that it began. Returns where it came from. */
  endGosub(): number {
    const { returns, loops, frames } = this;
    const floor = frames.length > 0 ? frames[frames.length - 1].gosubs : 0;
    if (returns.length <= floor) fail('returnWithoutGosub');
    while (loops.length > 0 && loops[loops.length - 1].gosubs === returns.length) loops.pop();
    return returns.pop() ?? NOWHERE;
  }

  beginLoop(loop: Loop): void {
    if (this.loops.length === MAX_GOSUBS) this.#failDepth(`${MAX_GOSUBS} FOR`);
    this.loops.push(loop);
  }

  /** Drops the loops inside this counter's, if it has one since the last GOSUB. */
  unwindTo(address: number): Loop | undefined {
    const { loops } = this;
    for (let at = loops.length - 1; at >= 0 && loops[at].gosubs === this.returns.length; at--) {
      if (address !== NOWHERE && loops[at].address !== address) continue;
      while (loops.length > at + 1) loops.pop();
      return loops[at];
    }
    return undefined;
  }

  enter(procedure: Procedure, back: number, pointers: readonly number[]): number {
    if (this.frames.length === MAX_CALLS) this.#failDepth(`${MAX_CALLS} CALL`);
    const memory = this.#memory;
    const bytes = memory.takeBytes(procedure.size.bytes);
    const cells = memory.takeCells(procedure.size.cells);
    for (let at = 0; at < pointers.length; at++) memory.pointers[cells + at] = pointers[at];
    this.frames.push({ procedure, back, bytes, cells, gosubs: this.returns.length });
    this.bytes = bytes;
    this.cells = cells;
    return procedure.entry.at;
  }

  /** Ends a call. Returns where it came from. */
  leave(): number {
    const { procedure, back, bytes, cells, gosubs } = this.frames.pop() ?? fail('illegalCall');
    this.#memory.releaseCells(cells, procedure.size.cells);
    this.#memory.byteSpace.release(bytes);
    while (this.returns.length > gosubs) this.returns.pop();
    const caller = this.frames.at(-1);
    this.bytes = caller?.bytes ?? 0;
    this.cells = caller?.cells ?? 0;
    return back;
  }

  snapshot(): Partial<Control> {
    return copyOf(this);
  }

  restore(state: Partial<Control>): void {
    Object.assign(this, copyOf(state));
  }

  #failDepth(limit: string): never {
    fail(this.#overflow, `${limit} are in progress`, `${limit} sont en cours`);
  }
}

function copyOf(state: Partial<Control>): Partial<Control> {
  const { frames = [], returns = [], loops = [] } = state;
  return { ...state, frames: [...frames], returns: [...returns], loops: [...loops] };
}
