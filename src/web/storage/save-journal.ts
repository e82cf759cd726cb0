// A page that closes cannot wait for the database. It leaves the saves that are still on their way
// in localStorage, which answers at once, for the next page to store.

import { isSave } from './damage.ts';
import { newId, type Save } from './database.ts';
import { tolerantly } from './journal.ts';

/** A save, or with no value its removal. */
export type Change = Omit<Save, 'value'> & { readonly value?: string };

const PREFIX = 'co40.unsaved.';

export const isJournal = (name: string | null): boolean => name?.startsWith(PREFIX) ?? false;

const isChange = (record: unknown): record is Change => isSave({ value: '', ...Object(record) });

/** If localStorage is blocked or full there is no journal, and only the database is used. */
export class SaveJournal {
  readonly #name = PREFIX + newId();

  write(changes: readonly Change[]): void {
    tolerantly(() => {
      // If the new text does not fit, an outdated one must not stay.
      localStorage.removeItem(this.#name);
      if (changes.length > 0) localStorage.setItem(this.#name, JSON.stringify(changes));
    });
  }

  /** Passes `store` the changes that other pages left, and deletes them once it succeeds. */
  async recover(store: (changes: Change[]) => Promise<unknown>): Promise<void> {
    for (const [name, text] of tolerantly(() => Object.entries<string>(localStorage)) ?? []) {
      if (!isJournal(name) || name === this.#name) continue;
      const changes: unknown = tolerantly(() => JSON.parse(text));
      if (Array.isArray(changes) && !(await store(changes.filter(isChange)))) continue;
      if (localStorage.getItem(name) === text) localStorage.removeItem(name);
    }
  }
}
