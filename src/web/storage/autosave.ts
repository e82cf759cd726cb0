// Saves a live run's tape to the library as it grows, from the player's first move. Each autosave
// has its own writer id, and moves to a new tape if another tab has continued this one.

import { isInput, type TapeEvent } from '../../console/input/input.ts';
import type { Run } from '../../playback/run.ts';
import type { Tape } from '../../tape/tape.ts';
import { type Branch, newId, type TapeCard } from './database.ts';
import { type Library, spareId } from './library.ts';
import { branchOf, type Extent, type CardFields } from './card-fields.ts';
import { noteOf } from './tape-note.ts';

const INTERVAL = 500;

type GameStatus = Pick<TapeCard, 'resumable' | 'finished' | 'leftBehind'>;

/** A recording at one moment. */
interface State {
  readonly tape: Tape;
  readonly status: GameStatus;
}

const isMove = (event: TapeEvent): boolean =>
  event.kind === 'mouse' ? event.buttons !== 0 : isInput(event);

const isSame = ({ tape, status }: State, other: State | undefined): boolean =>
  tape.header === other?.tape.header &&
  tape.end === other.tape.end &&
  tape.events.length === other.tape.events.length &&
  JSON.stringify(status) === JSON.stringify(other.status);

export class Autosave {
  id = newId();
  /** Set if the game was taken over from another tape. */
  branch: Branch | undefined;
  /** Set for a listing: whose saves it has. */
  owner: string | undefined;
  /**
   * The suffix of the id that it would move to. It is chosen in advance, so that a reload can find
   * it.
   */
  #suffix = newId();
  readonly #writer = newId();
  readonly #library: Library;
  readonly #run: Run;
  readonly #onFiled: (recording: string) => void;
  #isFiled = false;
  /** How far the library's tape goes, if it has one. */
  #known: Extent | undefined;
  /** What this autosave last wrote there, and what it last put in the journal. */
  #stored: State | undefined;
  #noted: State | undefined;
  #status: GameStatus = { resumable: true, finished: false };
  /** How many of the run's events have been looked at, and whether one was the player's. */
  #seen = 0;
  #hasMove = false;
  #ticks = 0;
  /** How many ticks and events there were at the last write. */
  #progressSaved = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `onFiled` is called with the id to pass to `Library.find`, before the tape is stored. */
  constructor(library: Library, run: Run, onFiled: (recording: string) => void) {
    this.#library = library;
    this.#run = run;
    this.#onFiled = onFiled;
  }

  /** Goes on with the tape that the run was resumed from, named or not. */
  continueWith({ id, end, inputs, branch }: TapeCard): void {
    [this.id, this.branch, this.#known] = [id, branch, { end, inputs }];
  }

  /** Call it whenever the run may have advanced. */
  touch(): void {
    if (!this.#updateStatus() || this.#progress <= this.#progressSaved) return;
    const { inputs, isFull } = this.#run;
    const kept = (this.#noted ?? this.#stored)?.tape.events.length ?? 0;
    if (inputs.length > kept && !isFull) this.#note(this.#state);
    this.#timer ??= setTimeout(() => this.#save(this.#state), this.#progressSaved && INTERVAL);
  }

  /** All that has been played is in the journal at once, and in the library when it resolves. */
  async flush(): Promise<void> {
    if (this.#updateStatus()) this.#keep(this.#state);
    await this.#queue;
  }

  /** Leaves `tape` in the library as it is, and no longer as a game to resume. */
  abandon(tape: Tape): void {
    const isWorthKeeping = this.#updateStatus();
    this.#status = { ...this.#status, resumable: false, leftBehind: true };
    if (isWorthKeeping) this.#keep({ tape, status: this.#status });
  }

  get #spare(): string {
    return spareId(this.id, this.#suffix);
  }

  get #progress(): number {
    return this.#ticks + this.#run.inputs.length;
  }

  get #state(): State {
    return { tape: this.#run.tape, status: this.#status };
  }

  /** Updates the game's status, and returns whether the game should be stored. */
  #updateStatus(): boolean {
    const { isLive, machine, inputs } = this.#run;
    if (this.#status.leftBehind) return false;
    // After a rewind, the machine no longer shows the game's latest state.
    if (isLive) {
      this.#ticks = machine.ticks;
      this.#status = { resumable: !machine.halted, finished: machine.isGameOver };
    }
    while (!this.#hasMove && this.#seen < inputs.length)
      this.#hasMove = isMove(inputs[this.#seen++]);
    return this.#hasMove;
  }

  #filing({ status }: State): CardFields {
    const { id, branch, owner } = this;
    return { id, writer: this.#writer, branch, ...(owner && { owner }), ...status };
  }

  #keep(state: State): void {
    this.#note(state);
    this.#save(state);
  }

  #note(state: State): void {
    if (isSame(state, this.#noted ?? this.#stored)) return;
    this.#noted = state;
    const filing = { ...this.#filing(state), updated: Date.now() };
    const place = { filing, spare: this.#spare, known: this.#known };
    const note = noteOf(state.tape, place, this.#stored?.tape);
    if (note) this.#library.journal.write(this.#writer, note);
    if (!this.#isFiled && !state.status.leftBehind) this.#onFiled(this.#spare);
    this.#isFiled = true;
  }

  #save(state: State): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#progressSaved = this.#progress;
    const noted = this.#noted;
    this.#queue = this.#queue.then(async () => {
      if (!(await this.#write(state)) || this.#noted !== noted) return;
      this.#library.journal.clear(this.#writer);
      this.#noted = undefined;
    });
  }

  /** Returns whether the library now has every move of `state`. */
  async #write(state: State): Promise<boolean> {
    if (isSame(state, this.#stored)) return true;
    const { tape } = state;
    const known = this.#known;
    const earlier = { known, stored: this.#stored?.tape };
    const written = await this.#library.write(tape, this.#filing(state), earlier);
    if (written === undefined) return false;
    if (written) {
      [this.#stored, this.#known] = [state, { end: tape.end, inputs: tape.events.length }];
      return true;
    }
    // With no new move, do not restore a deleted tape or copy another tab's.
    if (!tape.events.slice(known?.inputs).some(isMove)) return true;
    this.#moveToSpare(state, known?.end ?? 0);
    return this.#write(state);
  }

  #moveToSpare(state: State, at: number): void {
    this.branch = branchOf(this, at);
    [this.id, this.#suffix] = [this.#spare, newId()];
    [this.#known, this.#stored, this.#isFiled] = [undefined, undefined, false];
    const latest = this.#noted ?? state;
    this.#noted = undefined;
    this.#note(latest);
  }
}
