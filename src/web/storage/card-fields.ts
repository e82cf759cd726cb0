// The parts of a library card that are given when a tape is stored.

import type { Branch, TapeCard } from './database.ts';

/** How far a tape goes. */
export type Extent = Pick<TapeCard, 'end' | 'inputs'>;

/** The fields of a card that cannot be derived from its tape. */
export type CardFields = Omit<TapeCard, keyof Extent | 'cart' | 'updated'> & { updated?: number };

/** The `branch` of a tape that leaves another at time `at`. */
export function branchOf({ id, branch }: Pick<TapeCard, 'id' | 'branch'>, at: number): Branch {
  return { of: branch?.of ?? id, at, made: Date.now() };
}
