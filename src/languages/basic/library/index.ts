// The built-in statements and functions of each dialect. A new table goes in this list.

import type { Dialect } from '../values/types.ts';
import type { Builtin } from './builtin.ts';
import { CONVERSIONS } from './conversions.ts';
import { DISK } from './disk.ts';
import { FILES } from './files.ts';
import { FLOW } from './flow.ts';
import { GRAPHICS } from './graphics.ts';
import { INPUT } from './input.ts';
import { MACHINE } from './machine.ts';
import { MATHS } from './maths.ts';
import { PROGRAMS } from './programs.ts';
import { RECORDS } from './records.ts';
import { TEXT_SCREEN } from './screen.ts';
import { SOUND } from './sound.ts';
import { STRINGS } from './strings.ts';
import { SYSTEM } from './system.ts';
import { TRAPS } from './traps.ts';
import { VARIABLES } from './variables.ts';

const ALL = [
  FLOW,
  TRAPS,
  PROGRAMS,
  VARIABLES,
  MATHS,
  STRINGS,
  CONVERSIONS,
  INPUT,
  TEXT_SCREEN,
  FILES,
  RECORDS,
  DISK,
  MACHINE,
  SYSTEM,
  GRAPHICS,
  SOUND,
].flat();

/** By their first word, in the order in which they are tried. */
type Table = ReadonlyMap<string, readonly Builtin[]>;

export interface Library {
  readonly statements: Table;
  readonly functions: Table;
}

function libraryFor(dialect: Dialect): Library {
  const [statements, functions] = [new Map<string, Builtin[]>(), new Map<string, Builtin[]>()];
  for (const builtin of ALL.filter(({ only = dialect }) => only === dialect)) {
    const table = builtin.returns ? functions : statements;
    table.set(builtin.name, [...(table.get(builtin.name) ?? []), builtin]);
  }
  return { statements, functions };
}

const LIBRARIES = { gwbasic: libraryFor('gwbasic'), qbasic: libraryFor('qbasic') };

export const libraryOf = (dialect: Dialect): Library => LIBRARIES[dialect];
