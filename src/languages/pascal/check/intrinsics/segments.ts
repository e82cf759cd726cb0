// Seg and Ofs: see runtime/segments.ts.

import { segmentedPointer } from '../../runtime/segments.ts';
import type * as Syntax from '../../syntax/tree.ts';
import { cast, constant, literal, numberIn, operation, pureCall } from '../../typed/build.ts';
import type { Expression } from '../../typed/tree.ts';
import { EXACT, LONGINT, WORD } from '../../typed/types.ts';
import { integerOperation } from '../arithmetic.ts';
import type { Context } from '../context.ts';
import { addressOfMeaning } from '../expressions.ts';
import { addressOf, asLocation, wrapAddress } from '../locations.ts';
import type { Intrinsic } from '../scope.ts';
import { onlyArgument } from './arguments.ts';

/** What an address is counted from, before its fields and indices are added. */
function originOf(address: Expression): Expression {
  const isSum = address.kind === 'operation' && ['+', '&'].includes(address.operator);
  return isSum ? originOf(address.operands[0]) : address;
}

/** What is reached through a pointer keeps the pointer's segment. */
function withSegmentOf(pointer: Expression, address: Expression): Expression {
  const exact = (operator: '&' | '|' | '-' | '>>>', a: Expression, b: Expression): Expression =>
    operation(operator, EXACT, [a, b]);
  const segment = exact('&', pointer, constant(~0xffff));
  const offset = exact('-', address, exact('>>>', segment, constant(12)));
  return exact('|', segment, exact('&', offset, constant(0xffff)));
}

function pointerTo(context: Context, node: Syntax.Expression): Expression {
  const meaning = context.meaning(node);
  if (meaning.kind !== 'value' || meaning.value.type.kind === 'routine') {
    return addressOfMeaning(node.at, meaning);
  }
  const { size } = meaning.value.type;
  const address = wrapAddress(addressOf(node.at, asLocation(node.at, meaning.value)));
  const known = numberIn(address);
  if (known !== undefined) return constant(segmentedPointer(known, size, 0), LONGINT);
  const origin = originOf(address);
  if (origin.kind === 'library' && origin.name === 'linear' && !origin.calls) {
    return withSegmentOf(origin.operands[0], address);
  }
  const whole = origin.kind === 'variable' ? origin : constant(0);
  return pureCall('segmentedPointer', LONGINT, [address, constant(size), whole]);
}

const half =
  (shift: number): Intrinsic =>
  (context, call) => {
    const pointer = cast(pointerTo(context, onlyArgument(call)), LONGINT);
    return cast(integerOperation(call.at, 'shr', pointer, literal(shift)), WORD);
  };

export const SEGMENTS: Readonly<Record<string, Intrinsic>> = { Seg: half(16), Ofs: half(0) };
