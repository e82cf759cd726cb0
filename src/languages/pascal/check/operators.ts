// Which operation an operator stands for, given the types of its operands.

import { isOn, type Token } from '../syntax/tokens.ts';
import {
  cast,
  constant,
  pureCall,
  literal,
  node,
  numberIn,
  operation,
  sequence,
} from '../typed/build.ts';
import {
  descendsFrom,
  isBoolean,
  isCharBuffer,
  isInteger,
  isNumber,
  isPChar,
  isStringLike,
  storageOf,
} from '../typed/relations.ts';
import type { Comparison, Expression, Value } from '../typed/tree.ts';
import { BOOLEAN, EXACT, LONGINT, PCHAR, SHORTINT, STRING, WORD } from '../typed/types.ts';
import { integerOperation, isArithmetic, realOperation } from './arithmetic.ts';
import type { Context } from './context.ts';
import { arePointersAlike, asPChar, asString } from './conversions.ts';
import { failOperands, failType } from './type-checks.ts';
import { itemAddress, pointerAt, toTemporary, targetOf } from './locations.ts';
import { membership, setOperation } from './sets.ts';

const COMPARISONS = new Map<string, readonly [Comparison, (a: Value, b: Value) => boolean]>([
  ['=', ['===', (a, b) => a === b]],
  ['<>', ['!==', (a, b) => a !== b]],
  ['<', ['<', (a, b) => a < b]],
  ['<=', ['<=', (a, b) => a <= b]],
  ['>', ['>', (a, b) => a > b]],
  ['>=', ['>=', (a, b) => a >= b]],
]);

const REAL_OPERATORS = new Set(['+', '-', '*', '/']);

export function compare(key: string, left: Expression, right: Expression): Expression | undefined {
  const [operator, holds] = COMPARISONS.get(key) ?? [];
  if (!operator || !holds) return undefined;
  if (left.kind !== 'constant' || right.kind !== 'constant') {
    return operation(operator, BOOLEAN, [left, right]);
  }
  return constant(Number(holds(left.value, right.value)), BOOLEAN);
}

function negation(value: Expression): Expression {
  const known = numberIn(value);
  return known === undefined ? node('not', BOOLEAN, [value]) : constant(Number(!known), BOOLEAN);
}

export function concatenation(at: Token, parts: readonly Expression[]): Expression {
  const strings = parts.map((part) => asString(at, part));
  if (!strings.every((part) => part.kind === 'constant')) {
    return pureCall('clip', STRING, [operation('+', STRING, strings)]);
  }
  return constant(
    strings.reduce((text, { value }) => (text + String(value)).slice(0, 255), ''),
    STRING,
  );
}

export function unaryOperation(at: Token, operand: Expression): Expression {
  const { type } = operand;
  const known = numberIn(operand);
  if (at.key === 'not') {
    if (isBoolean(type)) return negation(operand);
    if (!isInteger(type)) failType(at, type, 'a Boolean or an integer', 'un booléen ou un entier');
    if (known !== undefined) return literal(~known);
    return cast(operation('^', EXACT, [operand, constant(-1)]), storageOf(type));
  }
  if (!isNumber(type)) failType(at, type, 'a number', 'un nombre');
  if (at.key === '+') return operand;
  if (type.kind === 'real') return realOperation(at, '-', literal(0), operand);
  // A signed zero makes the result signed, even if the operand is a Word.
  return integerOperation(at, '-', constant(0, SHORTINT), operand);
}

function logic(at: Token, left: Expression, right: Expression): Expression | undefined {
  const { key } = at;
  if (key === 'xor') return compare('<>', negation(left), negation(right));
  if (key !== 'and' && key !== 'or') return compare(key, left, right);
  const [a, b] = [numberIn(left), numberIn(right)];
  if (a !== undefined && b !== undefined) return constant(key === 'and' ? a && b : a || b, BOOLEAN);
  if (isOn(at, 'B')) return operation(key === 'and' ? '&' : '|', BOOLEAN, [left, right]);
  return operation(key === 'and' ? '&&' : '||', BOOLEAN, [left, right]);
}

function numbers(at: Token, left: Expression, right: Expression): Expression | undefined {
  const { key } = at;
  if (!isArithmetic(key)) return compare(key, left, right);
  if (key !== '/' && isInteger(left.type) && isInteger(right.type)) {
    return integerOperation(at, key, left, right);
  }
  return REAL_OPERATORS.has(key) ? realOperation(at, key, left, right) : undefined;
}

export function movedPointer(pointer: Expression, items: Expression, size: number): Expression {
  return pointerAt(itemAddress(targetOf(pointer), items, 0, size), pointer.type);
}

function pointers(at: Token, left: Expression, right: Expression): Expression | undefined {
  const { key } = at;
  const [a, b] = [left.type, right.type];
  if (isPChar(a) && isInteger(b) && (key === '+' || key === '-')) {
    return movedPointer(left, right, key === '+' ? 1 : -1);
  }
  if (isInteger(a) && isPChar(b) && key === '+') return movedPointer(right, left, 1);
  if (a.kind !== 'pointer' || b.kind !== 'pointer') return undefined;
  const addresses = [targetOf(left), targetOf(right)] as const;
  if (isPChar(a) && isPChar(b)) {
    if (key !== '-') return compare(key, ...addresses);
    return cast(operation('-', LONGINT, [...addresses]), WORD);
  }
  const areRelated =
    arePointersAlike(a, b) || descendsFrom(a.target, b.target) || descendsFrom(b.target, a.target);
  return areRelated && (key === '=' || key === '<>') ? compare(key, ...addresses) : undefined;
}

function apply(
  context: Context,
  at: Token,
  left: Expression,
  right: Expression,
): Expression | undefined {
  const [a, b] = [left.type, right.type];
  if (at.key === 'in') return membership(context, at, left, right);
  if (isBoolean(a) && isBoolean(b)) return logic(at, left, right);
  if (a.kind === 'set' && b.kind === 'set') return setOperation(at, at.key, left, right);
  if (isStringLike(a) && isStringLike(b) && at.key === '+') return concatenation(at, [left, right]);
  if (a.kind === 'ordinal' && b.kind === 'ordinal') {
    return a.family === b.family ? compare(at.key, left, right) : undefined;
  }
  if (isStringLike(a) && isStringLike(b)) {
    return compare(at.key, asString(at, left), asString(at, right));
  }
  const [first, second] = [left, right].map((side) =>
    isCharBuffer(side.type) ? asPChar(context, at, side, PCHAR) : side,
  );
  return pointers(at, first, second);
}

export function binaryOperation(
  context: Context,
  at: Token,
  left: Expression,
  right: Expression,
): Expression {
  if (!isNumber(left.type) || !isNumber(right.type)) {
    return apply(context, at, left, right) ?? failOperands(at, left.type, right.type);
  }
  // Turbo Pascal makes the call on the right before it looks at the left.
  const isReversed = right.calls && left.kind !== 'constant';
  const [second, steps] = isReversed ? toTemporary(context, at, right) : [right, []];
  return sequence([...steps, numbers(at, left, second) ?? failOperands(at, left.type, right.type)]);
}
