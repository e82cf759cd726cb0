// A browser profile's storage in memory, and the pages that open it.

import 'fake-indexeddb/auto';
import { expect, onTestFinished, vi } from 'vitest';
import { Database } from '../../src/web/storage/database.ts';
import { Library } from '../../src/web/storage/library.ts';
import { Listings } from '../../src/web/storage/listings.ts';
import { Saves } from '../../src/web/storage/saves.ts';

/** As in a browser, its entries are its only enumerable properties. */
class MemoryStorage {
  getItem(key: string) {
    return Object.hasOwn(this, key) ? (Reflect.get(this, key) as string) : null;
  }

  setItem(key: string, value: string) {
    Reflect.set(this, key, value);
  }

  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

/** What one more page of the present profile has. */
export function openStores() {
  const database = new Database((words) => expect.unreachable(words.en));
  return {
    database,
    library: new Library(database),
    saves: new Saves(database),
    listings: new Listings(database),
    /** As when its tab is closed: from now on, nothing that it asks of the database is done. */
    cutOff: () => void (database.attempt = () => new Promise(() => {})),
  };
}

export type TestStores = ReturnType<typeof openStores>;

/** Starts an empty profile, and opens a page of it. */
export function freshStores() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new MemoryStorage());
  onTestFinished(() => void vi.unstubAllGlobals());
  return openStores();
}
