// The conditions of jumps, as tests of the flags.

import { CARRY, OVERFLOW, PARITY, SIGN, ZERO } from '../runtime/x86/registers.ts';
import { constant, operation } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import { BOOLEAN } from '../typed/types.ts';
import { compute, FLAGS } from './places.ts';

export const flag = (mask: number): Expression => compute('&', FLAGS.value, mask);

export const isZero = (value: Expression, holds = true): Expression =>
  operation(holds ? '===' : '!==', BOOLEAN, [value, constant(0)]);

/** The sign differs from the overflow, which lies four bits above it. */
const LESS = compute('&', compute('^', FLAGS.value, compute('>>>', FLAGS.value, 4)), SIGN);

/** Bits, the conditions that hold if any is set, and those that hold if none is. */
const TESTS: readonly (readonly [Expression, string, string])[] = [
  [flag(OVERFLOW), 'o', 'no'],
  [flag(CARRY), 'b c nae', 'nb nc ae'],
  [flag(ZERO), 'e z', 'ne nz'],
  [flag(CARRY | ZERO), 'be na', 'nbe a'],
  [flag(SIGN), 's', 'ns'],
  [flag(PARITY), 'p pe', 'np po'],
  [LESS, 'l nge', 'nl ge'],
  [compute('|', LESS, flag(ZERO)), 'le ng', 'nle g'],
];

/** By what follows the `j` of a jump. */
export const CONDITION_TESTS: readonly (readonly [string, Expression])[] = TESTS.flatMap(
  ([bits, ...lists]) =>
    lists.flatMap((names, index) =>
      names.split(' ').map((name) => [name, isZero(bits, index > 0)] as const),
    ),
);
