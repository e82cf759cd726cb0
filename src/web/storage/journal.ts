// A page that closes cannot wait for the database. So each write first goes to localStorage, which
// is synchronous. It stays there until the database has it, or another page recovers it.

/** Returns `undefined` if `work` throws. */
export function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** If localStorage is blocked or full there is no journal, and only the database is used. */
export class Journal<Note> {
  readonly #prefix: string;
  readonly #own = new Set<string>();
  #recovered: Promise<void> = Promise.resolve();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** Replaces the note of that name. No other page may use the name. */
  write(name: string, note: Note): void {
    const key = this.#prefix + name;
    this.#own.add(key);
    tolerantly(() => localStorage.setItem(key, JSON.stringify(note)));
  }

  clear(name: string): void {
    const key = this.#prefix + name;
    if (this.#own.delete(key)) tolerantly(() => localStorage.removeItem(key));
  }

  /**
   * Passes `settle` each note that another page left, which may be damaged, and deletes the note if
   * it returns true. If it throws, the notes are kept for the next time.
   */
  recover(settle: (note: Note) => Promise<boolean>): Promise<void> {
    this.#recovered = this.#recovered.then(() => this.#settleAll(settle)).catch(() => {});
    return this.#recovered;
  }

  async #settleAll(settle: (note: Note) => Promise<boolean>): Promise<void> {
    for (const [key, text] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(this.#prefix) || this.#own.has(key)) continue;
      const note = tolerantly(() => JSON.parse(text) as Note);
      if (note && !(await settle(note))) continue;
      // Its page may still be open, and have noted more meanwhile.
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    }
  }
}
