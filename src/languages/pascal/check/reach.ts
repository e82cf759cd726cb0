// Which routines a program can reach. A unit often holds more than its program uses, and what CO40
// does not support is no obstacle in a routine that nothing calls.

import type { Unsupported } from '../faults.ts';
import type { Routine } from '../typed/tree.ts';

export class Reach {
  /** The routines that each one names. Those that are missing name none. */
  readonly #named = new Map<Routine, Set<Routine>>();
  /** Those that run only if something names them: not methods, nor the start of a unit. */
  readonly #optional = new Set<Routine>();
  readonly #refusals = new Map<Routine, Unsupported>();

  declare(routine: Routine): void {
    this.#optional.add(routine);
  }

  name(from: Routine, routine: Routine): void {
    this.#named.set(from, (this.#named.get(from) ?? new Set<Routine>()).add(routine));
  }

  /** Throws the refusal, now or in `check`, unless the routine turns out to be unused. */
  refuse(routine: Routine, refusal: Unsupported): void {
    if (!this.#optional.has(routine)) throw refusal;
    this.#refusals.set(routine, refusal);
  }

  /** With `usesAll`, as for a unit that is checked alone, every routine counts. */
  check(usesAll: boolean): void {
    const reached = new Set([...this.#named.keys()].filter((each) => !this.#optional.has(each)));
    for (const from of reached) for (const to of this.#named.get(from) ?? []) reached.add(to);
    for (const [routine, refusal] of this.#refusals) {
      if (usesAll || reached.has(routine)) throw refusal;
    }
  }
}
