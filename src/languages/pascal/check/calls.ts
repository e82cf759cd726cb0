// Calls: of the program's routines and methods, of procedural variables and of the library.

import { fail, quote, failUnsupported } from '../faults.ts';
import { isOn, type Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import {
  constant,
  pureCall,
  memoryAt,
  operation,
  sequence,
  effectfulCall,
  store,
} from '../typed/build.ts';
import { descendsFrom, isByAddress, isSame, shapeOf } from '../typed/relations.ts';
import type { Expression, Location } from '../typed/tree.ts';
import {
  BOOLEAN,
  CHAR,
  EXACT,
  ordinal,
  type Parameter,
  POINTER,
  type Signature,
  type Type,
  UNTYPED,
  WORD,
} from '../typed/types.ts';
import type { Context } from './context.ts';
import { textIn, valueAs } from './conversions.ts';
import { checkArgumentCount, failMismatch } from './type-checks.ts';
import {
  addressOf,
  asLocation,
  wrapAddress,
  locationOf,
  pinLocation,
  toTemporary,
  writable,
} from './locations.ts';
import type { Call, LibraryMeaning, RoutineMeaning } from './scope.ts';

/** The highest index of an open parameter, which counts from 0. */
export function lastIndexOf(type: Type): Expression {
  if (type.kind === 'string') return type.last ?? constant(type.size - 1);
  if (type.kind !== 'array') return constant(0);
  return type.last ?? constant(type.index.high - type.index.low);
}

function fitsVariable(at: Token, found: Type, { type: wanted, open }: Parameter): boolean {
  if (wanted === UNTYPED || isSame(found, wanted) || descendsFrom(found, wanted)) return true;
  if (found.kind === 'pointer' && wanted.kind === 'pointer') {
    return found === POINTER || wanted === POINTER || descendsFrom(found.target, wanted.target);
  }
  if (found.kind !== 'string' || wanted.kind !== 'string') return false;
  if (open || found.size >= wanted.size || !isOn(at, 'V')) return true;
  return fail(
    at,
    'this string is shorter than the var parameter; {$V-} allows that',
    'cette chaîne est plus courte que le paramètre var ; {$V-} le permet',
  );
}

function openArray(
  context: Context,
  node: Syntax.Expression,
  { mode, type }: Parameter,
): Expression[] {
  const array = mode === 'var' ? writable(context, node) : readOnly(context, node);
  const found = array.type;
  const isWhole = found.kind === 'array' && isSame(found.element, type);
  if (!isWhole && !isSame(found, type)) {
    failMismatch(node.at, found.kind === 'array' ? found.element : found, type);
  }
  return [wrapAddress(addressOf(node.at, array)), isWhole ? lastIndexOf(found) : constant(0)];
}

/** A variable, or else a string constant, which is given a place as an array of characters. */
function readOnly(context: Context, node: Syntax.Expression): Location {
  const meaning = context.meaning(node);
  const value = meaning.kind === 'value' ? meaning.value : context.value(node);
  const text = textIn(node.at, value);
  if (text === undefined) return asLocation(node.at, value);
  const index = ordinal('integer', 0, Math.max(text.length - 1, 0));
  const type = { kind: 'array', index, element: CHAR, size: text.length } as const;
  return memoryAt(constant(context.statics.literal(node.at, text)), type);
}

function pass(context: Context, node: Syntax.Expression, parameter: Parameter): Expression[] {
  const { at } = node;
  const { mode, type, open } = parameter;
  if (open === 'array') return openArray(context, node, parameter);
  if (!isByAddress(parameter)) return [valueAs(context, node, type)];
  if (mode !== 'var') {
    const value = type === UNTYPED ? readOnly(context, node) : valueAs(context, node, type);
    return [wrapAddress(addressOf(at, asLocation(at, value)))];
  }
  // Turbo Pascal lets an untyped var parameter, as of Move, reach even a const parameter.
  const location = type === UNTYPED ? locationOf(context, node) : writable(context, node);
  if (!fitsVariable(at, location.type, parameter)) failMismatch(at, location.type, type);
  const address = wrapAddress(addressOf(at, location));
  return open ? [address, lastIndexOf(location.type)] : [address];
}

function argumentsOf(context: Context, call: Call, { parameters }: Signature): Expression[] {
  checkArgumentCount(call, parameters.length);
  return parameters.flatMap((parameter, index) => pass(context, call.args[index], parameter));
}

/** Under {$I+}, an input or output error stops the program. */
export function checkedIo(at: Token, action: Expression): Expression {
  return isOn(at, 'I')
    ? effectfulCall('checkIo', action.type, [constant(at.line), action])
    : action;
}

export function callLibrary(context: Context, call: Call, routine: LibraryMeaning): Expression {
  const { name, signature, directives } = routine;
  const operands = argumentsOf(context, call, signature);
  if (directives.has('idle'))
    return sequence([...operands, constant(0, signature.result ?? UNTYPED)]);
  if (directives.has('located')) operands.push(constant(call.at.line));
  return effectfulCall(name, signature.result ?? UNTYPED, operands);
}

function indirect(
  at: Token,
  signature: Signature,
  operands: Expression[],
  shape: string,
): Expression {
  const type = signature.result ?? UNTYPED;
  return { kind: 'indirect', type, operands, calls: true, shape, line: at.line };
}

export function callVariable(
  context: Context,
  call: Call,
  pointer: Expression,
  signature: Signature,
): Expression {
  const operands = [pointer, ...argumentsOf(context, call, signature)];
  return indirect(call.at, signature, operands, shapeOf(signature, false));
}

/** The hidden word in an object that identifies its run-time type. */
export function typeLinkOf(at: Token, object: Location): Location | undefined {
  const { type } = object;
  if (type.kind !== 'object' || type.linkOffset === undefined) return undefined;
  return memoryAt(operation('+', EXACT, [addressOf(at, object), constant(type.linkOffset)]), WORD);
}

function callVirtual(
  context: Context,
  call: Call,
  method: RoutineMeaning,
  object: Location,
): Expression {
  const { at } = call;
  const { signature } = method.routine;
  const [self, steps] = pinLocation(context, at, object);
  const lookUp = [
    typeLinkOf(at, self) ?? constant(0),
    constant(method.slot ?? 0),
    constant(at.line),
  ];
  const operands = [
    pureCall('virtualMethod', POINTER, lookUp),
    wrapAddress(addressOf(at, self)),
    ...argumentsOf(context, call, signature),
  ];
  return sequence([...steps, indirect(at, signature, operands, shapeOf(signature, true))]);
}

/** A constructor that is called on an instance first stores the instance's type in it. */
function selfFor(context: Context, at: Token, method: RoutineMeaning, self: Location): Expression {
  const { type } = self;
  const address = wrapAddress(addressOf(at, self));
  const constructs = method.routine.role === 'constructor' && !method.isQualified;
  if (!constructs || type.kind !== 'object' || type.linkOffset === undefined) return address;
  const [settled, steps] = toTemporary(context, at, address);
  const link = memoryAt(operation('+', EXACT, [settled, constant(type.linkOffset)]), WORD);
  return sequence([...steps, store(link, constant(type.id)), settled]);
}

export function callRoutine(context: Context, call: Call, meaning: RoutineMeaning): Expression {
  const { at } = call;
  const { routine, self, slot } = meaning;
  const name = quote(routine.name);
  if (routine.dataAddress !== undefined) {
    failUnsupported(at, `machine code (${name})`, `le code machine (${name})`);
  }
  routine.isCalled = true;
  if (routine.isMethod && !self) {
    fail(at, `the method ${name} needs an object`, `il faut un objet à la méthode ${name}`);
  }
  if (self && slot !== undefined) return callVirtual(context, call, meaning, self);
  const receiver = self ? [selfFor(context, at, meaning, self)] : [];
  const operands = [...receiver, ...argumentsOf(context, call, routine.signature)];
  // A constructor returns True unless it called Fail.
  const type = routine.role === 'constructor' ? BOOLEAN : (routine.signature.result ?? UNTYPED);
  return { kind: 'call', type, operands, calls: true, routine };
}
