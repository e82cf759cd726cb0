// The standard routines on strings, and the formats that Str shares with Write.

import { fail } from '../../faults.ts';
import type * as Syntax from '../../syntax/tree.ts';
import {
  cast,
  constant,
  pureCall,
  literal,
  memoryAt,
  node,
  sequence,
  effectfulCall,
  store,
} from '../../typed/build.ts';
import {
  isBoolean,
  isCharArray,
  isCharBuffer,
  isInteger,
  isNumber,
  isPChar,
  isStringLike,
} from '../../typed/relations.ts';
import type { Expression, Location } from '../../typed/tree.ts';
import { BYTE, EXTENDED, INTEGER, LONGINT, PCHAR, STRING, UNTYPED } from '../../typed/types.ts';
import { isWide } from '../arithmetic.ts';
import { lastIndexOf } from '../calls.ts';
import type { Context } from '../context.ts';
import {
  asPChar,
  asString,
  assign,
  charactersOf,
  convert,
  textIn,
  valueAs,
} from '../conversions.ts';
import { checkArgumentCount, failMismatch, failType } from '../type-checks.ts';
import { addressOf, isLocation, pinLocation, toTemporary, writable } from '../locations.ts';
import { concatenation } from '../operators.ts';
import type { Intrinsic } from '../scope.ts';
import { numberAt, onlyArgument } from './arguments.ts';
import type { Token } from '../../syntax/tokens.ts';

function asText(context: Context, at: Token, value: Expression): Expression {
  const { type } = value;
  if (isInteger(type)) return pureCall('decimal', STRING, [value]);
  if (isBoolean(type)) {
    return node('choice', STRING, [value, constant('TRUE', STRING), constant('FALSE', STRING)]);
  }
  if (isPChar(type) || isCharBuffer(type)) {
    const limit = constant(isPChar(type) ? 0xffff : type.size);
    return pureCall('loadUntilZero', STRING, [asPChar(context, at, value, PCHAR), limit]);
  }
  if (isCharArray(type)) return charactersOf(at, value);
  if (isStringLike(type)) return asString(at, value);
  return failType(at, type, 'something that can be written', "une valeur qui puisse s'écrire");
}

/** The text of `value:width:decimals`. Spaces do not take it past `capacity`. */
export function formatted(
  context: Context,
  item: Syntax.Expression,
  known?: Expression,
  capacity?: Expression,
): Expression {
  const format = item.kind === 'formatted' ? item : undefined;
  const { at } = format?.value ?? item;
  const value = known ?? context.value(format?.value ?? item);
  const [width, decimals] = [format?.width, format?.decimals].map(
    (part) => part && valueAs(context, part, INTEGER),
  );
  const cut = capacity ? [capacity] : [];
  if (value.type.kind === 'real') {
    const name = isWide(at, [value]) ? 'formatExtended' : 'formatReal';
    return pureCall(
      name,
      STRING,
      width ? [value, width, decimals ?? constant(-1), ...cut] : [value],
    );
  }
  if (decimals) fail(item.at, 'only a real number has decimals', 'seul un réel a des décimales');
  const text = asText(context, at, value);
  return width ? pureCall('padded', STRING, [text, width, ...cut]) : text;
}

/** Stores text in a string, or in an array of characters with a zero after it. */
export function storeText(
  context: Context,
  at: Token,
  target: Location,
  text: Expression,
): Expression {
  if (target.type.kind === 'string') return assign(context, at, target, text);
  if (!isCharBuffer(target.type)) failMismatch(at, target.type, STRING);
  return effectfulCall('storeWithZero', UNTYPED, [
    addressOf(at, target),
    text,
    constant(target.type.size - 1),
  ]);
}

const Length: Intrinsic = (context, call) => {
  const value = valueAs(context, onlyArgument(call), STRING);
  const text = textIn(call.at, value);
  if (text !== undefined) return literal(text.length);
  if (isLocation(value)) return cast(memoryAt(addressOf(call.at, value), BYTE), BYTE);
  return pureCall('codeAt', BYTE, [value, constant(0)]);
};

const Concat: Intrinsic = (context, call) => {
  checkArgumentCount(call, 1, Infinity);
  return concatenation(
    call.at,
    call.args.map((part) => valueAs(context, part, STRING)),
  );
};

/** Insert and Delete, whose argument at `position` is the string to change. */
const edit =
  (name: 'inserted' | 'deleted', position: number): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 3);
    const { at, args } = call;
    const [target, steps] = pinLocation(context, at, writable(context, args[position]));
    if (target.type.kind !== 'string') failMismatch(args[position].at, target.type, STRING);
    const operands = args.map((part, index) =>
      index === position ? target : valueAs(context, part, index === 0 ? STRING : INTEGER),
    );
    return sequence([...steps, store(target, pureCall(name, STRING, operands))]);
  };

const Str: Intrinsic = (context, call) => {
  checkArgumentCount(call, 2);
  const [item, target] = call.args;
  const number = item.kind === 'formatted' ? item.value : item;
  const value = numberAt(context, number);
  const variable = writable(context, target);
  const { type } = variable;
  if (type.kind !== 'string' && !isCharBuffer(type)) failMismatch(target.at, type, STRING);
  const text = formatted(context, item, value, lastIndexOf(type));
  return storeText(context, target.at, variable, text);
};

/** Stores a number that was read. Only {$R+} objects if it is too large. */
export function storeNumber(
  context: Context,
  at: Token,
  target: Location,
  number: Expression,
): Expression {
  if (!isNumber(target.type))
    failType(at, target.type, 'a number variable', 'une variable numérique');
  return assign(context, at, target, convert(context, at, number, target.type));
}

const Val: Intrinsic = (context, call) => {
  checkArgumentCount(call, 3);
  const { at, args } = call;
  const given = context.value(args[0]);
  const isText = isPChar(given.type) || isCharBuffer(given.type);
  const [text, steps] = toTemporary(
    context,
    at,
    isText ? asText(context, at, given) : asString(args[0].at, given),
  );
  const [target, code] = [writable(context, args[1]), writable(context, args[2])];
  if (!isInteger(code.type)) failMismatch(args[2].at, code.type, INTEGER);
  const isReal = target.type.kind === 'real';
  const operands = [text, constant(Number(isReal))];
  return sequence([
    ...steps,
    storeNumber(
      context,
      args[1].at,
      target,
      pureCall('numberIn', isReal ? EXTENDED : LONGINT, operands),
    ),
    store(code, cast(pureCall('faultInNumber', INTEGER, operands), code.type)),
  ]);
};

export const STRINGS: Readonly<Record<string, Intrinsic>> = {
  Length,
  Concat,
  Insert: edit('inserted', 1),
  Delete: edit('deleted', 0),
  Str,
  Val,
};
