// The two dialects, and the types of their values.

export type Dialect = 'gwbasic' | 'qbasic';

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
}

export interface Type {
  /** `fixed` is a string of a set length. It and a record are read and written as byte strings. */
  readonly kind: 'integer' | 'long' | 'single' | 'double' | 'string' | 'fixed' | 'record';
  /** In bytes, except that a string takes one cell. */
  readonly size: number;
  /** A record's, by their names in capitals. */
  readonly fields?: ReadonlyMap<string, Field>;
}

/** A string is a byte string. */
export type Scalar = number | string;

export const INTEGER: Type = { kind: 'integer', size: 2 };
export const LONG: Type = { kind: 'long', size: 4 };
export const SINGLE: Type = { kind: 'single', size: 4 };
export const DOUBLE: Type = { kind: 'double', size: 8 };
export const STRING: Type = { kind: 'string', size: 1 };

/** From the narrowest to the widest. */
const NUMBERS = [INTEGER, LONG, SINGLE, DOUBLE];

export const SUFFIXES: ReadonlyMap<string, Type> = new Map(
  Object.entries({ '%': INTEGER, '&': LONG, '!': SINGLE, '#': DOUBLE, $: STRING }),
);

export const PRIMITIVES: ReadonlyMap<string, Type> = new Map(
  [...NUMBERS, STRING].map((type) => [type.kind, type]),
);

export const isNumeric = (type: Type): boolean => NUMBERS.includes(type);
export const isWhole = (type: Type): boolean => type === INTEGER || type === LONG;
export const isText = (type: Type): boolean => type === STRING || type.kind === 'fixed';

export function wider(a: Type, b: Type): Type {
  return NUMBERS.indexOf(a) > NUMBERS.indexOf(b) ? a : b;
}

const SUFFIX_OF = new Map(Array.from(SUFFIXES, ([suffix, type]) => [type, suffix]));

export const suffixOf = (type: Type): string => SUFFIX_OF.get(isText(type) ? STRING : type) ?? '';
