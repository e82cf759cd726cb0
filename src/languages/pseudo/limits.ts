// What a listing may use. Each is counted, so a run fails at the same step on every host.

export const MAX_NAME = 64;
export const MAX_CALL_DEPTH = 10_000;
export const MAX_TEXT = 65_536;
/** A variable, an item of an array and a character of a text each take one cell. */
export const MAX_CELLS = 2_000_000;
