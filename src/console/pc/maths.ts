// The functions whose last bits JavaScript leaves to the engine. These are stdlib's, which use only
// the operations that IEEE 754 defines exactly, so a tape replays alike everywhere.

import exponential from '@stdlib/math-base-special-exp';

export { default as atan } from '@stdlib/math-base-special-atan';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as ln } from '@stdlib/math-base-special-ln';
export { default as pow } from '@stdlib/math-base-special-pow';
export { default as sin } from '@stdlib/math-base-special-sin';

/** `Exp(1)` is how a listing spells e, which the library misses by one bit. */
export const exp = (x: number): number => (x === 1 ? Math.E : exponential(x));
