// BASIC's operators and conversions, for running code and for folding constants.

import { pow } from '../../../console/pc/maths.ts';
import { type ErrorName, fail } from './errors.ts';
import { MBF_MAX } from './mbf.ts';
import { type Dialect, DOUBLE, INTEGER, LONG, type Scalar, type Type } from './types.ts';

type Unary = (a: number) => number;
type Binary = (a: number, b: number) => number;

export type Comparison = 'equal' | 'unequal' | 'less' | 'greater' | 'atMost' | 'atLeast';

export type Arithmetic = Record<'negate' | 'not' | 'round' | 'guard', Unary> &
  Record<'integer' | 'long' | 'word' | 'single' | 'double', Unary> &
  Record<'add' | 'subtract' | 'multiply' | 'divide' | 'power' | 'quotient' | 'remainder', Binary> &
  Record<'sum' | 'difference', Binary> &
  Record<'and' | 'or' | 'xor' | 'eqv' | 'imp', Binary> &
  Record<Comparison, (a: Scalar, b: Scalar) => number> & {
    join: (a: string, b: string) => string;
  };

export const LONGEST_STRING: Readonly<Record<Dialect, number>> = { gwbasic: 255, qbasic: 32_767 };

export const LARGEST_SINGLE: Readonly<Record<Dialect, number>> = {
  gwbasic: MBF_MAX,
  qbasic: (2 ** 24 - 1) * 2 ** 104,
};

const roundAway = (x: number): number => (x < 0 ? -Math.round(-x) : Math.round(x));

function roundToEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

const EXPONENT_MASK = 0x7ff00000;

const bits = new DataView(new ArrayBuffer(8));

/** GW-BASIC rounds a product from three more bits, so a little over a half is a tie. */
function withGuardBits(x: number): number {
  if (Math.fround(x) === x) return x;
  bits.setFloat64(0, x);
  bits.setInt32(4, bits.getInt32(4) & (-1 << 26));
  return bits.getFloat64(0);
}

/**
 * GW-BASIC's sum of two singles, ready to be rounded. Where the signs differ, a remainder between a
 * half and three quarters of the larger one's last bit loses that half, if the bit is 0. This
 * rule is fitted to PC-BASIC's results.
 */
function sum(a: number, b: number): number {
  const exact = a + b;
  if (a * b >= 0 || Math.fround(exact) === exact) return exact;
  bits.setFloat64(0, Math.max(Math.abs(a), Math.abs(b)));
  bits.setInt32(0, bits.getInt32(0) & EXPONENT_MASK);
  bits.setInt32(4, 0);
  const lastBit = bits.getFloat64(0) / 2 ** 23;
  const rest = (Math.abs(exact) / lastBit) % 2;
  const isCut =
    rest > 0.5 && rest < 0.75 && rest !== 0.625 && Math.min(Math.abs(a), Math.abs(b)) > lastBit;
  return isCut ? exact - (Math.sign(exact) * lastBit) / 2 : exact;
}

const truth = (isTrue: boolean): number => (isTrue ? -1 : 0);

/** `warn` is for the errors that GW-BASIC may survive. If it returns, the largest number is used. */
export function arithmeticOf(
  dialect: Dialect,
  warn: (error: ErrorName) => void = fail,
): Arithmetic {
  const largestSingle = LARGEST_SINGLE[dialect];
  const largestDouble = dialect === 'gwbasic' ? MBF_MAX : Number.MAX_VALUE;
  const longestString = LONGEST_STRING[dialect];
  function largest(error: ErrorName, sign: number): number {
    warn(error);
    return sign < 0 ? -MBF_MAX : MBF_MAX;
  }
  return {
    round: dialect === 'gwbasic' ? roundAway : roundToEven,
    integer: (x) => (x >= -0x8000 && x <= 0x7fff ? x | 0 : fail('overflow')),
    long: (x) => (x >= -0x80000000 && x <= 0x7fffffff ? x | 0 : fail('overflow')),
    word: (x) => (x >= -0x8000 && x <= 0xffff ? x & 0xffff : fail('overflow')),
    single: (x) =>
      Math.abs(Math.fround(x)) <= largestSingle ? Math.fround(x) : largest('overflow', x),
    double: (x) => (Math.abs(x) <= largestDouble ? x : largest('overflow', x)),
    guard: withGuardBits,
    sum,
    difference: (a, b) => sum(a, -b),
    negate: (a) => 0 - a,
    add: (a, b) => a + b,
    subtract: (a, b) => a - b,
    multiply: (a, b) => a * b,
    divide: (a, b) => (b === 0 ? largest('divisionByZero', a) : a / b),
    quotient: (a, b) => (b === 0 ? fail('divisionByZero') : Math.trunc(a / b)),
    remainder: (a, b) => (b === 0 ? fail('divisionByZero') : (a % b) | 0),
    power(a, b) {
      if (a === 0 && b < 0) return largest('divisionByZero', 1);
      return a < 0 && !Number.isInteger(b) ? fail('illegalCall') : pow(a, b);
    },
    not: (a) => ~a,
    and: (a, b) => a & b,
    or: (a, b) => a | b,
    xor: (a, b) => a ^ b,
    eqv: (a, b) => ~(a ^ b),
    imp: (a, b) => ~a | b,
    equal: (a, b) => truth(a === b),
    unequal: (a, b) => truth(a !== b),
    less: (a, b) => truth(a < b),
    greater: (a, b) => truth(a > b),
    atMost: (a, b) => truth(a <= b),
    atLeast: (a, b) => truth(a >= b),
    join: (a, b) =>
      a.length + b.length <= longestString
        ? a + b
        : fail(dialect === 'gwbasic' ? 'stringTooLong' : 'outOfStringSpace'),
  };
}

/** A number as a variable of this type would hold it. */
export function narrowed(arithmetic: Arithmetic, value: number, type: Type): number {
  if (type === INTEGER) return arithmetic.integer(arithmetic.round(value));
  if (type === LONG) return arithmetic.long(arithmetic.round(value));
  return type === DOUBLE ? arithmetic.double(value) : arithmetic.single(value);
}
