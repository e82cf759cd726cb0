// Reading and changing the items of arrays and texts, and the fields of records.

import { SourceError } from '../../shared/source-error.ts';
import {
  type DataType,
  describe,
  type Items,
  mismatch,
  needSequence,
  needWhole,
  type Value,
} from '../values.ts';
import type { Evaluator } from './evaluator.ts';
import { copyOf, firstIndex, fit, growTo, settleBounds, structureOf } from './structures.ts';

/** Where a value is kept, in an array or a record. */
export interface Cell {
  readonly items: Value[];
  readonly at: number;
  readonly type: DataType;
}

/** The place from 0 of an index that is one of `count`, the first of which is `low`. */
export function position(index: Value, count: number, low = 0): number {
  const whole = needWhole(index, '[ ]');
  if (whole >= low && whole < low + count) return whole - low;
  const high = low + count - 1;
  const { en, fr } =
    count === 0
      ? { en: 'there are no items yet', fr: 'il n’y a encore aucun élément' }
      : { en: `they go from ${low} to ${high}`, fr: `ils vont de ${low} à ${high}` };
  throw new SourceError({
    en: `there is no index ${whole}: ${en}`,
    fr: `l’indice ${whole} n’existe pas : ${fr}`,
  });
}

/** A table with no size grows when an item is given a value, or when a part of one is needed. */
function cellAt(items: Items, index: Value, isGiven: boolean, evaluator: Evaluator): Cell {
  const { type } = items;
  if (!type) return { items, at: position(index, items.length), type: 'any' };
  if (type.kind === 'record') throw mismatch('[ ]', { en: 'an array', fr: 'un tableau' }, items);
  const whole = needWhole(index, '[ ]');
  settleBounds(items, type, whole);
  if (isGiven || typeof type.item === 'object') growTo(items, type, whole, evaluator);
  return { items, at: position(whole, items.length, firstIndex(items)), type: type.item };
}

export function itemOf(whole: Value, index: Value, evaluator: Evaluator): Value {
  const sequence = needSequence(whole, '[ ]');
  if (!structureOf(sequence)) return sequence[position(index, sequence.length)];
  return sequence[cellAt(sequence as Items, index, false, evaluator).at];
}

export function itemCell(whole: Value, index: Value, evaluator: Evaluator): Cell {
  if (Array.isArray(whole)) return cellAt(whole, index, true, evaluator);
  const found = describe(whole);
  throw new SourceError({
    en: `only an array's items can be changed, and this is ${found.en}`,
    fr: `seuls les éléments d’un tableau se modifient, et ceci est ${found.fr}`,
  });
}

export function fieldCell(whole: Value, { text, key }: { text: string; key: string }): Cell {
  const type = structureOf(whole);
  if (type?.kind !== 'record')
    throw mismatch(`.${text}`, { en: 'a record', fr: 'un enregistrement' }, whole);
  const at = type.fields.findIndex((field) => field.key === key);
  if (at >= 0) return { items: whole as Value[], at, type: type.fields[at].type };
  const names = type.fields.map(({ name }) => name).join(', ');
  throw new SourceError({
    en: `"${type.name}" has no field "${text}"; it has ${names}`,
    fr: `« ${type.name} » n’a pas de champ « ${text} » ; il a ${names}`,
  });
}

export function setCell(
  { items, at, type }: Cell,
  value: Value,
  who: string,
  evaluator: Evaluator,
): void {
  items[at] = type === 'any' ? copyOf(value, who, evaluator) : fit(type, value, who, evaluator);
}
