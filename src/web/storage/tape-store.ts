// How tapes lie in the database: a card each, and parts, so that a growing one rewrites only its last.

import type { TapeEvent } from '../../console/input/input.ts';
import type { Check, Header, Tape } from '../../tape/tape.ts';
import { writeTape } from '../../tape/write.ts';
import { isCard } from './damage.ts';
import { complete, type Database, keysUnder, type TapeCard } from './database.ts';
import { tolerantly } from './journal.ts';
import type { Extent, CardFields } from './card-fields.ts';

const PART_LENGTH = 500;

type Part = readonly [kind: string, index: number, content: unknown];

export interface StoredTape {
  readonly card: TapeCard;
  readonly tape: Tape;
}

/** What a writer knows of the tape that it writes over. */
export interface EarlierTape {
  /**
   * How far that tape went. If it has not grown since, this writer may take it over from another.
   */
  readonly known?: Extent;
  /** What this writer last stored, so that only what is new need be written. */
  readonly stored?: Tape;
}

/** The parts of a tape that differ from those of `stored`, an earlier state of the same recording. */
function changedParts(tape: Tape, stored: Tape | undefined): Part[] {
  const parts: Part[] = tape.header === stored?.header ? [] : [['header', 0, tape.header]];
  for (const kind of ['events', 'checks'] as const) {
    const items = tape[kind];
    // A recording's last check is provisional, and is replaced as the tape grows.
    const kept = Math.max(0, (stored?.[kind].length ?? 0) - (kind === 'checks' ? 1 : 0));
    if (kept === items.length) continue;
    for (let index = Math.floor(kept / PART_LENGTH); index * PART_LENGTH < items.length; index++) {
      parts.push([kind, index, items.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH)]);
    }
  }
  return parts;
}

function mayWriteOver(card: TapeCard | undefined, { writer }: CardFields, known?: Extent): boolean {
  if (!card) return known === undefined;
  if (writer !== undefined && card.writer === writer) return true;
  return card.end === known?.end && card.inputs === known.inputs;
}

export class TapeStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Damaged ones included. */
  async cards(): Promise<unknown[]> {
    return (await this.#database.attempt((connection) => connection.getAll('cards'))) ?? [];
  }

  /** Returns `undefined` if the database does not answer. */
  async read(id: string): Promise<StoredTape | 'absent' | 'damaged' | undefined> {
    const found = await this.#database.attempt((connection) => {
      const transaction = connection.transaction(['cards', 'parts']);
      const partsOf = (kind: string): Promise<unknown[]> =>
        transaction.objectStore('parts').getAll(IDBKeyRange.bound([id, kind], [id, kind, []]));
      return Promise.all([
        transaction.objectStore('cards').get(id),
        partsOf('header') as Promise<Header[]>,
        partsOf('events') as Promise<TapeEvent[][]>,
        partsOf('checks') as Promise<Check[][]>,
      ]);
    });
    if (!found) return undefined;
    const [card, [header], events, checks] = found;
    if (!card) return 'absent';
    if (!isCard(card)) return 'damaged';
    const parts = { header, events: events.flat(), checks: checks.flat(), end: card.end };
    // Validate the tape by writing it and reading it back.
    const { readTape } = await import('../../tape/read.ts');
    const tape = tolerantly(() => readTape(writeTape(parts)).tape);
    return tape?.events.length === card.inputs ? { card, tape } : 'damaged';
  }

  /**
   * Returns false, and writes nothing, if the tape was deleted or another writer has continued it.
   */
  write(
    tape: Tape,
    filing: CardFields,
    { known, stored }: EarlierTape = {},
  ): Promise<boolean | undefined> {
    const { id, writer } = filing;
    const { header, events, end } = tape;
    // Tapes from a machine whose clock is ahead would otherwise always count as the latest.
    const updated = Math.min(filing.updated ?? Infinity, Date.now());
    return this.#database.attempt((connection) => {
      const transaction = connection.transaction(['cards', 'parts'], 'readwrite');
      const [cards, parts] = [transaction.objectStore('cards'), transaction.objectStore('parts')];
      return complete(transaction, async () => {
        const before = await cards.get(id);
        if (!mayWriteOver(before, filing, known)) return false;
        // Another page has taken later moves from this writer's journal.
        if (before && (before.end > end || before.inputs > events.length)) return true;
        const base = before?.writer === writer ? stored : undefined;
        const card = { ...before, ...filing, updated, cart: header.cart, end };
        await Promise.all([
          cards.put({ ...card, name: before?.name ?? filing.name, inputs: events.length }),
          base ? undefined : parts.delete(keysUnder(id)),
          ...changedParts(tape, base).map(([kind, index, part]) =>
            parts.put(part, [id, kind, index]),
          ),
        ]);
        return true;
      });
    });
  }

  /**
   * Applies the changes that `change` returns, if the card exists. Returns whether there were some.
   */
  amend(
    id: string,
    change: (card: TapeCard) => Partial<TapeCard> | undefined,
  ): Promise<boolean | undefined> {
    return this.#database.attempt((connection) => {
      const transaction = connection.transaction('cards', 'readwrite');
      return complete(transaction, async () => {
        const card = await transaction.store.get(id);
        const changes = card && change(card);
        if (changes) await transaction.store.put({ ...card, ...changes });
        return changes !== undefined;
      });
    });
  }

  /** Returns a function that restores all that was removed, even if it was damaged. */
  async remove(id: string): Promise<(() => Promise<boolean>) | undefined> {
    const range = keysUnder(id);
    const removed = await this.#database.attempt((connection) => {
      const transaction = connection.transaction(['cards', 'parts'], 'readwrite');
      const [cards, parts] = [transaction.objectStore('cards'), transaction.objectStore('parts')];
      return complete(transaction, () =>
        Promise.all([
          cards.get(id),
          parts.getAllKeys(range),
          parts.getAll(range),
          cards.delete(id),
          parts.delete(range),
        ]),
      );
    });
    if (!removed) return undefined;
    const [card, keys, contents] = removed;
    return async () => {
      const isBack = await this.#database.attempt((connection) => {
        const transaction = connection.transaction(['cards', 'parts'], 'readwrite');
        const [cards, parts] = [transaction.objectStore('cards'), transaction.objectStore('parts')];
        return complete(transaction, async () => {
          // An import may have brought it back already.
          if (!card || (await cards.getKey(id)) !== undefined) return true;
          await Promise.all([
            cards.put(card),
            ...keys.map((key, index) => parts.put(contents[index], key)),
          ]);
          return true;
        });
      });
      return isBack ?? false;
    };
  }
}
