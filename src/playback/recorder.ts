// Builds the tape of a live run. It marks the last point at which the machine was idle and the tape
// within its limits. Past a limit, the recording stops at that point and the game goes on.

import type { TapeEvent } from '../console/input/input.ts';
import type { Store } from '../console/storage/store.ts';
import type { Checksums } from '../tape/checksums.ts';
import { type Header, MAX_BYTES, MAX_EVENTS, MAX_TIME, sizeOf, type Tape } from '../tape/tape.ts';
import { eventRow, headerLine } from '../tape/write.ts';

const LONGEST_CHECK = '[86400000,"check","00000000"]\n'.length;
/** The closing check, and `end`. */
const CLOSING_LINES = 2;

const lineSize = (line: string): number => sizeOf(line) + 1;

export class Recorder {
  /** The recording has reached a limit. */
  isFull = false;
  readonly #events: readonly TapeEvent[];
  readonly #checksums: Checksums;
  readonly #store: Store;
  #header: Header;
  #headerBytes: number;
  #eventBytes = 0;
  #mark: { events: number; checks: number; time: number; sum: number } | undefined;

  constructor(header: Header, events: readonly TapeEvent[], checksums: Checksums, store: Store) {
    this.#header = { ...header, store: {} };
    this.#headerBytes = lineSize(headerLine(this.#header));
    this.#events = events;
    this.#checksums = checksums;
    this.#store = store;
  }

  /** Extends the tape to `time`. The machine must have nothing left to do before then. */
  mark(time: number): void {
    if (this.isFull) return;
    let header = this.#header;
    if (this.#store.found.size !== Object.keys(header.store).length) {
      header = { ...header, store: Object.fromEntries(this.#store.found) };
      this.#headerBytes = lineSize(headerLine(header));
    }
    for (const event of this.#events.slice(this.#mark?.events ?? 0)) {
      this.#eventBytes += lineSize(JSON.stringify(eventRow(event)));
    }
    const { made, sum } = this.#checksums;
    const otherLines = made.length + CLOSING_LINES;
    this.isFull =
      time > MAX_TIME ||
      this.#events.length + otherLines > MAX_EVENTS ||
      this.#headerBytes + this.#eventBytes + otherLines * LONGEST_CHECK > MAX_BYTES;
    if (this.isFull) return;
    this.#header = header;
    this.#mark = { events: this.#events.length, checks: made.length, time, sum };
  }

  get tape(): Tape {
    if (!this.#mark) return { header: this.#header, events: [], checks: [], end: 0 };
    const { events, checks, time, sum } = this.#mark;
    return {
      header: this.#header,
      events: this.#events.slice(0, events),
      checks: [...this.#checksums.made.slice(0, checks), { time, sum }].map((check) => ({
        time: check.time,
        sum: check.sum,
      })),
      end: time,
    };
  }
}
