// A page that closes cannot wait for the database. What is on its way there goes first to
// localStorage, which answers at once, and stays until it has arrived or another page takes it in.

/** Gives `undefined` in place of any fault. */
export function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Where localStorage is blocked or full there is no journal, and the database has the last word. */
export class Journal<Note> {
  readonly #prefix: string;
  readonly #own = new Set<string>();
  #recovered: Promise<void> = Promise.resolve();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** It takes the place of the note of that name, which no other page may use. */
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
   * Hands over each note that another page left, which may be damaged, and forgets it once `settle`
   * says that it may. If `settle` throws, the notes wait for the next time.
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
