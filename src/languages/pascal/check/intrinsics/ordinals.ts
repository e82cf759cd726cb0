// The standard routines on ordinals, sets and types.

import { swapBytes } from '../../runtime/numbers.ts';
import {
  cast,
  constant,
  pureCall,
  literal,
  numberIn,
  operation,
  sequence,
  store,
} from '../../typed/build.ts';
import { isInteger } from '../../typed/relations.ts';
import type { Expression } from '../../typed/tree.ts';
import { BYTE, CHAR, EXACT, ordinal, WORD } from '../../typed/types.ts';
import { integerOperation } from '../arithmetic.ts';
import { lastIndexOf, typeLinkOf } from '../calls.ts';
import { inRange } from '../conversions.ts';
import {
  asCompatible,
  asOrdinal,
  checkArgumentCount,
  failType,
  ordinalType,
} from '../type-checks.ts';
import { isLocation, pinLocation, toTemporary, writable } from '../locations.ts';
import { compare, movedPointer } from '../operators.ts';
import { openSize } from '../prologue.ts';
import type { Intrinsic } from '../scope.ts';
import { setOperation } from '../sets.ts';
import { integerAt, onlyArgument, typeOrValue } from './arguments.ts';

const Ord: Intrinsic = (context, call) => {
  const value = asOrdinal(call.at, context.value(onlyArgument(call)));
  const known = numberIn(value);
  const { low, high, size } = value.type;
  return known === undefined
    ? cast(value, { ...ordinal('integer', low, high), size })
    : literal(known);
};

const neighbour =
  (key: '+' | '-'): Intrinsic =>
  (context, call) => {
    const value = asOrdinal(call.at, context.value(onlyArgument(call)));
    const next = integerOperation(call.at, key, value, literal(1));
    return isInteger(value.type) ? next : cast(next, value.type);
  };

/** Inc and Dec check neither range nor overflow. */
const stepper =
  (key: '+' | '-'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 1, 2);
    const { at, args } = call;
    const [target, pinning] = pinLocation(context, at, writable(context, args[0]));
    const given = args[1] ? integerAt(context, args[1]) : literal(1);
    const [amount, steps] = given.calls ? toTemporary(context, at, given) : [given, []];
    const { type } = target;
    const next =
      type.kind === 'pointer'
        ? movedPointer(target, amount, (key === '+' ? 1 : -1) * Math.max(1, type.target.size))
        : cast(operation(key, EXACT, [target, amount]), ordinalType(args[0].at, type));
    return sequence([...pinning, ...steps, store(target, next)]);
  };

const bound =
  (end: 'low' | 'high'): Intrinsic =>
  (context, call) => {
    const { type } = typeOrValue(context, call);
    if (type.kind === 'string' || (type.kind === 'array' && type.last)) {
      const index = end === 'low' ? constant(0) : lastIndexOf(type);
      const known = numberIn(index);
      return known === undefined ? index : literal(known);
    }
    const range = type.kind === 'array' ? type.index : ordinalType(call.at, type);
    return isInteger(range) ? literal(range[end]) : constant(range[end], range);
  };

const SizeOf: Intrinsic = (context, call) => {
  const { type, value } = typeOrValue(context, call);
  if ((type.kind === 'array' || type.kind === 'string') && type.last) {
    return cast(openSize(type.last, type.kind === 'array' ? type.element.size : 1), WORD);
  }
  const link = value && isLocation(value) ? typeLinkOf(call.at, value) : undefined;
  return link ? pureCall('instanceSize', WORD, [link, constant(type.size)]) : literal(type.size);
};

const byteAt =
  (shift: number): Intrinsic =>
  (context, call) =>
    cast(
      integerOperation(call.at, 'shr', integerAt(context, onlyArgument(call)), literal(shift)),
      BYTE,
    );

const Swap: Intrinsic = (context, call) => {
  const value = integerAt(context, onlyArgument(call));
  const known = numberIn(value);
  return cast(
    known === undefined ? pureCall('swapBytes', EXACT, [value]) : constant(swapBytes(known)),
    WORD,
  );
};

const Odd: Intrinsic = (context, call) => {
  const lowBit = integerOperation(
    call.at,
    'and',
    integerAt(context, onlyArgument(call)),
    literal(1),
  );
  return compare('=', lowBit, literal(1)) as Expression;
};

const changeSet =
  (key: '+' | '-'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 2);
    const { at, args } = call;
    const [set, steps] = pinLocation(context, at, writable(context, args[0]));
    const { type } = set;
    if (type.kind !== 'set' || !type.element) failType(args[0].at, type, 'a set', 'un ensemble');
    const item = inRange(
      args[1].at,
      asCompatible(args[1].at, context.value(args[1]), type.element),
      type.element,
    );
    return sequence([
      ...steps,
      store(set, setOperation(at, key, set, pureCall('setRange', type, [item]))),
    ]);
  };

export const ORDINALS: Readonly<Record<string, Intrinsic>> = {
  Ord,
  Chr: (context, call) => cast(integerAt(context, onlyArgument(call)), CHAR),
  Succ: neighbour('+'),
  Pred: neighbour('-'),
  Inc: stepper('+'),
  Dec: stepper('-'),
  Low: bound('low'),
  High: bound('high'),
  SizeOf,
  Lo: byteAt(0),
  Hi: byteAt(8),
  Swap,
  Odd,
  Include: changeSet('+'),
  Exclude: changeSet('-'),
};
