// From a typed tree to a function that links the program with a run's library. The code holds
// nothing of the source: its names are made up here, and its strings are passed to it as data.

import type { Library } from '../runtime/library.ts';
import type { Code } from '../runtime/stack.ts';
import type { InitialValue, LibraryName, CheckedProgram, Routine, Value } from '../typed/tree.ts';
import { accessorOf } from './access.ts';
import { FUEL } from './costs.ts';
import { type EmitOptions, type Layout, Output } from './output.ts';
import { emitRoutine } from './routines.ts';

/** What code that is built for debugging calls. */
export interface Hooks {
  /** A routine starts or resumes. `read` lists its variables. */
  enter(routine: number, read: () => readonly unknown[]): void;
  /** It ends or pauses. */
  leave(): void;
  reach(site: number): void;
}

export interface Emitted {
  readonly code: string;
  readonly uses: (name: LibraryName) => boolean;
  readonly link: (library: Library, hooks?: Hooks) => Code;
  readonly layouts: ReadonlyMap<number, Layout>;
  /** The names of the values in the code's snapshot. */
  readonly globals: readonly string[];
}

type Linker = (library: Library, constants: readonly Value[], hooks?: Hooks) => Code;

const ALWAYS: readonly LibraryName[] = ['bytes', 'view', 'stack', 'settings', 'listing'];

function place(library: Library, datum: InitialValue): void {
  const { address } = datum;
  if ('bytes' in datum) return library.storeBytes(address, datum.bytes);
  const { type, value } = datum;
  if (typeof value === 'string') library.storeString(address, value, type.size - 1);
  else if (type.kind === 'set') library.storeSet(address, BigInt(value), type.firstByte, type.size);
  else if (type.kind === 'real' && type.format === 'Real')
    library.storeReal(address, Number(value));
  else library.view[`set${accessorOf(type)}`](address, Number(value), true);
}

/** The object that the linked program gives to its stack. */
function emitExports(output: Output, main: Routine): string {
  const globals = ['fuel', ...Array.from(output.shared, (variable) => output.nameOf(variable))];
  const pausing = [...output.written].filter(([, { mayPause }]) => mayPause);
  return `return{main:r${main.id},routines:{${pausing.map(([{ id }]) => `${id}:r${id}`).join()}},
refuel(){if(fuel>0)return false;fuel=${FUEL};return true},
snapshot:()=>[${globals.join()}],
restore(values){${globals.map((name, index) => `${name}=values[${index}]`).join(';')}}}`;
}

export function emitProgram(program: CheckedProgram, options?: EmitOptions): Emitted {
  const { definitions, data } = program;
  const output = new Output(program, options);
  const routines = definitions.map((definition) => emitRoutine(output, definition));
  const globals = ['fuel', ...Array.from(output.shared, ({ id }) => `v${id}`)];
  const code = `'use strict';
const {${[...ALWAYS, ...output.imports.keys()].join(',')}}=library;
var fuel=${FUEL};
const reals=new Float64Array(${output.sharedReals.size});
${routines.join('\n')}
${emitExports(output, definitions[definitions.length - 1].routine)}`;
  const constants = [...output.constants.keys()];
  // oxlint-disable-next-line typescript/no-implied-eval -- making this code is the compiler's job
  const linker = new Function('library', 'constants', 'hooks', code) as Linker;
  return {
    code,
    uses: (name) => output.imports.has(name),
    layouts: output.layouts,
    globals,
    link(library, hooks) {
      for (const datum of data) place(library, datum);
      for (const [value, address] of output.placed) {
        if (typeof value === 'string') library.stringAddress(value, address);
        else library.maskAddress(BigInt(value), address);
      }
      return linker(library, constants, hooks);
    },
  };
}
