// What the operators do, apart from `et` and `ou`, which are jumps.

import { pow } from '../../../console/pc/maths.ts';
import type { Evaluator } from './evaluator.ts';
import { setCell } from './items.ts';
import { needResizable } from './structures.ts';
import { SourceError } from '../../shared/source-error.ts';
import { checkedNumber, equal, need, formatValue, roundOff, type Value } from '../values.ts';

/** `sign` is the operator as it was written. */
type Operator = (left: Value, right: Value, sign: string, evaluator: Evaluator) => Value;

function arithmetic(compute: (a: number, b: number) => number): Operator {
  return (left, right, sign) =>
    checkedNumber(compute(need('number', left, sign), need('number', right, sign)));
}

/** Two numbers, or two texts in the order of their characters' codes. */
function ordering(holds: (a: number | string, b: number | string) => boolean): Operator {
  return (left, right, sign) =>
    typeof left === 'string'
      ? holds(left, need('text', right, sign))
      : holds(need('number', left, sign), need('number', right, sign));
}

function divisor(value: number): number {
  if (value === 0) throw new SourceError({ en: 'division by zero', fr: 'division par zéro' });
  return value;
}

/** It has the divisor's sign, so that −1 mod 5 is 4. */
export function remainder(a: number, b: number): number {
  const rest = a % divisor(b);
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

const addNumbers = arithmetic((a, b) => a + b);

const plus: Operator = (left, right, sign, evaluator) => {
  if (typeof left === 'string' || typeof right === 'string') {
    return evaluator.newText(formatValue(left) + formatValue(right));
  }
  if (!Array.isArray(left)) return addNumbers(left, right, sign, evaluator);
  return evaluator.newArray(left.concat(need('array', right, sign)));
};

export const OPERATORS: Readonly<Record<string, Operator>> = {
  '+': plus,
  '&': (left, right, sign, evaluator) => plus(formatValue(left), right, sign, evaluator),
  '-': arithmetic((a, b) => a - b),
  '*': arithmetic((a, b) => a * b),
  '/': arithmetic((a, b) => a / divisor(b)),
  '^': arithmetic((a, b) => roundOff(pow(a, b))),
  div: arithmetic((a, b) => Math.floor(a / divisor(b))),
  '%': arithmetic(remainder),
  mod: arithmetic(remainder),
  modulo: arithmetic(remainder),
  '=': (left, right, _, { spend }) => equal(left, right, spend),
  '<>': (left, right, _, { spend }) => !equal(left, right, spend),
  '<': ordering((a, b) => a < b),
  '<=': ordering((a, b) => a <= b),
  '>': ordering((a, b) => a > b),
  '>=': ordering((a, b) => a >= b),
};

/** `ajoute`: an array gains an item, and a number or a text grows. */
export function added(to: Value, value: Value, evaluator: Evaluator): Value {
  if (typeof to === 'string') return plus(to, value, 'ajoute', evaluator);
  if (!Array.isArray(to)) return addNumbers(to, value, 'ajoute', evaluator);
  evaluator.allocate(1);
  setCell(
    { items: to, at: to.length, type: needResizable(to, 'ajoute') },
    value,
    'ajoute',
    evaluator,
  );
  return to;
}
