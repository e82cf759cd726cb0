// Pascal's types, with their sizes in memory. Two types are the same if they are the same object.

import type { Token } from '../syntax/tokens.ts';
import type { Expression, Routine } from './tree.ts';

interface Sized {
  readonly size: number;
  /** The first name that it was declared under, for messages. */
  name?: string;
}

export interface Ordinal extends Sized {
  readonly kind: 'ordinal';
  /** Ordinals of one family are compatible. An enumeration's is a symbol that lists its names. */
  readonly family: 'integer' | 'char' | 'boolean' | symbol;
  readonly low: number;
  readonly high: number;
}

export interface Real extends Sized {
  readonly kind: 'real';
  readonly format: 'Real' | 'Single' | 'Double' | 'Comp';
}

/** An open parameter learns its highest index from each call. */
interface Openable extends Sized {
  readonly last?: Expression;
}

export interface Text extends Openable {
  readonly kind: 'string';
}

export interface ArrayType extends Openable {
  readonly kind: 'array';
  readonly index: Ordinal;
  readonly element: Type;
}

export interface SetType extends Sized {
  readonly kind: 'set';
  /** `[]` has none. */
  readonly element?: Ordinal;
  /** Of the 32 bytes of a full set, a variable keeps only `size`, from this one. */
  readonly firstByte: number;
}

export interface Field {
  readonly kind: 'field';
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
}

export interface RecordType extends Sized {
  readonly kind: 'record';
  readonly members: ReadonlyMap<string, Field>;
}

export interface Method {
  readonly kind: 'method';
  readonly routine: Routine;
  /** A virtual method shares its slot with those that override it. */
  readonly slot?: number;
}

export interface ObjectType extends Sized {
  readonly kind: 'object';
  /** From 1. An instance holds this number where Turbo Pascal links it to its method table. */
  readonly id: number;
  readonly parent?: ObjectType;
  readonly generation: number;
  readonly members: Map<string, Field | Method>;
  readonly linkOffset?: number;
  readonly privateKeys: ReadonlySet<string>;
  /** Set once its unit has been checked, since only that unit sees its private members. */
  hidesPrivate?: boolean;
}

export interface Pointer extends Sized {
  readonly kind: 'pointer';
  /** Set at the end of the `type` section, since it may be declared after the pointer. */
  target: Type;
}

export interface Parameter {
  readonly name: Token;
  readonly mode: 'value' | 'var' | 'const';
  /** For an open array, the type of its elements. */
  readonly type: Type;
  readonly open?: 'array' | 'string';
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly result?: Type;
}

export interface RoutineType extends Sized {
  readonly kind: 'routine';
  readonly signature: Signature;
}

export interface FileType extends Sized {
  readonly kind: 'file';
  readonly element?: Type;
}

export interface Untyped extends Sized {
  readonly kind: 'untyped';
}

export type Type =
  | Ordinal
  | Real
  | Text
  | ArrayType
  | SetType
  | RecordType
  | ObjectType
  | Pointer
  | RoutineType
  | FileType
  | Untyped;

export const MAX_TYPE_SIZE = 0xffff;

export function ordinal(
  family: Ordinal['family'],
  low: number,
  high: number,
  name?: string,
): Ordinal {
  const fits = (bits: number): boolean =>
    low < 0 ? low >= -(1 << (bits - 1)) && high < 1 << (bits - 1) : high < 1 << bits;
  return { kind: 'ordinal', family, low, high, size: fits(8) ? 1 : fits(16) ? 2 : 4, name };
}

export function setOf(element: Ordinal): SetType {
  const firstByte = element.low >> 3;
  return { kind: 'set', element, firstByte, size: (element.high >> 3) - firstByte + 1 };
}

export function pointerTo(target: Type, name?: string): Pointer {
  return { kind: 'pointer', target, size: 4, name };
}

export const SHORTINT = ordinal('integer', -128, 127, 'ShortInt');
export const BYTE = ordinal('integer', 0, 255, 'Byte');
export const INTEGER = ordinal('integer', -32768, 32767, 'Integer');
export const WORD = ordinal('integer', 0, 65535, 'Word');
export const LONGINT = ordinal('integer', -(2 ** 31), 2 ** 31 - 1, 'LongInt');
export const CHAR = ordinal('char', 0, 255, 'Char');
export const BOOLEAN = ordinal('boolean', 0, 1, 'Boolean');
export const REAL: Real = { kind: 'real', format: 'Real', size: 6, name: 'Real' };
export const EXTENDED: Real = { kind: 'real', format: 'Double', size: 10, name: 'Extended' };
export const STRING: Text = { kind: 'string', size: 256, name: 'string' };
export const OPEN_STRING: Text = { ...STRING, name: 'OpenString' };
export const UNTYPED: Untyped = { kind: 'untyped', size: 0 };
export const POINTER = pointerTo(UNTYPED, 'Pointer');
export const PCHAR = pointerTo(CHAR, 'PChar');
export const TEXT_FILE: FileType = { kind: 'file', size: 256, name: 'Text' };
export const UNTYPED_FILE: FileType = { kind: 'file', size: 128, name: 'file' };

/** The result of a sum or a product before it is cut to its width; also an address in memory. */
export const EXACT: Ordinal = { ...LONGINT, size: 8 };

export const PREDEFINED_TYPES: readonly Type[] = [
  SHORTINT,
  BYTE,
  INTEGER,
  WORD,
  LONGINT,
  CHAR,
  BOOLEAN,
  { ...BOOLEAN, name: 'ByteBool' },
  { ...BOOLEAN, size: 2, name: 'WordBool' },
  { ...BOOLEAN, size: 4, name: 'LongBool' },
  REAL,
  { kind: 'real', format: 'Single', size: 4, name: 'Single' },
  { kind: 'real', format: 'Double', size: 8, name: 'Double' },
  { kind: 'real', format: 'Comp', size: 8, name: 'Comp' },
  EXTENDED,
  STRING,
  OPEN_STRING,
  POINTER,
  PCHAR,
  TEXT_FILE,
  UNTYPED_FILE,
];
