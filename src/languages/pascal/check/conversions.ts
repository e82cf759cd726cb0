// Assignment compatibility: what a value must go through to become one of another type.

import { fail } from '../faults.ts';
import { ERRORS } from '../runtime/errors.ts';
import { codePointer } from '../runtime/layout.ts';
import { MAX_REAL, roundToReal, roundAway } from '../runtime/reals.ts';
import { isOn, type Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { cast, constant, pureCall, memoryAt, numberIn, sequence, store } from '../typed/build.ts';
import {
  contains,
  descendsFrom,
  isChar,
  isCharArray,
  isCharBuffer,
  isNumber,
  isPChar,
  isSameSignature,
  isSame,
  isStringLike,
  isStructured,
} from '../typed/relations.ts';
import type { Expression, Location, Routine } from '../typed/tree.ts';
import {
  type Ordinal,
  type Pointer,
  type Real,
  type RoutineType,
  STRING,
  type Type,
  UNTYPED,
} from '../typed/types.ts';
import type { Context } from './context.ts';
import { asCompatible, failMismatch } from './type-checks.ts';
import { addressOf, asLocation, pointerAt, toTemporary } from './locations.ts';

export function asString(at: Token, value: Expression): Expression {
  const { type } = value;
  if (!isStringLike(type)) failMismatch(at, type, STRING);
  if (type.kind === 'string') return value;
  if (!isChar(type)) return charactersOf(at, value);
  const code = numberIn(value);
  if (code === undefined) return pureCall('character', STRING, [value]);
  return constant(String.fromCharCode(code), STRING);
}

export function charactersOf(at: Token, array: Expression): Expression {
  const address = addressOf(at, asLocation(at, array));
  return pureCall('loadBytes', STRING, [address, constant(array.type.size)]);
}

/** The text of a string or character constant. */
export function textIn(at: Token, value: Expression): string | undefined {
  if (value.kind !== 'constant' || !isStringLike(value.type)) return undefined;
  const text = asString(at, value);
  return text.kind === 'constant' ? String(text.value) : undefined;
}

/** A constant is checked now; anything else at run time, under {$R+}. */
export function inRange(at: Token, value: Expression, { low, high }: Ordinal): Expression {
  const known = numberIn(value);
  if (known === undefined) {
    if (!isOn(at, 'R')) return value;
    const bounds = [low, high, ERRORS.range, at.line].map((number) => constant(number));
    return pureCall('within', value.type, [value, ...bounds]);
  }
  if (known >= low && known <= high) return value;
  return fail(
    at,
    `${known} is outside the range ${low}..${high}`,
    `${known} est hors de l'intervalle ${low}..${high}`,
  );
}

function toOrdinal(at: Token, value: Expression, type: Ordinal): Expression {
  const compatible = asCompatible(at, value, type);
  const isSafe = compatible.kind !== 'constant' && contains(type, compatible.type);
  return cast(isSafe ? compatible : inRange(at, compatible, type), type);
}

function toReal(at: Token, value: Expression, type: Real): Expression {
  if (!isNumber(value.type)) failMismatch(at, value.type, type);
  const known = numberIn(value);
  if (type.format === 'Double' || value.type === type) return cast(value, type);
  if (type.format === 'Real' && value.type.kind === 'ordinal') return cast(value, type);
  if (known === undefined || Math.abs(known) > MAX_REAL) {
    return pureCall(`to${type.format}`, type, [value, constant(at.line)]);
  }
  const round = { Real: roundToReal, Single: Math.fround, Comp: roundAway }[type.format];
  return constant(round(known), type);
}

export function arePointersAlike(a: Pointer, b: Pointer): boolean {
  return a.target === UNTYPED || b.target === UNTYPED || isSame(a.target, b.target);
}

/** A string constant, or an array of characters from 0, serves as a PChar. */
export function asPChar(context: Context, at: Token, value: Expression, type: Type): Expression {
  const text = textIn(at, value);
  if (text !== undefined)
    return pointerAt(constant(context.statics.literal(at, `${text}\0`)), type);
  return isCharBuffer(value.type) ? pointerAt(addressOf(at, asLocation(at, value)), type) : value;
}

function toPointer(context: Context, at: Token, value: Expression, type: Pointer): Expression {
  const pointer = isPChar(type) ? asPChar(context, at, value, type) : value;
  const from = pointer.type;
  const fits =
    from.kind === 'pointer' &&
    (arePointersAlike(from, type) || descendsFrom(from.target, type.target));
  return fits ? pointer : failMismatch(at, from, type);
}

export function convert(context: Context, at: Token, value: Expression, type: Type): Expression {
  const from = value.type;
  switch (type.kind) {
    case 'ordinal':
      return toOrdinal(at, value, type);
    case 'real':
      return toReal(at, value, type);
    case 'string':
      return asString(at, value);
    case 'pointer':
      return toPointer(context, at, value, type);
    case 'set':
      if (from.kind !== 'set') break;
      if (!from.element || from.element.family === type.element?.family) return value;
      break;
    case 'routine':
      if (from.kind === 'pointer' && from.target === UNTYPED) return value;
      if (from.kind === 'routine' && isSameSignature(from.signature, type.signature)) return value;
      break;
    case 'array':
    case 'record':
    case 'object': {
      if (descendsFrom(from, type)) return value;
      if (type.size > STRING.size) break;
      const bytes = charactersFor(at, value, type).padEnd(type.size, '\0');
      return memoryAt(constant(context.statics.literal(at, bytes)), type);
    }
  }
  return failMismatch(at, from, type);
}

/** A string constant fills an array of characters as long as itself, or a longer one from 0. */
export function charactersFor(at: Token, value: Expression, type: Type): string {
  const text = isCharArray(type) ? textIn(at, value) : undefined;
  if (text === undefined) return failMismatch(at, value.type, type);
  if (text.length === type.size || (isCharBuffer(type) && text.length < type.size)) return text;
  return fail(
    at,
    `the array holds ${type.size} characters, and this string has ${text.length}`,
    `le tableau contient ${type.size} caractères, et cette chaîne en a ${text.length}`,
  );
}

export function pointerToRoutine(routine: Routine, type: Type): Expression {
  if (routine.dataAddress !== undefined) return pointerAt(constant(routine.dataAddress), type);
  routine.isIndirect = true;
  return constant(codePointer(routine.id), type);
}

/** Where a routine is wanted, its name stands for itself and is not a call. */
function routineValue(context: Context, node: Syntax.Expression, type: RoutineType): Expression {
  const meaning = context.meaning(node);
  if (meaning.kind === 'value') return meaning.value;
  if (meaning.kind !== 'routine' || meaning.routine.isMethod || meaning.routine.isNested) {
    fail(
      node.at,
      'only a procedure or a function of the program itself, and not a nested one, can be a value',
      'seule une routine du programme, non imbriquée, peut servir de valeur',
    );
  }
  const { routine } = meaning;
  return pointerToRoutine(routine, { ...type, name: undefined, signature: routine.signature });
}

export function valueAs(context: Context, node: Syntax.Expression, type: Type): Expression {
  const value = type.kind === 'routine' ? routineValue(context, node, type) : context.value(node);
  return convert(context, node.at, value, type);
}

/** Stores a value that is already converted. Turbo Pascal computes it before it finds the target. */
export function assign(
  context: Context,
  at: Token,
  target: Location,
  value: Expression,
): Expression {
  const isFixed = target.operands.every(({ kind }) => kind === 'constant');
  if (isFixed || !value.calls || isStructured(target.type)) return store(target, value);
  const [settled, steps] = toTemporary(context, at, value);
  return sequence([...steps, store(target, settled)]);
}
