// The files that a project puts on its program's disk. They never change: the store keeps what the
// program writes over them, and in the entry `erased` the names that it removes.

import type { Store } from '../storage/store.ts';
import { fromBytes } from '../text/cp437.ts';

const ERASED_KEY = 'erased';

/**
 * These entries never have a value. Asking for one leaves a trace in the store, which snapshots
 * keep, and from which a host learns what a tape must carry.
 */
const USE_KEYS = { read: 'read:', seen: 'seen:' };

/** A run has `read` a file, or only `seen` its name and size. */
export type Use = keyof typeof USE_KEYS;

export interface InitialFile {
  /** Its name in the project. */
  readonly path: string;
  size(): number;
  /** Gives nothing for a file of which a tape has only the name and the size. */
  read(): string | undefined;
}

/** By their names on the disk. Names and contents are byte strings. */
export type InitialFiles = ReadonlyMap<string, InitialFile>;

export type DiskStore = Pick<Store, 'get' | 'set'>;

export function noteUse(store: DiskStore, use: Use, path: string): void {
  store.get(USE_KEYS[use] + path);
}

export function useOf(store: Store, path: string): Use | undefined {
  return (['read', 'seen'] as const).find((use) => store.hasUsed(USE_KEYS[use] + path));
}

export class InitialDisk {
  /** Its files, and its folders with their closing `\`, in an order that holds for any part of them. */
  readonly names: readonly string[];
  readonly #store: DiskStore;
  readonly #files: InitialFiles;
  /** For each name, the file that shows it to exist: itself, or the first one inside. */
  readonly #witnesses = new Map<string, InitialFile>();

  constructor(store: DiskStore, files: InitialFiles) {
    this.#store = store;
    this.#files = files;
    for (const [name, file] of [...files].sort(([a], [b]) => (a < b ? 1 : -1))) {
      for (const { index } of name.matchAll(/\\/g))
        this.#witnesses.set(name.slice(0, index + 1), file);
      this.#witnesses.set(name, file);
    }
    this.names = [...this.#witnesses.keys()].sort();
  }

  includes(name: string): boolean {
    return this.#witnesses.has(name);
  }

  isErased(name: string): boolean {
    return this.#erased().includes(fromBytes(name));
  }

  /** Whether the file or the folder is there. The run has then seen it. */
  see(name: string): boolean {
    const witness = this.#witnesses.get(name);
    if (witness) noteUse(this.#store, 'seen', witness.path);
    return witness !== undefined && !this.isErased(name);
  }

  sizeOf(name: string): number | undefined {
    return this.see(name) ? this.#files.get(name)?.size() : undefined;
  }

  read(name: string): string | undefined {
    const file = this.see(name) ? this.#files.get(name) : undefined;
    if (file) noteUse(this.#store, 'read', file.path);
    return file?.read();
  }

  erase(name: string): void {
    if (this.includes(name) && !this.isErased(name))
      this.#store.set(ERASED_KEY, [...this.#erased(), fromBytes(name)].join('\n'));
  }

  #erased(): string[] {
    return this.#store.get(ERASED_KEY)?.split('\n') ?? [];
  }
}
