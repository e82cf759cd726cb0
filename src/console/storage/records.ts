// Best times. They are entries of the store, but of two values a host keeps the lower.

import type { Store } from './store.ts';

export const RECORD_PREFIX = 'best/';

export interface Attempt {
  /**
   * False once the player has rewound, taken over or slowed the run since the attempt began.
   * @internal
   */
  readonly fair: boolean;
  /** Submits a time, and returns whether it is a new record. An unfair attempt sets none. */
  submit(name: string, time: number): boolean;
}

/**
 * The progress of a timed game. A host uses it to detect that the same board is being played again.
 */
export interface Position {
  /** One line that names the board, the same in every run. */
  readonly board: string;
  /** The game's own time at its last move, or at which it was saved. */
  readonly time: number;
  /** Whether the game may still set a best time. */
  readonly counts: boolean;
  /** It comes from a saved game, and not from a move. */
  readonly isLoaded?: boolean;
}

export function parseRecord(entry: string | undefined): number | undefined {
  return entry !== undefined && /^\d{1,15}$/.test(entry) ? Number(entry) : undefined;
}

export class Records {
  /** A game sets it after each move, and on loading. @internal */
  position: Position | undefined;
  /** A game that could set a record has begun. @internal */
  hasBegun = false;
  #assists = 0;
  readonly #store: Store;

  /** @internal */
  constructor(store: Store) {
    this.#store = store;
  }

  /** The run has been rewound, taken over or slowed, at any time so far. @internal */
  get hadHelp(): boolean {
    return this.#assists > 0;
  }

  best(name: string): number | undefined {
    return parseRecord(this.#store.get(RECORD_PREFIX + name));
  }

  /** Call it as each game begins. */
  begin(): Attempt {
    this.hasBegun = true;
    this.position = undefined;
    const assistsBefore = this.#assists;
    const isFair = (): boolean => this.#assists === assistsBefore;
    return {
      get fair() {
        return isFair();
      },
      submit: (name, time) => isFair() && this.#saveIfBest(name, Math.round(time)),
    };
  }

  /**
   * The machine calls this at each `assist` event on the tape.
   * @internal
   */
  noteAssist(): void {
    this.#assists++;
  }

  /** A listing sets no best times, so all that changes is the number of assists. @internal */
  snapshot(): number {
    return this.#assists;
  }

  /** @internal */
  restore(assists: number): void {
    this.#assists = assists;
  }

  #saveIfBest(name: string, time: number): boolean {
    if (time >= (this.best(name) ?? Infinity)) return false;
    this.#store.setRecord(RECORD_PREFIX + name, time);
    return true;
  }
}
