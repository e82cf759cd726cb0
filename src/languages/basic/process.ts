// One run of a BASIC program. It calls the emitted code, makes the calls that may wait, pays for the
// work, and sends an error to its handler or to the player.

import { BREATH, type Program as Waiting } from '../../console/program.ts';
import { ListingError, type Project } from '../shared/listing.ts';
import type { Chunk } from './emit/emitter.ts';
import type { Executable } from './compile.ts';
import type { Basic, BasicSnapshot, PendingCall } from './runtime/basic.ts';
import { ENDED, NOWHERE, statementAt } from './runtime/program.ts';
import { BasicError } from './values/errors.ts';
import type { Scalar } from './values/types.ts';

/** The work between two breaths: a few milliseconds of the host's time. */
const WORK_PER_BREATH = 100_000_000;
/** Leaving the emitted code, and an error above all, take the host longer than their work says. */
const HOST_COST = { call: 2000, error: 200_000 };

interface Snapshot extends BasicSnapshot {
  readonly granted: number;
  readonly untilBreath: number;
  readonly isCalling: boolean;
}

export class BasicProcess {
  readonly #basic: Basic;
  readonly #project: Project;
  #linked: { readonly program: Executable; readonly chunks: Chunk[] } | undefined;
  /** The fuel that the code had when its work was last counted. */
  #granted = 0;
  #untilBreath = WORK_PER_BREATH;
  #isCalling = false;

  constructor(basic: Basic, project: Project) {
    this.#basic = basic;
    this.#project = project;
  }

  *run(): Waiting {
    try {
      const error = yield* this.runToEnd();
      if (error) throw this.#report(error);
      yield* this.#basic.music.finish();
    } finally {
      this.#basic.pc.disk.save();
    }
  }

  /** Goes on from `control.position`. An error that no handler takes leaves it at the fault. */
  *runToEnd(): Waiting<BasicError | undefined> {
    const { control, pc } = this.#basic;
    while (control.position !== ENDED) {
      try {
        const { pending } = this.#basic.state;
        // A call sees the time of the work before it. One that is restarted has paid already.
        if (!pending || !this.#isCalling) {
          this.#countWork();
          if (pc.processor.credit <= 0) yield* pc.processor.pay();
          if (this.#untilBreath <= 0) {
            this.#untilBreath = WORK_PER_BREATH;
            this.#basic.memory.checkStringSpace();
            yield BREATH;
          }
        }
        this.#isCalling = pending !== undefined;
        if (pending) yield* this.#call(pending);
        else this.#compute();
      } catch (error) {
        if (!(error instanceof BasicError)) throw error;
        if (!this.#trap(error)) return error;
      }
    }
    return undefined;
  }

  snapshot(): Snapshot {
    return {
      ...this.#basic.snapshot(),
      granted: this.#granted,
      untilBreath: this.#untilBreath,
      isCalling: this.#isCalling,
    };
  }

  restore(snapshot: Snapshot): void {
    this.#basic.restore(snapshot);
    this.#granted = snapshot.granted;
    this.#untilBreath = snapshot.untilBreath;
    this.#isCalling = snapshot.isCalling;
  }

  *#call({ run, args, jumps }: PendingCall): Waiting {
    const basic = this.#basic;
    const result = yield* run(basic, ...(args as never[])) as Waiting<Scalar | undefined>;
    basic.state.pending = undefined;
    this.#untilBreath -= HOST_COST.call;
    if (jumps && result !== NOWHERE) basic.control.position = Number(result);
    else basic.control.position++;
    if (!jumps) basic.control.result = result ?? 0;
  }

  #countWork(): void {
    const { control, pc } = this.#basic;
    const work = this.#granted - control.fuel;
    this.#granted = control.fuel;
    this.#untilBreath -= work;
    pc.processor.spend(work);
  }

  #compute(): void {
    const basic = this.#basic;
    const { control, state, pc } = basic;
    const program = state.program as Executable;
    if (this.#linked?.program !== program)
      this.#linked = { program, chunks: Array<Chunk>(program.code.length) };
    const { chunks } = this.#linked;
    const { emitter } = program;
    const credit = pc.processor.isTimed ? pc.processor.credit : Infinity;
    control.fuel = this.#granted = Math.max(Math.min(this.#untilBreath, credit), 1) | 0;
    while (control.fuel > 0 && control.position >= 0 && !state.pending) {
      const index = emitter.indexAt(control.position);
      (chunks[index] ??= emitter.link(control.position, basic))();
    }
  }

  #trap(error: BasicError): boolean {
    const { control, state } = this.#basic;
    state.pending = undefined;
    this.#untilBreath -= HOST_COST.error;
    while (control.frames.at(-1)?.procedure.isFormula) control.position = control.leave() - 1;
    if (control.handler === NOWHERE || control.trapped || error.isOurs) return false;
    const { position, frames } = control;
    control.trapped = { error, position, frames: frames.length };
    control.err = error.code;
    control.erl = statementAt(state.program, position).number ?? 0;
    control.position = control.handler;
    return true;
  }

  #report(error: BasicError): ListingError {
    const { screen, console, dialect, state, control } = this.#basic;
    const { place, site, number } = statementAt(state.program, control.position);
    const line = dialect === 'gwbasic' ? number : undefined;
    const reason = error.reason(dialect, line);
    console.probe?.fail(site, reason);
    const where =
      dialect === 'qbasic' ? ` in line ${place.line}` : line === undefined ? '' : ` in ${line}`;
    if (screen.column > 0) screen.write('\r');
    screen.write(`${error.words(dialect).en}${where}\r`);
    return new ListingError(this.#project, place, reason);
  }
}
