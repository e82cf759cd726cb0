// Takes variables from one program to the next, for CHAIN and for the Ok prompt.

import { type Scalar, STRING, suffixOf, type Type } from '../values/types.ts';
import { type Memory, NO_TABLE } from './memory.ts';
import type { Variable } from './program.ts';

export interface Carried {
  readonly key: string;
  readonly type: Type;
  /** An array's. */
  readonly bounds?: readonly number[];
  /** Each string, or else one byte string for all. */
  readonly values: readonly Scalar[];
}

export function carry(memory: Memory, { key, type, isArray, address }: Variable): Carried {
  const table = isArray ? memory.tables[address] : { address, count: 1, bounds: undefined };
  const values =
    type === STRING
      ? memory.strings.slice(table.address, table.address + table.count)
      : [memory.text(table.address, table.count * type.size)];
  return { key, type, bounds: table.bounds, values };
}

/** Does nothing unless the variable has the same shape as the one that was carried. */
export function deliver(memory: Memory, variable: Variable, carried: Carried): void {
  const { type, isArray } = variable;
  const { bounds, values } = carried;
  const isAlike = suffixOf(type) === suffixOf(carried.type) && type.size === carried.type.size;
  if (!isAlike || isArray !== (bounds !== undefined) || bounds === NO_TABLE.bounds) return;
  let { address } = variable;
  if (bounds) {
    const { isStatic } = memory.tables[address];
    memory.erase(address);
    ({ address } = memory.dimension(address, type, bounds, isStatic));
  }
  if (type !== STRING) return memory.setText(address, String(values[0]));
  for (const [index, value] of values.entries()) memory.set(address + index, type, value);
}
