// The browser's database. It never throws: when storage is blocked or full, the player is told, the
// call returns `undefined`, and the game goes on.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Localized } from '../../console/text/locale.ts';
import type { Project } from '../../languages/shared/listing.ts';

/** Where a tape branches from the others of its game. */
export interface Branch {
  /** The id of the game's first tape. */
  readonly of: string;
  /** The time on the tape. */
  readonly at: number;
  /** The date, which gives the branches their order. */
  readonly made: number;
}

/** What the library knows of a tape without reading it. */
export interface TapeCard {
  readonly id: string;
  readonly cart: string;
  /** Whose saves a listing had when it was recorded here. It keeps them after an edit. */
  readonly owner?: string;
  /** A tape with no name is an automatic recording, which may be pruned. */
  readonly name?: string;
  readonly end: number;
  /** How many events it has. */
  readonly inputs: number;
  readonly updated: number;
  /** The program was still running when it was last stored. */
  readonly resumable: boolean;
  /** Its game was won or lost by then, so the menu does not offer it. */
  readonly finished?: boolean;
  /** The player went back and played on differently. */
  readonly leftBehind?: boolean;
  readonly branch?: Branch;
  /** It came in a backup, and is never pruned. */
  readonly imported?: boolean;
  /** The one recorder that may write to it. */
  readonly writer?: string;
}

export interface Save {
  /** The cartridge's id, or else `listing:` or `guest:` and a project's id. */
  readonly owner: string;
  readonly key: string;
  readonly value: string;
  readonly updated: number;
}

export interface KeptListing extends Project {
  /** Set for the original of a port, which is compared with it rather than offered in the menu. */
  readonly originalOf?: string;
  /** It was pasted or edited here, so no file has its text, and no file may replace it. */
  readonly isOnlyCopy?: boolean;
  /** The encoding that the user chose for its file, and that file's checksum. */
  readonly readAs?: { readonly encoding: string; readonly sum: number };
  /** An original's 8-bit file and how it was read, so that it can be read otherwise. */
  readonly eightBitFile?: { readonly encoding: string; readonly base64: string };
  readonly updated: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: TapeCard };
  /** A tape in pieces, so that a growing one rewrites only its last. */
  parts: { key: [id: string, kind: string, index: number]; value: unknown };
  saves: { key: [owner: string, key: string]; value: Save };
  listings: { key: string; value: KeptListing };
}

export type Connection = IDBPDatabase<Schema>;

/** It is run a second time if the connection is lost while it runs. */
type Work<Result> = (connection: Connection) => Promise<Result>;

const VERSION = 1;

const FULL: Localized = {
  en: 'The browser’s storage is full, so this is not being saved. You can play on, download the tape, or delete old tapes.',
  fr: 'Le stockage du navigateur est plein : ceci n’est pas enregistré. Vous pouvez continuer à jouer, télécharger la cassette ou en supprimer d’anciennes.',
};
const BLOCKED: Localized = {
  en: 'The browser blocks storage, so tapes, saves and best times are not kept. You can play on, and download the tape.',
  fr: 'Le navigateur bloque le stockage : cassettes, sauvegardes et records ne sont pas gardés. Vous pouvez continuer à jouer et télécharger la cassette.',
};
const NOT_SAVED_FULL: Localized = {
  en: 'Not saved: the browser’s storage is full. Delete old tapes and save again, or back up everything before you leave.',
  fr: 'Non enregistré : le stockage du navigateur est plein. Supprimez d’anciennes cassettes et recommencez, ou sauvegardez tout avant de partir.',
};
const NOT_SAVED_BLOCKED: Localized = {
  en: 'Not saved: the browser blocks storage. This will be lost when the page closes.',
  fr: 'Non enregistré : le navigateur bloque le stockage. Ceci sera perdu à la fermeture de la page.',
};

/** What a connection throws once the browser has closed or lost it. */
const DISCONNECTED = new Set(['InvalidStateError', 'AbortError', 'UnknownError']);

const nameOf = (error: unknown): string => (error as Error | null)?.name ?? '';

async function connect(): Promise<Connection> {
  return openDB<Schema>('co40', VERSION, {
    // Another page wants to upgrade or delete the database, and would wait for this one.
    blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
    upgrade(connection) {
      connection.createObjectStore('cards', { keyPath: 'id' });
      connection.createObjectStore('parts');
      connection.createObjectStore('saves', { keyPath: ['owner', 'key'] });
      connection.createObjectStore('listings');
    },
  });
}

/** Every key that starts with this one. */
export function keysUnder(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound([prefix], [prefix, []]);
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

export class Database {
  #connection: Promise<Connection> | undefined;
  #complaint: Localized | undefined;
  #hasAskedToPersist = false;
  readonly #complain: (words: Localized) => void;

  constructor(complain: (words: Localized) => void) {
    this.#complain = complain;
  }

  /** Each kind of failure is reported once, except that every failed save is reported. */
  async attempt<Result>(work: Work<Result>, { isSave = false } = {}): Promise<Result | undefined> {
    try {
      return await this.#connected(work).catch((error: unknown) => {
        if (!DISCONNECTED.has(nameOf(error))) throw error;
        return this.#connected(work);
      });
    } catch (error) {
      const isFull = nameOf(error) === 'QuotaExceededError';
      const words = isFull ? FULL : BLOCKED;
      if (isSave) this.#complain(isFull ? NOT_SAVED_FULL : NOT_SAVED_BLOCKED);
      else if (words !== this.#complaint) this.#complain(words);
      this.#complaint = words;
      return undefined;
    }
  }

  /**
   * Asks the browser not to evict the database. Some browsers put the question to the player, so it
   * waits until there is something that they chose to keep.
   */
  persist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // A refusal changes nothing.
    globalThis.navigator?.storage?.persist?.().catch(() => {});
  }

  async #connected<Result>(work: Work<Result>): Promise<Result> {
    const opening = (this.#connection ??= connect());
    let connection: Connection | undefined;
    try {
      connection = await opening;
      return await work(connection);
    } catch (error) {
      if (this.#connection === opening && (!connection || DISCONNECTED.has(nameOf(error)))) {
        this.#connection = undefined;
        connection?.close();
      }
      throw error;
    }
  }
}

/** Awaits a transaction and its work together, so that a failure of either rejects only once. */
export async function complete<Result>(
  transaction: { readonly done: Promise<void> },
  work: () => Promise<Result>,
): Promise<Result> {
  const [, result] = await Promise.all([transaction.done, work()]);
  return result;
}
