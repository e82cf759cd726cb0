// The five kinds of value, and how they are told apart, compared and written.

import { type Localized, printable } from '../../console/text/locale.ts';
import type { Place } from '../shared/listing.ts';
import { SourceError } from '../shared/source-error.ts';
import { MAX_CELLS, MAX_TEXT } from './limits.ts';

/** The machine has only one canvas, so a symbol is enough to stand for it. */
export const THE_CANVAS: unique symbol = Symbol('toile');

/** A colour is a text, `#RRGGBB`. Arrays are shared, but for tables and records. */
export type Value = number | string | boolean | typeof THE_CANVAS | Value[];

export interface ValueOfType {
  number: number;
  text: string;
  boolean: boolean;
  array: Value[];
  canvas: typeof THE_CANVAS;
}

export type Type = keyof ValueOfType;

/** What a declaration may ask of a single value. */
export type ScalarType = Type | 'integer' | 'any';

export type DataType = ScalarType | TableType | RecordType;

export interface TableType {
  readonly kind: 'table';
  /** The first index. A table declared by its size alone has none until its use decides. */
  readonly low?: number;
  /** Without it, the table grows as it is filled. */
  readonly count?: number;
  readonly item: DataType;
}

export interface RecordType {
  readonly kind: 'record';
  readonly name: string;
  readonly fields: readonly {
    readonly name: string;
    readonly key: string;
    readonly type: DataType;
  }[];
}

/** An array. A declared table or a record also has its type. */
export type Items = Value[] & { type?: TableType | RecordType };

export function nameOfRecord({ name }: { readonly name: string }): Localized {
  return { en: `a record "${name}"`, fr: `un enregistrement « ${name} »` };
}

export const TYPE_NAMES: Readonly<Record<Type, Localized>> = {
  number: { en: 'a number', fr: 'un nombre' },
  text: { en: 'a text', fr: 'un texte' },
  boolean: { en: 'vrai or faux', fr: 'vrai ou faux' },
  array: { en: 'an array', fr: 'un tableau' },
  canvas: { en: 'a canvas', fr: 'une toile' },
};

const LONGEST_EXCERPT = 30;
const MAX_FORMAT_DEPTH = 20;
const SIGNIFICANT_DIGITS = 14;

export function typeOf(value: Value): Type {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'boolean';
  return value === THE_CANVAS ? 'canvas' : 'array';
}

/** What a variable holds when it has just been declared. */
export function blankValue(type: ScalarType): Value {
  if (type === 'integer' || type === 'any') return 0;
  const blanks: ValueOfType = {
    number: 0,
    text: '',
    boolean: false,
    array: [],
    canvas: THE_CANVAS,
  };
  return blanks[type];
}

export function excerpt(text: string): string {
  return printable(text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text);
}

/** A value, as a message names it. */
export function describe(value: Value): Localized {
  if (typeof value === 'string') {
    return { en: `the text "${excerpt(value)}"`, fr: `le texte "${excerpt(value)}"` };
  }
  const { type } = value as Items;
  if (type?.kind === 'record') return nameOfRecord(type);
  if (typeof value !== 'number' && typeof value !== 'boolean') return TYPE_NAMES[typeOf(value)];
  return { en: formatValue(value), fr: formatValue(value) };
}

/** The error for a value of the wrong type. `who` is the word of the listing that received it. */
export function mismatch(who: string, wanted: Localized, value: Value): SourceError {
  const found = describe(value);
  return new SourceError({
    en: `"${who}" needs ${wanted.en}, not ${found.en}`,
    fr: `« ${who} » attend ${wanted.fr}, et non ${found.fr}`,
  });
}

export function need<Wanted extends Type>(
  type: Wanted,
  value: Value,
  who: string,
): ValueOfType[Wanted] {
  if (typeOf(value) !== type) throw mismatch(who, TYPE_NAMES[type], value);
  return value as ValueOfType[Wanted];
}

export function needWhole(value: Value, who: string): number {
  if (Number.isSafeInteger(value)) return value as number;
  throw mismatch(who, { en: 'a whole number', fr: 'un nombre entier' }, value);
}

export function needSequence(value: Value, who: string): string | Value[] {
  if (typeof value === 'string' || Array.isArray(value)) return value;
  throw mismatch(who, { en: 'an array or a text', fr: 'un tableau ou un texte' }, value);
}

/** No infinity, NaN or −0 ever reaches a program. */
export function checkedNumber(value: number, place?: Place): number {
  if (Number.isFinite(value)) return value + 0;
  throw new SourceError(
    Number.isNaN(value)
      ? { en: 'this calculation has no result', fr: 'ce calcul n’a pas de résultat' }
      : { en: 'this number is too large', fr: 'ce nombre est trop grand' },
    place,
  );
}

export function checkedText(text: string): string {
  if (text.length <= MAX_TEXT) return text;
  throw new SourceError({
    en: `this text is longer than the limit of ${MAX_TEXT} characters`,
    fr: `ce texte dépasse la limite de ${MAX_TEXT} caractères`,
  });
}

/** `#RGB` or `#RRGGBB`, in the long form. */
export function colourOf(text: string, place?: Place): string {
  if (/^#[\da-f]{6}$/i.test(text)) return text.toUpperCase();
  if (/^#[\da-f]{3}$/i.test(text)) return text.toUpperCase().replace(/\w/g, '$&$&');
  throw new SourceError(
    {
      en: `"${excerpt(text)}" is not a colour; write one like #FF8800`,
      fr: `« ${excerpt(text)} » n’est pas une couleur ; écrivez par exemple #FF8800`,
    },
    place,
  );
}

/** Rounds off the last digits, so that 0.1 + 0.2 is 0.3. */
export function roundOff(value: number): number {
  return Number.isSafeInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

/** Written in full, a number this large would end in zeros that are not its digits. */
function formatNumber(value: number): string {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/** A value as `affiche` writes it. */
export function formatValue(value: Value, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : `"${value}"`;
  if (typeof value === 'number') return formatNumber(roundOff(value));
  if (typeof value === 'boolean') return value ? 'vrai' : 'faux';
  if (value === THE_CANVAS) return 'toile';
  if (depth === MAX_FORMAT_DEPTH) return '[...]';
  const { type } = value as Items;
  let items = '';
  for (const [at, item] of value.entries()) {
    const field = type?.kind === 'record' ? `${type.fields[at].name}: ` : '';
    items = checkedText(items + (items && ', ') + field + formatValue(item, depth + 1));
  }
  return type?.kind === 'record' ? `{${items}}` : `[${items}]`;
}

/** Arrays are equal when their items are. `spend` is told how many items are compared. */
export function equal(left: Value, right: Value, spend: (work: number) => void): boolean {
  if (!Array.isArray(left)) return left === right;
  const pairs: [Value, Value][] = [[left, right]];
  for (const [a, b] of pairs) {
    if (typeof a === 'string') spend(a.length);
    if (a === b) continue;
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    if (pairs.length + a.length > MAX_CELLS) {
      throw new SourceError({
        en: 'these arrays are too large to compare, or hold themselves',
        fr: 'ces tableaux sont trop grands pour être comparés, ou se contiennent eux-mêmes',
      });
    }
    spend(a.length);
    for (const [index, item] of a.entries()) pairs.push([item, b[index]]);
  }
  return true;
}
