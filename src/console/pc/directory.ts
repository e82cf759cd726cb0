// The names on the disk. The store's entry `files` lists those that the program made, one a line.
// A name is a whole path such as `DATA\LEVEL.DAT`, and a folder's ends with `\`.

import { fromBytes, toBytes } from '../text/cp437.ts';
import type { DiskStore, InitialDisk } from './initial-files.ts';

export const DIRECTORY_KEY = 'files';
export const MAX_FILE_NAMES = 1000;

export class Directory {
  readonly #store: DiskStore;
  readonly #initial: InitialDisk;
  /** The entry as last read, so that it is not parsed for each use. */
  #listed: { readonly entry?: string; readonly names: readonly string[] } = { names: [] };

  constructor(store: DiskStore, initial: InitialDisk) {
    this.#store = store;
    this.#initial = initial;
  }

  /**
   * Every name that may be there: `has` tells. An erased one keeps its place or leaves a blank, so
   * that a search in progress misses nothing.
   */
  places(): readonly string[] {
    const [initial, made] = [this.#initial, this.#made()];
    if (initial.names.length === 0) return made;
    return [...initial.names, ...made.map((name) => (initial.includes(name) ? '' : name))];
  }

  has(name: string): boolean {
    return name !== '' && (this.#initial.see(name) || this.#made().includes(name));
  }

  /** Adds a name or removes it. Fails if the directory is full. */
  list(name: string, exists: boolean): boolean {
    if (!exists) this.#initial.erase(name);
    if (this.#made().includes(name) === exists) return true;
    const names = [...this.#made()];
    const slot = [...names, ''].indexOf(exists ? '' : name);
    if (slot === MAX_FILE_NAMES) return false;
    names[slot] = exists ? name : '';
    const entry = fromBytes(names.join('\n')).replace(/(?<!\n)\n+$/, '');
    this.#store.set(DIRECTORY_KEY, entry || undefined);
    return true;
  }

  #made(): readonly string[] {
    const entry = this.#store.get(DIRECTORY_KEY);
    if (entry !== this.#listed.entry)
      this.#listed = { entry, names: entry ? toBytes(entry).split('\n', MAX_FILE_NAMES) : [] };
    return this.#listed.names;
  }
}
