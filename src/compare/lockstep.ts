// Runs an original and its port forwards on one list of inputs, until they differ. They agree as
// long as `co40 trace` would print the same for both: the same frames, at the same times. So they
// need not make the same calls, nor even the same waits.

import type { Cartridge } from '../console/cartridge.ts';
import { CapturedFrame } from '../render/frame.ts';
import type { TapeEvent } from '../console/input/input.ts';
import type { Setup } from '../console/machine.ts';
import { ListingError } from '../languages/shared/listing.ts';
import type { ShouldContinue } from '../playback/run.ts';
import { blame } from './blame.ts';
import type { Difference, Divergence } from './difference.ts';
import { type Both, both, OTHER, type Pause, Side, type SideName, SIDES } from './side.ts';

export class Lockstep {
  readonly sides: Both<Side>;
  /** The time of the latest tick. */
  time = 0;
  /** How many of the port's ticks the original has matched. */
  agreed = 0;
  difference: Difference | undefined;
  /** The difference that the two have gone past. They are not compared after it. */
  parting: Difference | undefined;
  /** Whether a difference parts the two instead of stopping them. */
  mayPart = false;
  #ticks = 0;
  /** The frame that both showed last. */
  #lastAgreed: CapturedFrame | undefined;
  /** The first pair of waits that differed since that frame, or else the latest pair. */
  #pauses: Both<Pause> = both(() => ({ line: 0 }));
  #round: Generator<void, void> | undefined;

  constructor(cartridges: Both<Cartridge>, setup: Setup, inputs: readonly TapeEvent[]) {
    this.sides = both((name) => new Side(cartridges[name], setup, inputs));
  }

  /** The side whose ticks count: the port, unless it has ended and the original goes on apart. */
  get leader(): Side {
    const { original, port } = this.sides;
    return this.parting && port.machine.halted && !original.machine.halted ? original : port;
  }

  /** The earliest time at which there is something to do. */
  get dueAt(): number {
    const { original, port } = this.sides;
    if (this.difference) return Infinity;
    return this.#round ? this.time : Math.min(original.machine.dueAt, port.machine.dueAt);
  }

  /** Goes on until time `limit`, tick `lastTick` or a difference. Returns false if interrupted. */
  advance(limit: number, shouldContinue?: ShouldContinue, lastTick = Infinity): boolean {
    while (this.dueAt <= limit && this.#ticks < lastTick) {
      this.time = Math.max(this.time, this.dueAt);
      this.#round ??= this.#playRound();
      if (this.#round.next().done) this.#round = undefined;
      if (shouldContinue && !shouldContinue()) return false;
    }
    return true;
  }

  /** Goes past the difference, if there is one. An original that never waits cannot go on. */
  part(): boolean {
    if (this.difference?.kind === 'endless') return false;
    this.mayPart = true;
    this.parting ??= this.difference;
    this.difference = undefined;
    this.#ticks = this.leader.machine.ticks;
    return true;
  }

  /** For the host to call when a side has computed for too long without a wait. */
  giveUp(side: SideName = 'original'): void {
    this.#report({ kind: 'endless', side });
  }

  /** Runs a tick of each side that is due now, and compares the results. */
  *#playRound(): Generator<void, void> {
    const { sides, time } = this;
    const ticked = { port: yield* sides.port.tick(time), original: false };
    ticked.original = yield* sides.original.tick(time);
    if (this.parting) return void (this.#ticks = this.leader.machine.ticks);
    let frames = this.#captureFrames();
    let agree = frames.original.looksLike(frames.port);
    // Inputs may share a time, so a side that has drawn nothing may still catch up in this round.
    for (const name of SIDES) {
      while (!agree && this.#isLastAgreed(frames[name]) && (yield* sides[name].tick(time))) {
        ticked[name] = true;
        frames = this.#captureFrames();
        agree = frames.original.looksLike(frames.port);
        yield;
      }
    }
    if (this.#findFault()) return;
    if (!agree) return this.#reportFrameDifference(ticked);
    if (this.#findEnd()) return;
    const wereInStep = this.#pauses.original.ms === this.#pauses.port.ms;
    if (ticked.original && ticked.port && (wereInStep || !this.#isLastAgreed(frames.port)))
      this.#pauses = both((name) => sides[name].pause);
    this.#lastAgreed = frames.port;
    this.agreed = this.#ticks = sides.port.machine.ticks;
  }

  #captureFrames(): Both<CapturedFrame> {
    return both((name) => new CapturedFrame(this.sides[name].machine));
  }

  #isLastAgreed(frame: CapturedFrame): boolean {
    return this.#lastAgreed?.looksLike(frame) ?? false;
  }

  #findFault(): boolean {
    for (const side of SIDES) {
      const error = this.sides[side].machine.fault;
      if (!error) continue;
      const isPlaced = side === 'original' && error instanceof ListingError && !error.place.file;
      this.#report({ kind: 'fault', side, error }, isPlaced ? error.place.line : undefined);
      return true;
    }
    return false;
  }

  #findEnd(): boolean {
    const side = SIDES.find((name) => this.#hasEndedAlone(name));
    if (side) this.#report({ kind: 'end', side });
    return side !== undefined;
  }

  #hasEndedAlone(name: SideName): boolean {
    const other = this.sides[OTHER[name]].machine;
    return this.sides[name].machine.halted && !other.halted && other.dueAt > this.time;
  }

  #reportFrameDifference(ticked: Both<boolean>): void {
    if (ticked.original && ticked.port) {
      const { calls, line } = blame(this.sides);
      // If a side ended before making its call, report the end instead.
      const stoppedShort = SIDES.some((name) => !calls[name] && this.#hasEndedAlone(name));
      if (stoppedShort) this.#findEnd();
      else this.#report({ kind: 'drawing', calls }, line);
      return;
    }
    const [side, pauses] = [ticked.original ? 'original' : 'port', this.#pauses] as const;
    this.#report({ kind: 'timing', side, pauses }, pauses.original.line);
  }

  #report(divergence: Divergence, line = this.sides.original.line): void {
    this.difference = { ...divergence, time: this.time, line };
    if (this.mayPart) this.part();
  }
}
