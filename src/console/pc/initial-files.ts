// Lays a store over a project's files, so that its disk starts with them. The store keeps only what
// the program changes: the files that it writes, and in the entry `erased` those that it removes.

import type { Store } from '../storage/store.ts';
import { fromBytes } from '../text/cp437.ts';

export const FILE_KEY = 'file:';
export const DIRECTORY_KEY = 'files';
const ERASED_KEY = 'erased';

/** For each name on the disk, what gives that file. Names and contents are byte strings. */
export type InitialFiles = ReadonlyMap<string, () => string>;

export type DiskStore = Pick<Store, 'get' | 'set'>;

const linesOf = (entry: string | undefined): string[] => (entry ? entry.split('\n') : []);

export function withInitialFiles(store: DiskStore, files: InitialFiles): DiskStore {
  if (files.size === 0) return store;
  const readers = new Map(Array.from(files, ([name, read]) => [fromBytes(name), read]));
  const entries = new Map<string, string>();
  const erased = (): string[] => linesOf(store.get(ERASED_KEY));
  const nameIn = (key: string): string =>
    key.startsWith(FILE_KEY) ? key.slice(FILE_KEY.length) : '';

  function initial(name: string): string | undefined {
    const read = readers.get(name);
    if (!read || erased().includes(name)) return undefined;
    if (!entries.has(name)) entries.set(name, fromBytes(read()));
    return entries.get(name);
  }

  function directory(): string {
    const listed = linesOf(store.get(DIRECTORY_KEY));
    const known = new Set([...listed, ...erased()]);
    return [...listed, ...[...readers.keys()].filter((name) => !known.has(name))].join('\n');
  }

  return {
    get: (key) => (key === DIRECTORY_KEY ? directory() : (store.get(key) ?? initial(nameIn(key)))),
    set(key, value) {
      const name = nameIn(key);
      if (value === undefined && readers.has(name) && !erased().includes(name))
        store.set(ERASED_KEY, [...erased(), name].join('\n'));
      store.set(key, value);
    },
  };
}
