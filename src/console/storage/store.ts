// The values that a cartridge keeps between runs. A tape records only the entries that its run
// read: the first value in its header, and each later change from outside as an event.

import type { MachineEvents } from '../events.ts';

export type StoreSource = (key: string) => string | undefined;

/** How a live run keeps a store up to date with the player's storage. @internal */
export interface StoreWatcher {
  /** The program is about to read an entry again. `value` is what it last saw. */
  refresh(key: string, value: string | undefined): void;
  /** The program has just read an entry for the first time, or written it. */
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
  /**
   * The entries that the run read from `source`, in order.
   * @internal
   */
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

  /** Whether the run has read or written an entry. @internal */
  hasUsed(key: string): boolean {
    return this.#entries.has(key);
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

  /**
   * The machine calls this when the tape says that an entry was changed from outside.
   * @internal
   */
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
