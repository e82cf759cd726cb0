// The cost of each operation, in units of about a nanosecond. Emitted code subtracts costs from its
// fuel, and yields to the host when that runs out. No clock is read, so it yields at the same
// places on every host.

import { numberIn } from '../typed/build.ts';
import type { Expression, LibraryName } from '../typed/tree.ts';

/** The work between two yields. */
export const FUEL = 2_400_000;

/** A `for` loop that cannot cost more than this runs without yielding. */
export const MAX_PREPAID = 3 * FUEL;

/** A routine that may cost more than this must be able to pause. */
export const MAX_PLAIN_COST = 4000;

/** With the limit above, this also bounds how deep plain calls go on the host's stack. */
export const CALL_COST = 20;

const LEAST_COST = 4;

/** The library's slower routines, by a pattern of their names. */
const COSTS: readonly (readonly [RegExp, number])[] = [
  [/^graph(?:InitGraph|CloseGraph|SetGraphMode|RestoreCrtMode|FloodFill)$/, 200_000],
  [/^graph(?:Clear\w+|Sector|PieSlice|FillEllipse|\w+Poly|\w+Image)$/, 30_000],
  [/^graph(?:Bar\w*|Circle|Arc|Ellipse|OutText\w*)$/, 3000],
  [/^graph(?:Line\w*|Rectangle|Set\w*Palette|SetBkColor)$/, 500],
  [/^graph/, 40],
  [/^(?:close|flush|reset|rewrite|append|findFirst|findNext|truncate|\w+File)$/, 800_000],
  [/^(?:clrScr|textMode|insLine|delLine|interrupt|str[A-Z]\w+|\w+Avail|\w+Mem|allocate)$/, 3000],
  [/^x86Repeat/, 8000],
  [/^(?:write|hold|format\w+|\w+Records|(?:load|store)Set)$/, 500],
  [/^(?:move|fillChar|pushCopy|read[A-Z]\w+|skipLine|\w+String|\w+Bytes|\w+Zero)$/, 50],
];

/** These make a text as long as their second operand, which is then most often written. */
const MAKE_TEXT = new Set<LibraryName>([
  'padded',
  'formatReal',
  'formatExtended',
  'loadBytes',
  'loadUntilZero',
]);

export function baseCost(name: LibraryName): number {
  return COSTS.find(([pattern]) => pattern.test(name))?.[1] ?? LEAST_COST;
}

/** A width or a length that is not known may be that of a whole segment. */
export function lengthCost(name: LibraryName, operands: readonly Expression[]): number {
  const length = MAKE_TEXT.has(name) ? operands[1] : undefined;
  return length ? LEAST_COST * Math.max(numberIn(length) ?? 0x8000, 0) : 0;
}
