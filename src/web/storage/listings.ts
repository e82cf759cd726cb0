// The projects that the user has brought: those in the menu, and the originals of ports.

import type { Project } from '../../languages/shared/listing.ts';
import { isListing } from './damage.ts';
import { complete, type Database, type KeptListing, newId } from './database.ts';
import { Journal } from './journal.ts';
import { idOf } from './projects.ts';

const keyOf = (listing: Pick<KeptListing, 'id' | 'name' | 'originalOf'>): string =>
  listing.originalOf === undefined ? `menu/${idOf(listing)}` : `original/${listing.originalOf}`;

export class Listings {
  readonly #database: Database;
  readonly #journal = new Journal<KeptListing>('co40.listing.');
  /** Those that the database refused, which last until the page closes. */
  readonly #unsaved = new Map<string, KeptListing>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** The latest first. */
  async all(): Promise<KeptListing[]> {
    const stored = [...(await this.#records()).values()].filter(isListing);
    const current = stored.filter((listing) => !this.#unsaved.has(keyOf(listing)));
    return [...current, ...this.#unsaved.values()].sort((a, b) => b.updated - a.updated);
  }

  /** The keys of the records that `all` skips. */
  async damaged(): Promise<string[]> {
    return [...(await this.#records())].flatMap(([key, record]) => (isListing(record) ? [] : key));
  }

  async inMenu(): Promise<KeptListing[]> {
    return (await this.all()).filter(({ originalOf }) => originalOf === undefined);
  }

  async originalOf(cart: string): Promise<Project | undefined> {
    return (await this.all()).find(({ originalOf }) => originalOf === cart);
  }

  /** It takes the place of the project with the same id, or of the same port's original. */
  async keep(
    {
      name,
      source,
      encoding,
      dialect,
      files,
      id = name,
      isOnlyCopy,
      readAs,
      eightBitFile,
    }: Omit<KeptListing, 'updated'>,
    originalOf?: string,
    updated = Date.now(),
  ): Promise<boolean> {
    const listing = {
      name,
      source,
      ...(encoding && { encoding }),
      ...(dialect && { dialect }),
      ...(files?.length && { files }),
      ...(id !== name && { id }),
      ...(isOnlyCopy && { isOnlyCopy }),
      ...(readAs && { readAs }),
      ...(eightBitFile && { eightBitFile }),
      originalOf,
      updated,
    };
    this.#database.persist();
    const note = newId();
    this.#journal.write(note, listing);
    const key = await this.#database.attempt((connection) =>
      connection.put('listings', listing, keyOf(listing)),
    );
    this.#journal.clear(note);
    if (key === undefined) this.#unsaved.set(keyOf(listing), listing);
    else this.#unsaved.delete(key);
    return key !== undefined;
  }

  async forget(id: string, originalOf?: string): Promise<void> {
    const key = keyOf({ name: id, originalOf });
    this.#unsaved.delete(key);
    await this.#database.attempt((connection) => connection.delete('listings', key));
  }

  /** Stores a listing that a closed page left in the journal, unless a later one is there. */
  async #settle(listing: KeptListing): Promise<boolean> {
    if (!isListing(listing)) return true;
    const isDone = await this.#database.attempt((connection) => {
      const transaction = connection.transaction('listings', 'readwrite');
      return complete(transaction, async () => {
        const kept = await transaction.store.get(keyOf(listing));
        if (!isListing(kept) || kept.updated <= listing.updated)
          await transaction.store.put(listing, keyOf(listing));
        return true;
      });
    });
    return isDone ?? false;
  }

  async #records(): Promise<Map<string, unknown>> {
    await this.#journal.recover((listing) => this.#settle(listing));
    const records = await this.#database.attempt(async (connection) => {
      const { store } = connection.transaction('listings');
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return new Map(keys.map((key, index) => [key, values[index]]));
    });
    return records ?? new Map();
  }
}
