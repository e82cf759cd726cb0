// The names of the main program, or of one routine, and where their values are kept.

import { FIRST_VARIABLE, MEMORY_END } from '../runtime/memory.ts';
import type { Label, Procedure, Size, Variable } from '../runtime/program.ts';
import type { Name, RoutineKind, Statement } from '../syntax/tree.ts';
import { fail } from '../values/errors.ts';
import { isNumeric, LONG, SINGLE, STRING, suffixOf, type Type } from '../values/types.ts';
import { constant, type Location, type Value } from './code.ts';

/** What DEFINT and its kin have said of each first letter. */
export type Letters = Readonly<Record<string, Type>>;

/** A statement, or the place of a label, with what the text above it has declared. */
export interface Entry {
  readonly statement?: Statement;
  readonly label?: Label;
  readonly number: number | undefined;
  readonly letters: Letters;
}

export interface RoutineInfo {
  readonly word: RoutineKind;
  readonly heading: Statement<'routine'>;
  readonly procedure: Procedure;
  readonly scope: Scope;
  readonly parameters: readonly Variable[];
  readonly result: Location | undefined;
}

/** Part of the memory is kept for arrays and calls. */
const MAX_VARIABLE_BYTES = MEMORY_END - FIRST_VARIABLE - 0x20000;

/** A DEF FN's own name begins after the FN. */
export const typeOf = ({ key, suffix }: Name, letters: Letters): Type =>
  suffix ?? letters[key.replace(/^FN/, '')[0]] ?? SINGLE;

type Storage = Pick<Variable, 'storage' | 'address'>;

function addressOf({ storage, address }: Storage, isCell: boolean): Value {
  if (storage === 'global') return constant(address, LONG);
  const space = isCell || storage === 'parameter' ? 'cells' : 'bytes';
  const local: Value = { kind: 'local', type: LONG, space, offset: address };
  return storage === 'local' ? local : { kind: 'pointer', type: LONG, cell: local };
}

/** For an array, the address is that of the cell that describes it. */
export function locationOf(variable: Variable): Location {
  const { type, isArray } = variable;
  return { type, address: addressOf(variable, isArray || type === STRING) };
}

export class Scope {
  readonly main: Scope;
  readonly size: Size = { bytes: 0, cells: 0 };
  readonly variables: Map<string, Variable> = new Map();
  /** The variables of the main program that every routine sees. */
  readonly shared: Map<string, Variable> = new Map();
  readonly constants: Map<string, Value> = new Map();
  readonly labels: Map<string, Label> = new Map();
  readonly entries: Entry[] = [];
  /** Its variables last from one call to the next. */
  isStatic = true;
  /** A DEF FN has the main program's variables, apart from those that it declares. */
  isTransparent = false;

  constructor(main?: Scope) {
    this.main = main ?? this;
  }

  find(name: Name, isArray: boolean, letters: Letters): Variable | undefined {
    const mark = isArray ? '(' : '';
    const inside = (variables: ReadonlyMap<string, Variable>): Variable | undefined => {
      const declared = variables.get(name.key + mark);
      if (declared && (!name.suffix || suffixOf(name.suffix) === suffixOf(declared.type)))
        return declared;
      return variables.get(name.key + suffixOf(typeOf(name, letters)) + mark);
    };
    return inside(this.variables) ?? inside(this.outer);
  }

  /** The variables of the main program that it sees. */
  get outer(): ReadonlyMap<string, Variable> {
    return this.isTransparent ? this.main.variables : this.main.shared;
  }

  /** `isTyped` says that it was declared with AS, so that its name needs no suffix. */
  declare(
    name: Name,
    { type, isArray, isTyped }: { type: Type; isArray: boolean; isTyped: boolean },
    storage: Variable['storage'] = this.isStatic ? 'global' : 'local',
  ): Variable {
    const key = name.key + (isTyped ? '' : suffixOf(type)) + (isArray ? '(' : '');
    const place = this.#allocate(isArray || storage === 'parameter' ? STRING : type, storage);
    const variable = { name: name.spelling, key, type, isArray, ...place };
    this.variables.set(key, variable);
    return variable;
  }

  /** A variable without a name. Each call of a routine has its own. */
  temporary(type: Type): Location {
    const place = this.#allocate(type, this === this.main ? 'global' : 'local');
    return { type, address: addressOf(place, type === STRING) };
  }

  #allocate(type: Type, storage: Variable['storage']): Storage {
    const { size } = storage === 'global' ? this.main : this;
    if (type === STRING) return { storage, address: size.cells++ };
    if (size.bytes + type.size > MAX_VARIABLE_BYTES) fail('outOfMemory');
    const alignment = isNumeric(type) ? type.size : 1;
    const offset = Math.ceil(size.bytes / alignment) * alignment;
    size.bytes = offset + type.size;
    return { storage, address: offset + (storage === 'global' ? FIRST_VARIABLE : 0) };
  }
}
