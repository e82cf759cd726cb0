// What the journal holds of a recording: the part that the library may not have yet.

import type { Tape } from '../../tape/tape.ts';
import { writeTape } from '../../tape/write.ts';
import type { Extent, CardFields } from './card-fields.ts';

/** Beyond these a note would slow the game, and crowd out the page's other settings. */
const MOST_EVENTS = 2000;
const MOST_CHARACTERS = 1_500_000;

interface Place {
  readonly filing: CardFields;
  /** The id that it takes if another tab has gone on with its tape. */
  readonly spare: string;
  /** How far the library's tape went; absent if the note holds the whole recording. */
  readonly known?: Extent;
}

export interface TapeNote extends Place {
  /** How many of the library's checks come before the note's. */
  readonly checks: number;
  /** False if the stored header is still valid. */
  readonly hasHeader: boolean;
  /** The rest, as a tape file. */
  readonly text: string;
}

/** What `tape` has beyond `stored`, unless that is too much for a note. */
export function noteOf(tape: Tape, place: Place, stored?: Tape): TapeNote | undefined {
  const events = tape.events.slice(place.known?.inputs);
  if (events.length > MOST_EVENTS) return undefined;
  // A recording's last check is provisional, and is replaced as the tape grows.
  const checks = Math.max(0, (stored?.checks.length ?? 0) - 1);
  const hasHeader = tape.header !== stored?.header;
  const { cart, revision, looks, seed, lang, date } = tape.header;
  const bare = { cart, revision, looks, seed, lang, date, args: [], store: {} };
  const header = hasHeader ? tape.header : bare;
  const text = writeTape({ header, events, checks: tape.checks.slice(checks), end: tape.end });
  return text.length > MOST_CHARACTERS ? undefined : { ...place, checks, hasHeader, text };
}
