// Real numbers. They are doubles here, rounded to the 40 bits of Turbo Pascal's own Real.

import { atan, cos, exp, ln, sin } from '../../../console/pc/maths.ts';
import { ERRORS, raise } from './errors.ts';

export const MAX_REAL: number = 2 ** 127 * (1 - 2 ** -40);

export const MIN_REAL: number = 2 ** -128;

export const SPLITTER: number = 2 ** 13 + 1;

/** Veltkamp's splitting, which drops the 13 bits that a double has more. */
export function roundToReal(value: number): number {
  if (value < MIN_REAL && value > -MIN_REAL) return 0;
  const spread = value * SPLITTER;
  return spread - (spread - value);
}

/** Halves go away from zero. */
export function roundAway(value: number): number {
  return value < 0 ? -Math.round(-value) : Math.round(value);
}

/** The 8087 sends halves to the even neighbour. */
function nearestEven(value: number): number {
  const above = Math.round(value);
  return above - value === 0.5 && above % 2 !== 0 ? above - 1 : above;
}

function bounded(value: number, limit: number, line: number): number {
  if (value <= limit && value >= -limit) return value;
  return raise(Number.isNaN(value) ? ERRORS.badRealOperation : ERRORS.realOverflow, line);
}

function toLongInt(whole: number, line: number): number {
  return whole === (whole | 0) ? whole | 0 : raise(ERRORS.badRealOperation, line);
}

export const reals = {
  toReal: (value: number, line: number): number => roundToReal(bounded(value, MAX_REAL, line)),
  toSingle: (value: number, line: number): number => bounded(Math.fround(value), 2 ** 128, line),
  toDouble: (value: number, line: number): number => bounded(value, Number.MAX_VALUE, line),
  toComp: (value: number, line: number): number => bounded(roundAway(value), 2 ** 63, line),
  round: (value: number, line: number): number => toLongInt(roundAway(value), line),
  roundToEven: (value: number, line: number): number => toLongInt(nearestEven(value), line),
  trunc: (value: number, line: number): number => toLongInt(Math.trunc(value), line),
  sqrt: Math.sqrt,
  sin,
  cos,
  arcTan: atan,
  exp,
  ln: (value: number): number => (value > 0 ? ln(value) : NaN),
  int: Math.trunc,
  frac: (value: number): number => value - Math.trunc(value),
};
