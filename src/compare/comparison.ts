// Wraps a `Lockstep` so that a host can play, record and seek it as it does a `Run`. It stops at
// the first difference, but keeps the rest of the tape so that a corrected listing can run on it,
// or the two can go on apart.

import mitt, { type Emitter } from 'mitt';
import type { Cartridge } from '../console/cartridge.ts';
import type { Gesture, TapeEvent } from '../console/input/input.ts';
import type { Machine } from '../console/machine.ts';
import { RunCache } from '../console/run-cache.ts';
import type { ShouldContinue } from '../playback/run.ts';
import { type Header, indexAfter, type Tape } from '../tape/tape.ts';
import { Lockstep } from './lockstep.ts';
import { type Both, both, SIDES } from './side.ts';

export class Comparison {
  /** `boot` is emitted with each new machine for the port, since seeking back restarts from 0. */
  readonly events: Emitter<{ boot: Machine }> = mitt();
  readonly inputs: TapeEvent[];
  lockstep: Lockstep;
  time = 0;
  isLive = false;
  /** The user has chosen to go past the difference. */
  isApart = false;
  readonly #cartridges: Both<Cartridge>;
  readonly #header: Header;
  readonly #caches = both(() => new RunCache());
  #tapeEnd: number;
  #differsAt = Infinity;

  constructor(cartridges: Both<Cartridge>, { header, events, end }: Tape) {
    this.#cartridges = cartridges;
    this.#header = header;
    this.#tapeEnd = end;
    this.inputs = [...events];
    this.lockstep = this.#boot();
  }

  get cartridge(): Cartridge {
    return this.#cartridges.port;
  }

  get machine(): Machine {
    return this.lockstep.leader.machine;
  }

  get dueAt(): number {
    return this.lockstep.dueAt;
  }

  get end(): number {
    return Math.min(this.#tapeEnd, this.#differsAt);
  }

  get tape(): Tape {
    return { header: this.#header, events: [...this.inputs], checks: [], end: this.#tapeEnd };
  }

  moveTo(time: number, shouldContinue?: ShouldContinue): boolean {
    if (time < this.time) this.#restart();
    const limit = this.isLive ? time : Math.min(time, this.end);
    const arrived = this.lockstep.advance(limit, shouldContinue);
    const stoppedShort = !arrived || (this.isLive && this.machine.halted);
    this.#arriveAt(stoppedShort ? this.lockstep.time : limit);
    return arrived;
  }

  /** `tick` counts the port's ticks. */
  moveToTick(tick: number, shouldContinue?: ShouldContinue): boolean {
    if (tick < this.machine.ticks) this.#restart();
    const limit = this.isLive ? Number.MAX_SAFE_INTEGER : this.end;
    const arrived = this.lockstep.advance(limit, shouldContinue, tick);
    this.#arriveAt(this.lockstep.time);
    return arrived;
  }

  send(gesture: Gesture): void {
    if (this.isLive && !this.machine.halted) this.inputs.push({ ...gesture, time: this.time });
  }

  /** A comparison sets no records, so it need not note that the game was slowed. */
  noteHelp(): void {}

  /** Goes live from here, and drops the rest of the tape. */
  takeOver(): void {
    const { original, port } = this.lockstep.sides;
    const past = indexAfter(this.inputs, this.time - 1);
    this.inputs.length = Math.max(original.machine.taken, port.machine.taken, past);
    // A new game from before the parting is compared again.
    this.isApart = this.lockstep.mayPart = this.lockstep.parting !== undefined;
    this.resume();
  }

  /** Goes live at the end of the tape. */
  resume(): void {
    this.isLive = true;
    this.#tapeEnd = this.time;
    this.#differsAt = Infinity;
  }

  /** From now on a difference stops nothing. Returns false if the original cannot go on. */
  goOnApart(): boolean {
    if (!this.lockstep.part()) return false;
    this.isApart = true;
    this.#differsAt = Infinity;
    return true;
  }

  giveUp(): void {
    this.lockstep.giveUp();
    this.#arriveAt(this.time);
  }

  #arriveAt(time: number): void {
    const { difference } = this.lockstep;
    this.time = difference?.time ?? Math.max(this.time, time);
    if (this.isLive) this.#tapeEnd = Math.max(this.#tapeEnd, this.time);
    if (!difference) return;
    this.isLive = false;
    this.#differsAt = difference.time;
  }

  #boot(): Lockstep {
    const lockstep = new Lockstep(this.#cartridges, this.#header, this.inputs);
    for (const name of SIDES) lockstep.sides[name].machine.cache = this.#caches[name];
    lockstep.mayPart = this.isApart;
    return lockstep;
  }

  #restart(): void {
    this.isLive = false;
    this.time = 0;
    this.lockstep = this.#boot();
    this.events.emit('boot', this.machine);
  }
}
