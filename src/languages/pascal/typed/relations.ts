// Questions about types.

import type { Localized } from '../../../console/text/locale.ts';
import {
  type ArrayType,
  BYTE,
  type Field,
  INTEGER,
  LONGINT,
  type Method,
  type ObjectType,
  type Ordinal,
  type Parameter,
  type RecordType,
  SHORTINT,
  type Signature,
  type Type,
  WORD,
} from './types.ts';

const isOf =
  <Family extends string>(family: Family) =>
  (type: Type): type is Ordinal & { family: Family } =>
    type.kind === 'ordinal' && type.family === family;

export const isInteger = isOf('integer');
export const isChar = isOf('char');
export const isBoolean = isOf('boolean');

export function isNumber(type: Type): boolean {
  return type.kind === 'real' || isInteger(type);
}

export function isCharArray(type: Type): type is ArrayType & { element: Ordinal } {
  return type.kind === 'array' && isChar(type.element);
}

/** An array of characters that counts from 0, and so may stand for a PChar. */
export function isCharBuffer(type: Type): boolean {
  return isCharArray(type) && isInteger(type.index) && type.index.low === 0;
}

export function isPChar(type: Type): boolean {
  return type.kind === 'pointer' && isChar(type.target);
}

export function isStringLike(type: Type): boolean {
  return type.kind === 'string' || isChar(type) || (isCharArray(type) && type.size <= 255);
}

/** One number holds it, so it needs no room in memory unless its address is taken. */
export function isScalar({ kind }: Type): boolean {
  return kind === 'ordinal' || kind === 'real' || kind === 'pointer' || kind === 'routine';
}

/** It exists only as bytes in memory, so it is passed by address. */
export function isStructured(type: Type): boolean {
  return !isScalar(type) && type.kind !== 'string' && type.kind !== 'set';
}

export function isByAddress({ mode, type, open }: Parameter): boolean {
  return mode === 'var' || open !== undefined || isStructured(type);
}

/** The predefined integer type that has the same bytes. */
export function storageOf({ size, low }: Ordinal): Ordinal {
  if (size === 1) return low < 0 ? SHORTINT : BYTE;
  if (size === 2) return low < 0 ? INTEGER : WORD;
  return LONGINT;
}

export function contains(outer: Ordinal, inner: Ordinal): boolean {
  return outer.low <= inner.low && inner.high <= outer.high;
}

/** The width in which Turbo Pascal computes with two integers. */
export function commonType(left: Ordinal, right: Ordinal): Ordinal {
  return [INTEGER, WORD].find((type) => contains(type, left) && contains(type, right)) ?? LONGINT;
}

export function descendsFrom(type: Type, ancestor: Type): boolean {
  if (type === ancestor) return true;
  return type.kind === 'object' && type.parent !== undefined && descendsFrom(type.parent, ancestor);
}

export function memberOf(type: RecordType | ObjectType, key: string): Field | Method | undefined {
  const parent = type.kind === 'object' ? type.parent : undefined;
  const isHidden = type.kind === 'object' && type.hidesPrivate && type.privateKeys.has(key);
  return (isHidden ? undefined : type.members.get(key)) ?? (parent && memberOf(parent, key));
}

/** The same type, or two that were spelt alike and that nothing could tell apart. */
export function isSame(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind === 'ordinal' && b.kind === 'ordinal') {
    return a.family === b.family && a.low === b.low && a.high === b.high && a.size === b.size;
  }
  if (a.kind === 'pointer' && b.kind === 'pointer') return a.target === b.target;
  return a.kind === 'string' && b.kind === 'string' && a.size === b.size;
}

export function isSameSignature(a: Signature, b: Signature): boolean {
  const isAlike = ({ mode, open, type }: Parameter, other: Parameter): boolean =>
    mode === other.mode && open === other.open && isSame(type, other.type);
  return (
    (a.result && b.result ? isSame(a.result, b.result) : a.result === b.result) &&
    a.parameters.length === b.parameters.length &&
    a.parameters.every((parameter, index) => isAlike(parameter, b.parameters[index]))
  );
}

const KINDS: Readonly<Record<Type['kind'], Localized>> = {
  ordinal: { en: 'an enumeration', fr: 'une énumération' },
  real: { en: 'a real number', fr: 'un réel' },
  string: { en: 'a string', fr: 'une chaîne' },
  array: { en: 'an array', fr: 'un tableau' },
  set: { en: 'a set', fr: 'un ensemble' },
  record: { en: 'a record', fr: 'un enregistrement' },
  object: { en: 'an object', fr: 'un objet' },
  pointer: { en: 'a pointer', fr: 'un pointeur' },
  routine: { en: 'a routine', fr: 'une routine' },
  file: { en: 'a file', fr: 'un fichier' },
  untyped: { en: 'something without a type', fr: 'une valeur sans type' },
};

export function describe(type: Type): Localized {
  if (type.name) return { en: type.name, fr: type.name };
  if (isInteger(type)) return { en: 'an integer', fr: 'un entier' };
  return isChar(type) ? { en: 'a character', fr: 'un caractère' } : KINDS[type.kind];
}

/**
 * Encodes how a routine's arguments and result are passed. A call through a pointer must match it.
 */
export function shapeOf({ parameters, result }: Signature, isMethod: boolean): string {
  const letter = ({ kind }: Type): string =>
    ({ string: 's', set: 'b', real: 'r' })[kind as string] ?? 'n';
  const passed = parameters.map((parameter) =>
    parameter.open ? 'an' : isByAddress(parameter) ? 'a' : letter(parameter.type),
  );
  return `${isMethod ? 'a' : ''}${passed.join('')}:${result ? letter(result) : ''}`;
}
