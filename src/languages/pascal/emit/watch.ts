// An expression of the debugger's as JavaScript. It reads the program's variables through a
// function, since they belong to calls in progress.

import type { Library } from '../runtime/library.ts';
import type { CheckedProgram, Expression, Routine, Value, Variable } from '../typed/tree.ts';
import { emitValue } from './expressions.ts';
import { Output } from './output.ts';
import { Writer } from './writer.ts';

export type Watch = (library: Library, read: (variable: Variable) => unknown) => Value;

class WatchWriter extends Writer {
  readonly variables: Variable[] = [];
  readonly temporaries = new Set(['from', 'to']);

  override variable(variable: Variable): string {
    if (variable.owner !== this.routine)
      return `read(variables[${this.variables.push(variable) - 1}])`;
    this.temporaries.add(`v${variable.id}`);
    return `v${variable.id}`;
  }
}

/** `owner` is the routine that the expression's temporaries belong to, if it has any. */
export function emitWatch(program: CheckedProgram, owner: Routine, expression: Expression): Watch {
  const output = new Output({ ...program, definitions: [], pointsAtBios: false });
  const writer = new WatchWriter(output, owner, { lifts: false });
  const value = emitValue(writer, expression);
  const names = ['bytes', 'view', 'settings', ...output.imports.keys()];
  const code = `'use strict';return(library,read)=>{const {${names.join()}}=library;
let ${[...writer.temporaries].join()};return ${value}}`;
  // oxlint-disable-next-line typescript/no-implied-eval -- making this code is the compiler's job
  const make = new Function('constants', 'variables', code) as (...data: unknown[]) => Watch;
  return make([...output.constants.keys()], writer.variables);
}
