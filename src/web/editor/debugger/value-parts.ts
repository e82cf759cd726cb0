// Reads a value's parts: how they are named, and whether they fit cells or a grid.

import type { DebugValue, NamedValue, Parts } from '../../../console/debugging.ts';
import { printable } from '../../../console/text/locale.ts';

/** An array that has no more cells than this starts unfolded. */
const SMALL = 100;

export const isSimple = ({ parts }: DebugValue): boolean => !parts;

/** `[3]`, and BASIC's `(3)`, `(3` and `, 3)`, as 3. */
export const indexIn = (name: string): string =>
  printable(name.replace(/^(?:[[(]|, )|[\])]$/g, ''));

export function firstOf(parts: Parts, most: number): NamedValue[] {
  return Array.from({ length: Math.min(parts.count, most) }, (_, index) => parts.at(index));
}

/** The rows of an array whose items are arrays of simple values, or else undefined. */
export function gridOf(items: readonly NamedValue[], most: number): NamedValue[][] | undefined {
  const rows = items.map(({ value: { parts } }) =>
    parts?.isArray ? firstOf(parts, most) : undefined,
  );
  return rows.every((row) => row?.every(({ value }) => isSimple(value)))
    ? (rows as NamedValue[][])
    : undefined;
}

export function isSmallArray(whole: Parts): boolean {
  const { isArray, count } = whole;
  if (!isArray || count === 0 || count > SMALL) return false;
  const { parts } = whole.at(0).value;
  return (
    !parts ||
    (parts.isArray &&
      parts.count > 0 &&
      count * parts.count <= SMALL &&
      isSimple(parts.at(0).value))
  );
}

/** BASIC names a whole array `T()`, and an item of it `T(1)`. */
export const joined = (whole: string, part: string): string => whole.replace(/\(\)$/, '') + part;
