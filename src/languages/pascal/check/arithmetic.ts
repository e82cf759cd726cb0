// Arithmetic in Turbo Pascal's widths. What is constant is computed here, in 32 bits.

import { fail } from '../faults.ts';
import { ERRORS } from '../runtime/errors.ts';
import { MAX_REAL, roundToReal } from '../runtime/reals.ts';
import { isOn, type Token } from '../syntax/tokens.ts';
import { cast, constant, pureCall, literal, numberIn, operation } from '../typed/build.ts';
import { commonType } from '../typed/relations.ts';
import type { Expression, Operator } from '../typed/tree.ts';
import { EXACT, EXTENDED, LONGINT, type Ordinal, REAL, WORD } from '../typed/types.ts';

type Rule = readonly [Operator, (a: number, b: number) => number];

const RULES = {
  '+': ['+', (a, b) => a + b],
  '-': ['-', (a, b) => a - b],
  '*': ['*', (a, b) => a * b],
  '/': ['/', (a, b) => a / b],
  div: ['/', (a, b) => a / b],
  mod: ['%', (a, b) => a % b],
  and: ['&', (a, b) => a & b],
  or: ['|', (a, b) => a | b],
  xor: ['^', (a, b) => a ^ b],
  shl: ['<<', (a, b) => a << b],
  shr: ['>>>', (a, b) => a >>> b],
} as const satisfies Record<string, Rule>;

export type Arithmetic = keyof typeof RULES;

export function isArithmetic(key: string): key is Arithmetic {
  return Object.hasOwn(RULES, key);
}

function divisor(at: Token, value: Expression): Expression {
  const known = numberIn(value);
  if (known === 0) fail(at, 'division by zero', 'division par zéro');
  return known === undefined ? pureCall('nonZero', value.type, [value, constant(at.line)]) : value;
}

/** Cuts an exact result to its width, or under {$Q+} fails if it does not fit. */
export function fit(at: Token, exact: Expression, type: Ordinal): Expression {
  if (!isOn(at, 'Q')) return cast(exact, type);
  const bounds = [type.low, type.high, ERRORS.overflow, at.line].map((number) => constant(number));
  return cast(pureCall('within', EXACT, [exact, ...bounds]), type);
}

export function integerOperation(
  at: Token,
  key: Arithmetic,
  left: Expression,
  right: Expression,
): Expression {
  const [operator, compute] = RULES[key];
  const second = key === 'div' || key === 'mod' ? divisor(at, right) : right;
  const [a, b] = [numberIn(left), numberIn(second)];
  if (a !== undefined && b !== undefined) {
    return literal(key === '*' ? Math.imul(a, b) : compute(a, b) | 0);
  }
  const type = commonType(left.type as Ordinal, right.type as Ordinal);
  if (key === '*' && type === LONGINT && !isOn(at, 'Q')) {
    return pureCall('multiply', type, [left, right]);
  }
  const first = key === 'shr' && type !== LONGINT ? cast(left, WORD) : left;
  const exact = operation(operator, EXACT, [first, second]);
  return key === '+' || key === '-' || key === '*' ? fit(at, exact, type) : cast(exact, type);
}

/** Without {$N+}, Turbo Pascal's reals have 40 bits. With it, ours have the 53 of a double. */
export function realConstant(at: Token, value: number, isWide = isOn(at, 'N')): Expression {
  if (!Number.isFinite(value)) fail(at, 'this number is too large', 'ce nombre est trop grand');
  if (isWide || Math.abs(value) > MAX_REAL) return constant(value, EXTENDED);
  return constant(roundToReal(value), REAL);
}

export function isWide(at: Token, operands: readonly Expression[]): boolean {
  return isOn(at, 'N') || operands.some(({ type }) => type.kind === 'real' && type !== REAL);
}

/** Rounds a result to the precision in use, and fails if it has overflowed. */
export function realResult(at: Token, exact: Expression, wide: boolean): Expression {
  const operands = [exact, constant(at.line)];
  return wide ? pureCall('toDouble', EXTENDED, operands) : pureCall('toReal', REAL, operands);
}

export function realOperation(
  at: Token,
  key: Arithmetic,
  left: Expression,
  right: Expression,
): Expression {
  const [operator, compute] = RULES[key];
  const second = key === '/' ? divisor(at, right) : right;
  const [a, b] = [numberIn(left), numberIn(second)];
  const wide = isWide(at, [left, right]);
  if (a !== undefined && b !== undefined) return realConstant(at, compute(a, b), wide);
  return realResult(at, operation(operator, EXTENDED, [left, second]), wide);
}
