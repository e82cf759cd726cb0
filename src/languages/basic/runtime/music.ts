// The notes that wait their turn on the speaker, and PLAY's settings.

import type { Console } from '../../../console/cartridge.ts';
import type { Program } from '../../../console/program.ts';
import type { Tune } from '../../../console/tune.ts';
import { Device } from './device.ts';

export interface Note {
  /** 0 is a rest. */
  readonly hertz: number;
  /** How long it takes and how long it sounds, in milliseconds. Any next note cuts it off. */
  readonly length: number;
  readonly sounding: number;
}

interface QueuedNote extends Note {
  readonly start: number;
}

const SETTINGS = {
  octave: 4,
  /** A note is this part of a whole note. */
  division: 4,
  tempo: 120,
  /** The part of its length for which a note sounds. */
  legato: 7 / 8,
  isBackground: false,
};

export type Settings = typeof SETTINGS;

interface MusicState extends Settings {
  notes: readonly QueuedNote[];
  /** How many changes the speaker has made, two for each note. A program cannot tell. */
  played: number;
  /** How many notes were left when ON PLAY last looked, or when the last were added. */
  counted: number;
  /** When the statement in progress may end. */
  resumeAt: number | undefined;
  /** What it then raises, since the notes before a fault are played. */
  fault: Error | undefined;
}

/** A player catches up no more than this after a stall, so later notes would be heard twice. */
const FORESEEN = { ms: 200, changes: 32 };

const SILENT = { notes: [], played: 0, counted: 0, resumeAt: undefined, fault: undefined };

const endOf = ({ start, length }: QueuedNote): number => start + length;

export class Music extends Device<MusicState> implements Tune {
  changedAt = 0;
  readonly #console: Console;

  constructor(console: Console) {
    super({ ...SETTINGS, ...SILENT });
    this.#console = console;
    console.tune = this;
  }

  get dueAt(): number {
    return this.#timeOf(this.state.played);
  }

  get upcoming(): [hertz: number, time: number][] {
    const { played, notes } = this.state;
    const last = Math.min(played + FORESEEN.changes, 2 * notes.length);
    const changes: [number, number][] = [];
    for (let change = played; change < last; change++) {
      const time = this.#timeOf(change);
      if (time === Infinity || time > this.dueAt + FORESEEN.ms) break;
      changes.push([this.#hertzOf(change), time]);
    }
    return changes;
  }

  /** How many notes have not ended. */
  get count(): number {
    const { notes } = this.state;
    const { now } = this.#console.clock;
    return notes.length - 1 - notes.findLastIndex((note) => endOf(note) <= now);
  }

  /** When only so many notes will be left. */
  timeWithOnly(count: number): number {
    const note = this.state.notes.at(-1 - count);
    return note ? endOf(note) : 0;
  }

  add(added: readonly Note[]): void {
    if (added.length === 0) return;
    const { state } = this;
    const { now } = this.#console.clock;
    const ended = state.notes.length - this.count;
    const notes = state.notes.slice(ended);
    // A wait lasts whole milliseconds, and short notes must not lose the difference.
    let start = this.timeWithOnly(0);
    if (start <= now - 1) start = now;
    for (const note of added) {
      notes.push({ ...note, start });
      start += note.length;
    }
    state.notes = notes;
    state.played = Math.max(state.played - 2 * ended, 0);
    state.counted = this.count;
    this.playUntil(now);
  }

  /** Waits for the last note, which a PC would play after the program's end. */
  *finish(): Program {
    const { clock } = this.#console;
    if (this.count > 0) yield* clock.delay(Math.ceil(this.timeWithOnly(0)) - clock.now);
  }

  stop(): void {
    Object.assign(this.state, SILENT);
    this.#console.crt.noSound();
  }

  reset(): void {
    this.stop();
    Object.assign(this.state, SETTINGS);
  }

  /** Whether fewer notes than this are left, for the first time since there were as many. */
  hasRunLow(threshold: number): boolean {
    const { counted } = this.state;
    if (counted === 0) return false;
    this.state.counted = this.count;
    return counted >= threshold && this.state.counted < threshold;
  }

  playUntil(limit: number): void {
    const { state } = this;
    const { crt, clock } = this.#console;
    const time = Math.max(limit, clock.now);
    // A host that steps by frames may have looked further than the input that it then gives.
    if (state.played > 0 && this.#timeOf(state.played - 1) > time) state.played = 0;
    for (; state.played < 2 * state.notes.length && this.dueAt <= time; state.played++) {
      this.changedAt = this.dueAt;
      if (this.#timeOf(state.played + 1) === this.changedAt) continue;
      const hertz = this.#hertzOf(state.played);
      if (hertz > 0) crt.sound(hertz);
      else crt.noSound();
    }
  }

  #hertzOf(change: number): number {
    return change % 2 === 0 ? this.state.notes[change / 2].hertz : 0;
  }

  #timeOf(change: number): number {
    const { notes } = this.state;
    if (change >= 2 * notes.length) return Infinity;
    const { start, sounding } = notes[change >> 1];
    if (change % 2 === 0) return Math.ceil(start);
    return Math.min(Math.ceil(start + sounding), this.#timeOf(change + 1));
  }
}
