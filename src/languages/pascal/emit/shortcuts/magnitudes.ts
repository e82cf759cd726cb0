// How large and how small a real expression can be, which shows the checks that it cannot fail.

import { MAX_REAL, MIN_REAL } from '../../runtime/reals.ts';
import { numberIn } from '../../typed/build.ts';
import type { Expression } from '../../typed/tree.ts';
import { REAL } from '../../typed/types.ts';
import { isLibrary } from './shortcut.ts';

/** Bounds on an absolute value that is not zero. */
interface Magnitudes {
  readonly least: number;
  readonly most: number;
}

const ANY: Magnitudes = { least: 0, most: Infinity };
const ANY_REAL: Magnitudes = { least: MIN_REAL, most: MAX_REAL };
const ANY_INTEGER: Magnitudes = { least: 1, most: 2 ** 32 };

/** Two numbers of 40 bits that differ do so by more than this share of the larger. */
const CLOSEST = 2 ** -42;

/** Deeper operands count as any Real, which keeps the work linear. */
const MAX_DEPTH = 3;

function ofOperand(node: Expression, depth: number): Magnitudes {
  if (node.type.kind !== 'ordinal' && node.type !== REAL) return ANY;
  const known = Math.abs(numberIn(node) ?? 0);
  if (known > 0) return { least: known, most: known };
  if (node.type !== REAL) return ANY_INTEGER;
  if (depth === MAX_DEPTH || !isLibrary(node, 'toReal')) return ANY_REAL;
  // Rounding moves a number by far less than this.
  const { least, most } = magnitudesOf(node.operands[0], depth + 1);
  return { least: Math.max(least / 2, MIN_REAL), most: Math.min(most * 2, MAX_REAL) };
}

/** For the result of an operation, before it is rounded. */
export function magnitudesOf(exact: Expression, depth = 0): Magnitudes {
  if (exact.kind !== 'operation') return ANY;
  const [a, b] = exact.operands.map((operand) => ofOperand(operand, depth));
  if (a === ANY || b === ANY) return ANY;
  if (exact.operator === '*') return { least: a.least * b.least, most: a.most * b.most };
  if (exact.operator === '/') return { least: a.least / b.most, most: a.most / b.least };
  const cancelled = Math.max(a.least, b.least) * CLOSEST;
  return { least: Math.min(a.least, b.least, cancelled), most: a.most + b.most };
}

function isPowerOfTwo(node: Expression): boolean {
  const known = numberIn(node) ?? 0;
  return known === (known | 0) && known > 0 && (known & (known - 1)) === 0;
}

/** Whether it only moves the point of a number that has 40 bits at most. */
export function needsNoRounding(exact: Expression): boolean {
  if (exact.kind !== 'operation' || magnitudesOf(exact) === ANY) return false;
  if (exact.operator === '*') return exact.operands.some(isPowerOfTwo);
  return exact.operator === '/' && isPowerOfTwo(exact.operands[1]);
}
