// Tables and records. Each is an array that knows its type, and is copied when it is assigned.

import { SourceError } from '../../shared/source-error.ts';
import { MAX_CELLS } from '../limits.ts';
import {
  blankValue,
  type DataType,
  type Items,
  mismatch,
  nameOfRecord,
  need,
  needWhole,
  type RecordType,
  type TableType,
  type Value,
} from '../values.ts';
import { type Evaluator, outOfMemory } from './evaluator.ts';

export const structureOf = (value: Value | undefined): Items['type'] =>
  Array.isArray(value) ? (value as Items).type : undefined;

function cellsOf(type: DataType): number {
  if (typeof type === 'string') return 1;
  if (type.kind === 'table') return 1 + (type.count ?? 0) * cellsOf(type.item);
  return type.fields.reduce((sum, field) => sum + cellsOf(field.type), 1);
}

function typed(items: Value[], type: TableType | RecordType, evaluator: Evaluator): Items {
  return Object.assign(evaluator.newArray(items), { type });
}

function blanks(type: DataType, count: number, evaluator: Evaluator): Value[] {
  if (count * cellsOf(type) > MAX_CELLS) throw outOfMemory();
  return Array.from({ length: count }, () => blankOf(type, evaluator));
}

/** What a variable of this type holds when it has just been declared. */
export function blankOf(type: DataType, evaluator: Evaluator): Value {
  if (typeof type === 'string') return blankValue(type);
  const items =
    type.kind === 'table'
      ? blanks(type.item, type.count ?? 0, evaluator)
      : type.fields.flatMap((field) => blanks(field.type, 1, evaluator));
  return typed(items, type, evaluator);
}

/** Checks a value against a type, and copies it if that is a table's or a record's. */
export function fit(type: DataType, value: Value, who: string, evaluator: Evaluator): Value {
  if (type === 'any') return value;
  if (type === 'integer') return needWhole(value, who);
  if (typeof type === 'string') return need(type, value, who);
  const given = structureOf(value);
  if (type.kind === 'record') {
    if (given?.kind !== 'record' || given.name !== type.name)
      throw mismatch(who, nameOfRecord(type), value);
    const fields = value as Value[];
    const items = type.fields.map((field, at) =>
      fit(field.type, fields[at], field.name, evaluator),
    );
    return typed(items, type, evaluator);
  }
  const items = need('array', value, who);
  if (type.count !== undefined && items.length !== type.count) {
    throw new SourceError({
      en: `"${who}" has ${type.count} items, and cannot take ${items.length}`,
      fr: `« ${who} » a ${type.count} éléments, et ne peut pas en recevoir ${items.length}`,
    });
  }
  const low = type.low ?? (given?.kind === 'table' ? given.low : 0);
  return typed(
    items.map((item) => fit(type.item, item, who, evaluator)),
    { ...type, low },
    evaluator,
  );
}

/** A plain array is shared, and so is returned as it is. */
export function copyOf(value: Value, who: string, evaluator: Evaluator): Value {
  const type = structureOf(value);
  return type ? fit(type, value, who, evaluator) : value;
}

/**
 * `tableau[10]` runs from 0 to 9 in some schools and from 1 to 10 in others. The two agree until
 * index 0 or index 10 is used, and so that use decides.
 */
export function settleBounds(items: Items, type: TableType, index: number): void {
  if (type.low !== undefined || (index !== 0 && index !== items.length)) return;
  if (index !== 0) items.push(items.shift() as Value);
  items.type = { ...type, low: index === 0 ? 0 : 1 };
}

/** Lengthens a table that has no size, so that it has this index. */
export function growTo(items: Items, type: TableType, index: number, evaluator: Evaluator): void {
  const missing = index - (type.low ?? 0) + 1 - items.length;
  if (type.count !== undefined || missing <= 0) return;
  evaluator.allocate(missing);
  for (const blank of blanks(type.item, missing, evaluator)) items.push(blank);
}

/** The index of a sequence's first item. */
export function firstIndex(sequence: Value): number {
  const type = structureOf(sequence);
  return (type?.kind === 'table' && type.low) || 0;
}

/** Refuses to add an item to, or take one from, a table that has a size. */
export function needResizable(items: Value[], who: string): DataType {
  const type = structureOf(items);
  if (!type) return 'any';
  if (type.kind === 'table' && type.count === undefined) return type.item;
  throw new SourceError({
    en: `"${who}" cannot change a size that a declaration fixed`,
    fr: `« ${who} » ne peut pas changer une taille fixée par une déclaration`,
  });
}
