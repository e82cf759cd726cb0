// A cartridge's own memory between runs. A tape keeps the entries that its run read and no others:
// in its header as they were first found, and as an event if one was changed from outside later.

import type { MachineEvents } from '../events.ts';

export type StoreSource = (key: string) => string | undefined;

/** How a live run keeps a store up to date with the player's storage. @internal */
export interface StoreWatcher {
  /** The program is about to read again an entry that it knows as `value`. */
  refresh(key: string, value: string | undefined): void;
  /** The program has just found or written an entry. */
  settle(key: string): void;
}

interface StoreState {
  readonly entries: ReadonlyMap<string, string | undefined>;
  readonly found: ReadonlyMap<string, string>;
}

export class Store {
  /**
   * Where an entry comes from the first time: a tape's header, or a live host's storage.
   * @internal
   */
  source: StoreSource;
  /** @internal */
  watcher: StoreWatcher | undefined;
  /** What the run found there, in the order it asked. @internal */
  found = new Map<string, string>();
  #entries = new Map<string, string | undefined>();
  readonly #events: MachineEvents;

  /** @internal */
  constructor(entries: Readonly<Record<string, string>>, events: MachineEvents) {
    this.source = (key) => (Object.hasOwn(entries, key) ? entries[key] : undefined);
    this.#events = events;
  }

  get(key: string): string | undefined {
    if (this.#entries.has(key)) {
      this.watcher?.refresh(key, this.#entries.get(key));
    } else {
      const value = this.source(key);
      this.#entries.set(key, value);
      if (value !== undefined) this.found.set(key, value);
      this.watcher?.settle(key);
    }
    return this.#entries.get(key);
  }

  /** Writes an entry; `undefined` removes it. */
  set(key: string, value: string | undefined): void {
    this.#entries.set(key, value);
    this.#events.emit('store', { key, value });
    this.watcher?.settle(key);
  }

  /** For `Records`: writes a time, which a host keeps only if it has no lower one. @internal */
  setRecord(key: string, time: number): void {
    this.#entries.set(key, String(time));
    this.#events.emit('record', { key, value: time });
    this.watcher?.settle(key);
  }

  /** For the machine: the tape says that an entry was changed from outside. @internal */
  replace(key: string, value: string | undefined): void {
    this.#entries.set(key, value);
  }

  /** @internal */
  snapshot(): StoreState {
    return { entries: new Map(this.#entries), found: new Map(this.found) };
  }

  /** @internal */
  restore({ entries, found }: StoreState): void {
    this.#entries = new Map(entries);
    this.found = new Map(found);
  }
}
