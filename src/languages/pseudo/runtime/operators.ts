// What the operators do, apart from `et` and `ou`, which are jumps.

import { pow } from '../../../console/pc/maths.ts';
import type { Evaluator } from './evaluator.ts';
import { SourceError } from '../../shared/source-error.ts';
import {
  checkedNumber,
  describe,
  equal,
  need,
  needSequence,
  needWhole,
  formatValue,
  roundOff,
  type Value,
} from '../values.ts';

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
  to.push(value);
  return to;
}

/** An index that is one of `count` positions. */
export function position(index: Value, count: number): number {
  const whole = needWhole(index, '[ ]');
  if (whole >= 0 && whole < count) return whole;
  const { en, fr } =
    count === 0
      ? { en: 'there are no items yet', fr: 'il n’y a encore aucun élément' }
      : { en: `they go from 0 to ${count - 1}`, fr: `ils vont de 0 à ${count - 1}` };
  throw new SourceError({
    en: `there is no index ${whole}: ${en}`,
    fr: `l’indice ${whole} n’existe pas : ${fr}`,
  });
}

export function itemOf(whole: Value, index: Value): Value {
  const sequence = needSequence(whole, '[ ]');
  return sequence[position(index, sequence.length)];
}

export function setItem(whole: Value, index: Value, value: Value): void {
  if (!Array.isArray(whole)) {
    const found = describe(whole);
    throw new SourceError({
      en: `only an array's items can be changed, and this is ${found.en}`,
      fr: `seuls les éléments d’un tableau se modifient, et ceci est ${found.fr}`,
    });
  }
  whole[position(index, whole.length)] = value;
}
