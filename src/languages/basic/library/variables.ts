// Arrays, and the statements that act on variables of any type.

import type { Basic } from '../runtime/basic.ts';
import { addressIn, NO_TABLE } from '../runtime/memory.ts';
import { fail } from '../values/errors.ts';
import { isText, STRING, type Type } from '../values/types.ts';
import { type Builtin, func, internal, pure, QBASIC, statement } from './builtin.ts';

const IMPLICIT_HIGH = 10;

function dimension(
  basic: Basic,
  cell: number,
  type: Type,
  bounds: number[],
  isStatic = false,
): void {
  const { count } = basic.memory.dimension(cell, type, bounds, isStatic);
  basic.spend(count * (type === STRING ? 10 : type.size) + basic.memory.byteSpace.blocks.length);
}

export const DIM: Builtin = internal((basic, cell: number, type: Type, ...bounds: number[]) =>
  dimension(basic, cell, type, bounds),
);

export const REDIM: Builtin = internal((basic, cell: number, type: Type, ...bounds: number[]) => {
  basic.memory.erase(cell);
  dimension(basic, cell, type, bounds);
});

/** The address of an element, for the cases that emitted code does not settle itself. */
export function elementAt(
  basic: Basic,
  cell: number,
  type: Type,
  isImplicit: boolean,
  indices: number[],
): number {
  const { tables } = basic.memory;
  if (isImplicit && tables[cell] === NO_TABLE)
    dimension(
      basic,
      cell,
      type,
      indices.flatMap(() => [basic.state.program.base, IMPLICIT_HIGH]),
    );
  return addressIn(tables[cell], indices) ?? fail('subscript', `(${indices.join(', ')})`);
}

/** A static array is only cleared. */
function erase(basic: Basic, ...arrays: (number | Type)[]): void {
  for (const cell of arrays.filter((each) => typeof each === 'number')) {
    const table = basic.memory.tables[cell];
    if (table === NO_TABLE && basic.dialect === 'gwbasic') fail('illegalCall');
    basic.memory.erase(cell);
    if (table.isStatic) dimension(basic, cell, table.type, [...table.bounds], true);
  }
}

const bound =
  (side: number) =>
  ({ memory }: Basic, cell: number, _: Type, axis = 1): number =>
    memory.tables[cell].bounds[2 * (axis - 1) + side] ?? fail('subscript');

export const VARIABLES: readonly Builtin[] = [
  statement('ERASE array [, array]...', erase),
  statement(
    'SWAP variable, variable',
    ({ memory }, a: number, aType: Type, b: number, bType: Type) => {
      if (aType !== bType && !(isText(aType) && isText(bType))) fail('typeMismatch');
      const first = memory.get(a, aType);
      memory.set(a, aType, memory.get(b, bType));
      memory.set(b, bType, first);
    },
  ),
  statement('CLEAR double?, double?, double?, double?', (basic) => {
    if (basic.control.frames.length > 0) fail('illegalCall');
    basic.files.closeAll();
    basic.restart(basic.state.program);
  }),
  ...pure([
    func('LBOUND(array, integer?): long', bound(0), QBASIC),
    func('UBOUND(array, integer?): long', bound(1), QBASIC),
  ]),
];
