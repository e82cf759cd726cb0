// Room beyond the program's reach for strings and sets: their constants, and the values in the
// middle of an expression. No snapshot holds it, so a value may not stay there across a pause.

import { MEMORY_BYTES, WORKSPACE_BYTES } from '../../../console/pc/addresses.ts';

/** A little more than a string, so that the slots do not compete for one line of the cache. */
const SLOT_BYTES = 272;

/** Expressions take the slots in turn, and none takes them all. */
export const SLOTS = 256;

export const slotAt = (index: number): number => MEMORY_BYTES + SLOT_BYTES * index;

/** For a value that is used at once. */
export const SPARE_SLOT: number = slotAt(SLOTS);

export const CONSTANTS = { start: slotAt(SLOTS + 1), end: MEMORY_BYTES + WORKSPACE_BYTES } as const;
