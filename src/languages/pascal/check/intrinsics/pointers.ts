// The standard routines on pointers, the heap and objects.

import { expected } from '../../faults.ts';
import { BIOS_DATA, isWithin } from '../../../../console/pc/addresses.ts';
import type { Token } from '../../syntax/tokens.ts';
import type * as Syntax from '../../syntax/tree.ts';
import {
  cast,
  constant,
  pureCall,
  literal,
  node,
  numberIn,
  operation,
  sequence,
  effectfulCall,
} from '../../typed/build.ts';
import type { Expression } from '../../typed/tree.ts';
import { BOOLEAN, LONGINT, POINTER, type Type, UNTYPED, WORD } from '../../typed/types.ts';
import { integerOperation } from '../arithmetic.ts';
import { callRoutine, typeLinkOf } from '../calls.ts';
import type { Context } from '../context.ts';
import { assign, valueAs } from '../conversions.ts';
import { asOrdinal, checkArgumentCount, failType } from '../type-checks.ts';
import { checkAddress, wordAt } from '../expressions.ts';
import {
  addressOf,
  wrapAddress,
  isLocation,
  locationOf,
  toTemporary,
  targetOf,
  writable,
} from '../locations.ts';
import type { Intrinsic } from '../scope.ts';
import { dereference, select } from '../selectors.ts';
import { onlyArgument, typeOrValue } from './arguments.ts';

function targetType(at: Token, type: Type): Type {
  return type.kind === 'pointer' ? type.target : failType(at, type, 'a pointer', 'un pointeur');
}

/** The second argument of New or Dispose: a method of the object, perhaps with arguments. */
function callOn(
  context: Context,
  pointer: Expression,
  call: Syntax.Expression,
  role: 'constructor' | 'destructor',
): Expression {
  const [name, args] = call.kind === 'call' ? [call.base, call.args] : [call, []];
  const { at } = name;
  const method = name.kind === 'name' ? select(at, dereference(at, pointer)) : undefined;
  if (method?.kind !== 'routine' || method.routine.role !== role) {
    expected(at, `a ${role}`, role === 'constructor' ? 'un constructeur' : 'un destructeur');
  }
  return callRoutine(context, { at, args }, method);
}

function release(at: Token, pointer: Expression, size: Expression): Expression {
  return effectfulCall('freeMem', UNTYPED, [pointer, size, constant(at.line)]);
}

function create(context: Context, at: Token, type: Type, init?: Syntax.Expression): Expression {
  const size = constant(targetType(at, type).size);
  const fresh = effectfulCall('allocate', type, [size, constant(at.line)]);
  if (!init) return fresh;
  const [pointer, steps] = toTemporary(context, at, fresh);
  const failed = sequence([release(at, pointer, size), constant(0, type)]);
  const constructed = callOn(context, pointer, init, 'constructor');
  return sequence([...steps, node('choice', type, [constructed, pointer, failed])]);
}

const New: Intrinsic = (context, call) => {
  checkArgumentCount(call, 1, 2);
  const [first, init] = call.args;
  const meaning = first.kind === 'name' ? context.meaning(first) : undefined;
  if (meaning?.kind === 'type') return create(context, first.at, meaning.type, init);
  const target = writable(context, first);
  return assign(context, first.at, target, create(context, first.at, target.type, init));
};

const Dispose: Intrinsic = (context, call) => {
  checkArgumentCount(call, 1, 2);
  const { at } = call;
  const [first, done] = call.args;
  const [pointer, steps] = toTemporary(context, at, context.value(first));
  const declared = constant(targetType(first.at, pointer.type).size);
  if (!done) return sequence([...steps, release(at, pointer, declared)]);
  const link = typeLinkOf(at, dereference(at, pointer));
  const [size, sizing] = toTemporary(
    context,
    at,
    link ? pureCall('instanceSize', WORD, [link, declared]) : declared,
  );
  const destroyed = callOn(context, pointer, done, 'destructor');
  return sequence([...steps, ...sizing, destroyed, release(at, pointer, size)]);
};

const Assigned: Intrinsic = (context, call) => {
  const { type, value } = typeOrValue(context, call);
  if (!value || (type.kind !== 'pointer' && type.kind !== 'routine')) {
    failType(call.args[0].at, type, 'a pointer variable', 'une variable pointeur');
  }
  return operation('!==', BOOLEAN, [value, constant(0)]);
};

const TypeOf: Intrinsic = (context, call) => {
  const { type, value } = typeOrValue(context, call);
  if (type.kind !== 'object' || type.linkOffset === undefined) {
    failType(
      call.args[0].at,
      type,
      'an object with virtual methods',
      'un objet à méthodes virtuelles',
    );
  }
  const link = value && isLocation(value) ? typeLinkOf(call.at, value) : undefined;
  return cast(link ?? constant(type.id), POINTER);
};

const Ptr: Intrinsic = (context, call) => {
  checkArgumentCount(call, 2);
  const [segment, offset] = call.args.map((part) => cast(wordAt(context, part), LONGINT));
  const high = integerOperation(call.at, 'shl', segment, literal(16));
  const pointer = integerOperation(call.at, 'or', high, offset);
  context.pointsAtBios ||= isWithin(BIOS_DATA, numberIn(targetOf(pointer)));
  return cast(pointer, POINTER);
};

/** Its last argument may be of any ordinal type. */
const FillChar: Intrinsic = (context, call) => {
  checkArgumentCount(call, 3);
  const [target, count, value] = call.args;
  const address = wrapAddress(addressOf(target.at, locationOf(context, target)));
  const byte = asOrdinal(value.at, context.value(value));
  return effectfulCall('fillChar', UNTYPED, [address, valueAs(context, count, WORD), byte]);
};

export const POINTERS: Readonly<Record<string, Intrinsic>> = {
  New,
  Dispose,
  Assigned,
  TypeOf,
  Addr: (context, call) => checkAddress(context, onlyArgument(call)),
  Ptr,
  FillChar,
};
