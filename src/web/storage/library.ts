// The library of tapes: which it keeps, and which it offers to resume.

import type { Tape } from '../../tape/tape.ts';
import { damagedTape, isCard } from './damage.ts';
import { type Database, newId, type TapeCard } from './database.ts';
import type { CardFields } from './card-fields.ts';
import { Journal } from './journal.ts';
import { gameOf } from './projects.ts';
import type { TapeNote } from './tape-note.ts';
import { type EarlierTape, type StoredTape, TapeStore } from './tape-store.ts';

/** Of the automatic recordings, only this many of the latest are kept. */
export const AUTOMATIC_KEPT = 50;

/** The id that a recording moves to if another tab goes on with its tape. */
export const spareId = (id: string, suffix: string): string => `${id}.${suffix}`;

/**
 * Of cards in order from the latest, each cartridge's last game, unless it is over. A game from a
 * backup counts only if that cartridge was never played here.
 */
function unfinishedAmong(cards: readonly TapeCard[]): TapeCard[] {
  const played = cards.filter(({ inputs, leftBehind }) => inputs > 0 && !leftBehind);
  const own = played.filter(({ writer }) => writer !== undefined);
  const last = new Map<string, TapeCard>();
  for (const card of [...own, ...played.filter(({ imported }) => imported)]) {
    if (!last.has(gameOf(card))) last.set(gameOf(card), card);
  }
  return [...last.values()].filter(({ resumable, finished }) => resumable && !finished);
}

export class Library {
  readonly journal = new Journal<TapeNote>('co40.journal.');
  readonly #database: Database;
  readonly #store: TapeStore;

  constructor(database: Database) {
    this.#database = database;
    this.#store = new TapeStore(database);
  }

  /** The undamaged cards, the latest first. */
  async cards(): Promise<TapeCard[]> {
    await this.#recover();
    return (await this.#store.cards()).filter(isCard).sort((a, b) => b.updated - a.updated);
  }

  /** The cards that `cards` skips. Of each, only the id is sure to be there. */
  async damagedCards(): Promise<Pick<TapeCard, 'id'>[]> {
    return (await this.#store.cards()).filter((card) => !isCard(card)) as TapeCard[];
  }

  /** The game to resume of each cartridge that has one, the latest first. */
  async unfinished(): Promise<TapeCard[]> {
    return unfinishedAmong(await this.cards());
  }

  /** Throws if the tape is damaged. */
  async read(id: string): Promise<StoredTape | undefined> {
    await this.#recover();
    const found = await this.#store.read(id);
    if (found !== 'damaged') return found === 'absent' ? undefined : found;
    const cards = (await this.#store.cards()) as TapeCard[];
    throw damagedTape(
      cards.find((card) => card.id === id),
      id,
    );
  }

  /** As `read`, but if a spare id was never used, it reads the tape that the id was made from. */
  async find(recording: string): Promise<StoredTape | undefined> {
    return (await this.read(recording)) ?? this.read(recording.replace(/\.[^.]*$/, ''));
  }

  /** Returns the new tape's id, if it could be stored. */
  async add(tape: Tape, name?: string): Promise<string | undefined> {
    const id = newId();
    return (await this.write(tape, { id, name, resumable: false })) ? id : undefined;
  }

  /**
   * Returns false, and writes nothing, if the tape was deleted or another writer has continued it.
   */
  async write(
    tape: Tape,
    filing: CardFields,
    earlier: EarlierTape = {},
  ): Promise<boolean | undefined> {
    if (filing.name !== undefined || filing.imported) this.#database.persist();
    const written = await this.#store.write(tape, filing, earlier);
    if (written && !earlier.known && !filing.imported) await this.#prune();
    return written;
  }

  /** Applies the changes that `change` returns, if any. Returns whether there were some. */
  amend(
    id: string,
    change: (card: TapeCard) => Partial<TapeCard> | undefined,
  ): Promise<boolean | undefined> {
    return this.#store.amend(id, change);
  }

  /** With no name, the tape is an automatic recording again. */
  async rename(id: string, name: string | undefined): Promise<void> {
    if (name !== undefined) this.#database.persist();
    await this.amend(id, () => ({ name }));
  }

  /** Returns a function that undoes the removal, or undefined if it failed. */
  remove(id: string): Promise<(() => Promise<boolean>) | undefined> {
    return this.#store.remove(id);
  }

  #recover(): Promise<void> {
    return this.journal.recover(async (note) =>
      (await import('./recovery.ts')).recover(this.#store, note),
    );
  }

  async #prune(): Promise<void> {
    const cards = await this.cards();
    const toResume = unfinishedAmong(cards);
    const automatic = cards.filter(({ name, imported }) => name === undefined && !imported);
    const surplus = automatic.slice(AUTOMATIC_KEPT).filter((card) => !toResume.includes(card));
    await Promise.all(surplus.map(({ id }) => this.remove(id)));
  }
}
