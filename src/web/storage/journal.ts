// A page that closes cannot wait for the database. Each move therefore goes first to localStorage,
// which answers at once, and stays there until the database has it or another page takes it in.

import type { Tape } from '../../tape/tape.ts';
import { writeTape } from '../../tape/write.ts';
import type { Extent, Filing } from './library.ts';

const PREFIX = 'co40.journal.';
/** Beyond these a note would slow the game, and crowd out the page's other settings. */
const MOST_EVENTS = 2000;
const MOST_CHARACTERS = 1_500_000;

/** The part of a recording that the library may not have yet. */
export interface Note {
  readonly filing: Filing;
  /** The id that it takes if another tab has gone on with its tape. */
  readonly spare: string;
  /** How far the library's tape went; absent if the note holds the whole recording. */
  readonly known?: Extent;
  /** How many of the library's checks come before the note's. */
  readonly checks: number;
  /** False if the library's header stands. */
  readonly hasHeader: boolean;
  /** The rest, as a tape file. */
  readonly text: string;
}

/** Where localStorage is blocked or full there is no journal, and the database has the last word. */
export function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Journal {
  readonly #own = new Set<string>();

  /** Notes what `tape` has beyond `stored`, in place of its writer's last note. */
  note(tape: Tape, place: Pick<Note, 'filing' | 'spare' | 'known'>, stored?: Tape): void {
    const events = tape.events.slice(place.known?.inputs);
    if (events.length > MOST_EVENTS) return;
    // A recording's last check closes it, and is replaced as it grows.
    const checks = Math.max(0, (stored?.checks.length ?? 0) - 1);
    const hasHeader = tape.header !== stored?.header;
    const header = hasHeader ? tape.header : { ...tape.header, store: {}, source: undefined };
    const text = writeTape({ header, events, checks: tape.checks.slice(checks), end: tape.end });
    if (text.length > MOST_CHARACTERS) return;
    const key = PREFIX + place.filing.writer;
    const note: Note = { ...place, checks, hasHeader, text };
    this.#own.add(key);
    tolerantly(() => localStorage.setItem(key, JSON.stringify(note)));
  }

  clear(writer: string): void {
    if (this.#own.delete(PREFIX + writer))
      tolerantly(() => localStorage.removeItem(PREFIX + writer));
  }

  /** Hands over each note that another page left, and forgets it once `settle` says that it may. */
  async recover(settle: (note: string) => Promise<boolean>): Promise<void> {
    for (const key of tolerantly(() => Object.keys(localStorage)) ?? []) {
      const note = key.startsWith(PREFIX) && !this.#own.has(key) && localStorage.getItem(key);
      // Its page may still be open, and have noted more meanwhile.
      if (note && (await settle(note)) && localStorage.getItem(key) === note)
        localStorage.removeItem(key);
    }
  }
}
