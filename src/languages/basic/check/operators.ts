// The types of operators and conversions. Operations on constants are done here.

import { BasicError, fail } from '../values/errors.ts';
import {
  DOUBLE,
  INTEGER,
  isNumeric,
  isText,
  isWhole,
  LONG,
  SINGLE,
  STRING,
  type Type,
  wider,
} from '../values/types.ts';
import { constant, type Operator, type Value } from './code.ts';
import type { Context } from './context.ts';

const COMPARISONS: Readonly<Record<string, Operator>> = {
  '=': 'equal',
  '<>': 'unequal',
  '<': 'less',
  '>': 'greater',
  '<=': 'atMost',
  '>=': 'atLeast',
};

const ON_WHOLE_NUMBERS: Readonly<Record<string, Operator>> = {
  '\\': 'quotient',
  MOD: 'remainder',
  AND: 'and',
  OR: 'or',
  XOR: 'xor',
  EQV: 'eqv',
  IMP: 'imp',
};

const ON_ANY_NUMBERS: Readonly<Record<string, Operator>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '^': 'power',
};

const GWBASIC_SINGLES: Partial<Record<Operator, Operator>> = { add: 'sum', subtract: 'difference' };

export function operation(
  context: Context,
  operator: Operator,
  type: Type,
  ...operands: Value[]
): Value {
  const values = operands.flatMap((each) => (each.kind === 'constant' ? [each.value] : []));
  try {
    if (values.length === operands.length)
      return constant(Reflect.apply(context.arithmetic[operator], undefined, values), type);
  } catch (error) {
    // It will be raised, or survived, when it runs.
    if (!(error instanceof BasicError)) throw error;
  }
  return { kind: 'operation', type, operator, operands };
}

export function numeric(value: Value): Value {
  return isNumeric(value.type)
    ? value
    : fail('typeMismatch', 'expected a number', 'il faut un nombre');
}

/** Checks that a result fits its numeric type, and rounds it if that is single. */
export function fitted(context: Context, value: Value, type: Type): Value {
  return operation(context, type.kind as Operator, type, value);
}

export function rounded(context: Context, value: Value): Value {
  return isWhole(numeric(value).type) ? value : operation(context, 'round', DOUBLE, value);
}

/** A single may have more bits than its type until it is stored or printed. */
function isExact(value: Value): boolean {
  if (value.type !== SINGLE) return true;
  if (value.kind === 'operation') return value.operator === 'single';
  return value.kind === 'load' && value.from.type === SINGLE;
}

export function convert(context: Context, value: Value, type: Type): Value {
  if (!isNumeric(type)) {
    if (isText(type) ? isText(value.type) : value.type === type) return value;
    if (!isText(type)) fail('typeMismatch');
    fail('typeMismatch', 'expected a string', 'il faut une chaîne');
  }
  const from = numeric(value).type;
  if (type === DOUBLE || from === INTEGER) return { ...value, type };
  if (from === type && isExact(value)) return value;
  return fitted(context, type === SINGLE ? value : rounded(context, value), type);
}

/** GW-BASIC rounds each result. QBasic keeps a single's extra bits. */
export function real(context: Context, value: Value): Value {
  const keepsBits = value.type === SINGLE && context.dialect === 'qbasic';
  return keepsBits ? value : fitted(context, value, value.type);
}

function wholeType({ dialect }: Context, ...operands: Value[]): Type {
  return dialect === 'gwbasic' || operands.every(({ type }) => type === INTEGER) ? INTEGER : LONG;
}

function arithmetic(context: Context, operator: Operator, left: Value, right: Value): Value {
  let type = wider(numeric(left).type, numeric(right).type);
  const isGw = context.dialect === 'gwbasic';
  if (operator === 'divide' || operator === 'power') {
    const hasLong = left.type === LONG || right.type === LONG;
    type = wider(type, hasLong && !isGw ? DOUBLE : SINGLE);
  } else if (isGw && isWhole(type)) {
    // GW-BASIC's integers become singles when they overflow. A sum is exact, so a long stands in.
    if (operator !== 'multiply') return operation(context, operator, LONG, left, right);
    type = SINGLE;
  }
  if (!isGw || type !== SINGLE)
    return real(context, operation(context, operator, type, left, right));
  const result = operation(context, GWBASIC_SINGLES[operator] ?? operator, type, left, right);
  return real(
    context,
    operator === 'multiply' ? operation(context, 'guard', type, result) : result,
  );
}

export function binary(context: Context, symbol: string, left: Value, right: Value): Value {
  const comparison = COMPARISONS[symbol];
  if (isText(left.type) && (comparison || symbol === '+')) {
    const text = convert(context, right, STRING);
    return operation(context, comparison ?? 'join', comparison ? INTEGER : STRING, left, text);
  }
  if (comparison) return operation(context, comparison, INTEGER, numeric(left), numeric(right));
  const operator = ON_WHOLE_NUMBERS[symbol];
  if (!operator) return arithmetic(context, ON_ANY_NUMBERS[symbol], left, right);
  const type = wholeType(context, left, right);
  const operands = [left, right].map((operand) => convert(context, operand, type));
  const result = operation(context, operator, type, ...operands);
  return operator === 'quotient' ? fitted(context, result, type) : result;
}

export function negate(context: Context, operand: Value): Value {
  const { type } = numeric(operand);
  if (isWhole(type)) return arithmetic(context, 'subtract', constant(0), operand);
  return operation(context, 'negate', type, operand);
}

export function not(context: Context, operand: Value): Value {
  const type = wholeType(context, operand);
  return operation(context, 'not', type, convert(context, operand, type));
}
