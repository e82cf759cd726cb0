// What a name stands for.

import type { Variable } from '../runtime/program.ts';
import type { Name, Reference } from '../syntax/tree.ts';
import { fail, quote } from '../values/errors.ts';
import { isText, LONG, suffixOf } from '../values/types.ts';
import { constant, type Location, type Value } from './code.ts';
import type { Context } from './context.ts';
import { operation } from './operators.ts';
import { locationOf, type RoutineInfo, typeOf } from './scope.ts';

/** FNA and FNA$ are two functions, but a FUNCTION's suffix may be left out. */
export function routineKey(
  { letters }: Context,
  name: Name,
  isDef = name.key.startsWith('FN'),
): string {
  return isDef ? name.key + suffixOf(typeOf(name, letters)) : name.key;
}

/** The definitions of a function. In GW-BASIC, any name that begins with FN is one. */
export function functionNamed(context: Context, name: Name): readonly RoutineInfo[] | undefined {
  const routines =
    context.routines.get(routineKey(context, name)) ?? context.routines.get(name.key);
  const type = routines?.[0].result?.type;
  if (type && (name.suffix ?? type) === type) return routines;
  if (!routines && context.declared.has(name.key)) return [];
  return context.dialect === 'gwbasic' && name.key.startsWith('FN') ? [] : undefined;
}

export function constantNamed(
  { scope, main }: Context,
  { name, args }: Reference,
): Value | undefined {
  const value = args ? undefined : (scope.constants.get(name.key) ?? main.constants.get(name.key));
  const isOther = value && name.suffix && isText(name.suffix) !== isText(value.type);
  return isOther ? undefined : value;
}

/** A variable is declared by its first use. */
export function variableNamed(context: Context, name: Name, isArray: boolean): Variable {
  const { scope, letters } = context;
  const known = scope.find(name, isArray, letters);
  if (known) return known;
  if (context.isWatching) fail('variableRequired', quote(name.spelling));
  const owner = scope.isTransparent ? context.main : scope;
  const variable = owner.declare(name, { type: typeOf(name, letters), isArray, isTyped: false });
  if (isArray) context.implicit.add(variable);
  return variable;
}

export function fieldOf(context: Context, record: Location, keys: readonly string[]): Location {
  let [{ type }, offset] = [record, 0];
  for (const key of keys) {
    const field =
      type.fields?.get(key) ??
      fail('syntax', `there is no field ${quote(key)}`, `il n’y a pas de champ ${quote(key)}`);
    [type, offset] = [field.type, offset + field.offset];
  }
  if (offset === 0) return { type, address: record.address };
  return { type, address: operation(context, 'add', LONG, record.address, constant(offset)) };
}

/** A dot is part of a name, unless what comes before it is a record. */
export function scalarNamed(context: Context, name: Name): Location {
  const [key, ...keys] = name.key.split('.');
  const record =
    keys.length > 0 && context.scope.find({ key, spelling: key }, false, context.letters);
  if (record && record.type.fields) return fieldOf(context, locationOf(record), keys);
  return locationOf(variableNamed(context, name, false));
}
