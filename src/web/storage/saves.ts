// What cartridges keep between runs: saved games, best times and listings' files. A run cannot
// wait for the database, so it reads a copy that follows this page's writes and other tabs'. A write
// touches only its own key, so that two tabs cannot undo each other's.

import { parseRecord, RECORD_PREFIX } from '../../console/storage/records.ts';
import type { StoreSource } from '../../console/storage/store.ts';
import { coalesced } from './coalesced.ts';
import { complete, type Connection, type Database, keysUnder, type Save } from './database.ts';
import { type Change, isJournal, SaveJournal } from './save-journal.ts';

interface Write extends Change {
  /** It does not replace a newer save or a lower time. */
  readonly isOffer: boolean;
}

const CHANNEL = 'co40.saves';
/** Entries that a game writes unasked, and that no one would miss. */
const SETTINGS = /^(?:settings|field\/\d+)$/;

const idOf = ({ owner, key }: Pick<Save, 'owner' | 'key'>): string => JSON.stringify([owner, key]);
const offered = (change: Change): Write => ({ ...change, isOffer: true });

/** Of two best times the lower is kept; of anything else, the newer. */
function replaces(save: Change, kept: Change): boolean {
  if (!save.key.startsWith(RECORD_PREFIX)) return save.updated >= kept.updated;
  return (parseRecord(save.value) ?? Infinity) < (parseRecord(kept.value) ?? Infinity);
}

function winnerOf(write: Write, kept: Change | undefined): Change {
  return write.isOffer && kept && !replaces(write, kept) ? kept : write;
}

export class Saves {
  readonly #database: Database;
  /** What the database has, for each owner that has been played in this page. */
  readonly #stored = new Map<string, Map<string, Save>>();
  /** The last write of each key, until the database has it. */
  readonly #pending = new Map<string, Write>();
  readonly #failed = new WeakSet<Write>();
  readonly #journal = new SaveJournal();
  #channel: BroadcastChannel | undefined;
  /** The page is hidden, so it may be closed with no further event. */
  #isAway = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** From now on it follows what other tabs store, and loses nothing when this one closes. */
  watch(signal: AbortSignal): void {
    const setAway = (isAway: boolean): void => {
      this.#isAway = isAway;
      this.#journal.write(isAway ? [...this.#pending.values()] : []);
      if (!isAway) void this.#catchUp();
    };
    document.addEventListener('visibilitychange', () => setAway(document.hidden), { signal });
    window.addEventListener('pagehide', () => setAway(true), { signal });
    window.addEventListener('storage', ({ key }) => isJournal(key) && this.#catchUp(), { signal });
    this.#channel = new BroadcastChannel(CHANNEL);
    this.#channel.addEventListener('message', () => void this.#catchUp());
    signal.addEventListener('abort', () => {
      this.#channel?.close();
      this.#channel = undefined;
    });
  }

  /** The source gives each entry as it is at the time of asking. */
  async sourceFor(owner: string): Promise<StoreSource> {
    if (!this.#stored.has(owner)) this.#stored.set(owner, new Map());
    await this.#catchUp();
    return (key) => {
      const kept = this.#stored.get(owner)?.get(key);
      const write = this.#pending.get(idOf({ owner, key }));
      return (write ? winnerOf(write, kept) : kept)?.value;
    };
  }

  /** With those that could not be stored. */
  async all(): Promise<Save[]> {
    await Promise.all([this.#flush(), this.#catchUp()]);
    const stored = await this.#database.attempt((connection) => connection.getAll('saves'));
    const saves = new Map(stored?.map((save) => [idOf(save), save]));
    for (const [id, write] of this.#pending) {
      const { owner, key, value, updated } = winnerOf(write, saves.get(id));
      if (value === undefined) saves.delete(id);
      else saves.set(id, { owner, key, value, updated });
    }
    return [...saves.values()];
  }

  /** A live run's own write. It resolves once this write, or a later one to its key, has been tried. */
  write(owner: string, key: string, value: string | undefined): Promise<void> {
    if (value !== undefined && !SETTINGS.test(key)) this.#database.persist();
    return this.#queue({ owner, key, value, updated: Date.now(), isOffer: false });
  }

  /** A live run's best time. */
  writeRecord(owner: string, key: string, time: number): Promise<void> {
    return this.#queue(offered({ owner, key, value: String(time), updated: Date.now() }));
  }

  /** Stores an imported save, unless a newer save or a lower time is there. */
  offer(save: Save): Promise<boolean> {
    this.#database.persist();
    return this.#store([offered(save)]);
  }

  #queue(write: Write): Promise<void> {
    const id = idOf(write);
    const earlier = this.#pending.get(id);
    const isOffer = write.isOffer && (earlier?.isOffer ?? true);
    this.#pending.set(id, { ...winnerOf(write, earlier), isOffer });
    if (this.#isAway) void this.#updateJournal();
    return this.#flush();
  }

  readonly #updateJournal = coalesced(async () => {
    if (this.#isAway) this.#journal.write([...this.#pending.values()]);
  });

  /**
   * Failed writes are retried after one succeeds, in their own transaction so that they block no
   * other.
   */
  readonly #flush = coalesced(async () => {
    const writes = [...this.#pending.values()];
    const fresh = writes.filter((write) => !this.#failed.has(write));
    const failed = writes.filter((write) => this.#failed.has(write));
    if (fresh.length === 0) return;
    if (await this.#store(fresh, true)) await this.#store(failed);
    else for (const write of fresh) this.#failed.add(write);
    await this.#updateJournal();
  });

  /** Takes in what other pages have stored, or left in their journals. */
  readonly #catchUp = coalesced(async () => {
    await this.#journal.recover((changes) => this.#store(changes.map(offered)));
    for (const owner of this.#stored.keys()) {
      const saves = await this.#database.attempt((connection) =>
        connection.getAll('saves', keysUnder(owner)),
      );
      // A damaged record would put on a tape what no reader accepts.
      const whole = saves?.filter(({ value }) => typeof value === 'string');
      if (whole) this.#stored.set(owner, new Map(whole.map((save) => [save.key, save])));
    }
  });

  /** Stores them in one transaction, and returns whether it could. */
  async #store(writes: readonly Write[], isSave = false): Promise<boolean> {
    if (writes.length === 0) return true;
    const outcomes = await this.#database.attempt((connection) => apply(connection, writes), {
      isSave,
    });
    if (!outcomes) return false;
    for (const [index, write] of writes.entries()) {
      const [save, entries] = [outcomes[index], this.#stored.get(write.owner)];
      if (save) entries?.set(write.key, save);
      else entries?.delete(write.key);
      if (this.#pending.get(idOf(write)) === write) this.#pending.delete(idOf(write));
    }
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
    this.#channel?.postMessage('changed');
    return true;
  }
}

/** Returns the save that each write's key holds afterwards. */
function apply(connection: Connection, writes: readonly Write[]): Promise<(Save | undefined)[]> {
  const transaction = connection.transaction('saves', 'readwrite');
  const { store } = transaction;
  const applyOne = async (write: Write): Promise<Save | undefined> => {
    const { owner, key, value, updated } = write;
    const kept = write.isOffer ? await store.get([owner, key]) : undefined;
    if (winnerOf(write, kept) === kept) return kept;
    const save = value === undefined ? undefined : { owner, key, value, updated };
    await (save ? store.put(save) : store.delete([owner, key]));
    return save;
  };
  return complete(transaction, () => Promise.all(writes.map(applyOne)));
}
