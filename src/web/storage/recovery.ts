// Puts in the library the moves that a closed page left in the journal. It loads only if there are any.

import { readTape } from '../../tape/read.ts';
import { continues } from './branches.ts';
import { faultInCardFields } from './damage.ts';
import { tolerantly } from './journal.ts';
import { branchOf } from './card-fields.ts';
import type { TapeNote } from './tape-note.ts';
import type { TapeStore } from './tape-store.ts';

/** Returns whether the note can be deleted. It cannot while the database is failing. */
export async function recover(store: TapeStore, note: TapeNote): Promise<boolean> {
  const rest = tolerantly(() => readTape(note.text).tape);
  if (!rest || faultInCardFields(note.filing)) return true;
  const { filing, spare, known, checks, hasHeader } = note;
  const found = await store.read(filing.id);
  if (found === undefined) return false;
  const earlier = typeof found === 'object' ? found : undefined;
  // The tape was deleted or damaged, and its last moves mean nothing alone.
  if (known && !earlier) return true;
  const start = known && earlier?.tape;
  const tape = {
    header: start && !hasHeader ? start.header : rest.header,
    events: [...(start?.events.slice(0, known?.inputs) ?? []), ...rest.events],
    checks: [...(start?.checks.slice(0, checks) ?? []), ...rest.checks],
    end: rest.end,
  };
  const written = await store.write(tape, filing, { known });
  if (written !== false) return written === true;
  const hasNewMoves = rest.events.length > 0 && !(earlier && continues(earlier.tape, tape));
  if (!hasNewMoves) return true;
  const branch = branchOf(earlier?.card ?? filing, known?.end ?? 0);
  return (await store.write(tape, { ...filing, id: spare, branch })) !== undefined;
}
