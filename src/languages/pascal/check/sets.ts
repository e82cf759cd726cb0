// Sets. As a value, a set is a mask of 256 bits; `in` looks at memory or compares when it can.

import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { bytesOfSet, setRange } from '../runtime/sets.ts';
import { constant, pureCall, numberIn, operation, sequence } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import { BOOLEAN, BYTE, ordinal, type Ordinal, setOf, type SetType } from '../typed/types.ts';
import type { Context } from './context.ts';
import { inRange } from './conversions.ts';
import { asCompatible, asOrdinal, failOperands } from './type-checks.ts';
import { addressOf, isLocation, toTemporary } from './locations.ts';

const EMPTY: SetType = { kind: 'set', firstByte: 0, size: 32 };

export function checkSet(context: Context, ranges: readonly Syntax.Range[]): Expression {
  let element: Ordinal | undefined;
  const member = (node: Syntax.Expression): Expression => {
    const value = asOrdinal(node.at, context.value(node));
    element ??= { ...ordinal(value.type.family, 0, 255), name: value.type.name };
    return inRange(node.at, asCompatible(node.at, value, element), BYTE);
  };
  let known = 0n;
  const parts: Expression[] = [];
  for (const range of ranges) {
    const bounds = range.high ? [member(range.low), member(range.high)] : [member(range.low)];
    const [low, high] = [numberIn(bounds[0]), numberIn(bounds[bounds.length - 1])];
    if (low !== undefined && high !== undefined) known |= setRange(low, high);
    else parts.push(pureCall('setRange', EMPTY, bounds));
  }
  const type = element ? setOf(element) : EMPTY;
  return operation('|', type, [constant(known, type), ...parts]);
}

function maskIn(value: Expression): bigint | undefined {
  return value.kind === 'constant' && typeof value.value === 'bigint' ? value.value : undefined;
}

export function setOperation(
  at: Token,
  key: string,
  left: Expression,
  right: Expression,
): Expression {
  const [first, second] = [left.type, right.type] as SetType[];
  const element = first.element ?? second.element;
  if (second.element && element?.family !== second.element.family) failOperands(at, first, second);
  const type = element ? setOf({ ...element, low: 0, high: 255 }) : EMPTY;
  const [a, b] = [maskIn(left), maskIn(right)];
  const isKnown = a !== undefined && b !== undefined;
  switch (key) {
    case '+':
      return isKnown ? constant(a | b, type) : operation('|', type, [left, right]);
    case '*':
      return isKnown ? constant(a & b, type) : operation('&', type, [left, right]);
    case '-':
      return isKnown ? constant(a & ~b, type) : pureCall('difference', type, [left, right]);
    case '=':
    case '<>':
      return operation(key === '=' ? '===' : '!==', BOOLEAN, [left, right]);
    case '<=':
    case '>=':
      return pureCall(key === '<=' ? 'isSubset' : 'isSuperset', BOOLEAN, [left, right]);
    default:
      return failOperands(at, first, second);
  }
}

export function membership(
  context: Context,
  at: Token,
  item: Expression,
  set: Expression,
): Expression {
  const { type } = set;
  if (type.kind !== 'set' || item.type.kind !== 'ordinal') return failOperands(at, item.type, type);
  if (type.element) asCompatible(at, item, type.element);
  const [mask, known] = [maskIn(set), numberIn(item)];
  if (mask !== undefined && known !== undefined) {
    return constant(Number((mask & setRange(known)) !== 0n), BOOLEAN);
  }
  const inMemory = (address: Expression, { firstByte, size }: SetType): Expression =>
    pureCall('isInStoredSet', BOOLEAN, [item, address, constant(firstByte), constant(size)]);
  if (mask !== undefined)
    return inMemory(constant(context.statics.literal(at, bytesOfSet(mask))), EMPTY);
  if (isLocation(set)) return inMemory(addressOf(at, set), type);
  const [settled, steps] = set.calls ? toTemporary(context, at, set) : [set, []];
  return sequence([...steps, pureCall('isInSet', BOOLEAN, [item, settled])]);
}
