// Each direct line is a new compilation of the same program, and takes over the last one's state.

import type { Checked } from '../check/checker.ts';
import { numberIn } from '../check/code.ts';
import type { Basic } from '../runtime/basic.ts';
import { carry } from '../runtime/carry.ts';
import type { Program, Variable } from '../runtime/program.ts';
import { INTEGER, STRING } from '../values/types.ts';
import { barrierOf } from './loader.ts';

function cellsOf({ memory }: Basic, variable: Variable): { address: number; count: number } {
  return variable.isArray ? memory.tables[variable.address] : { ...variable, count: 1 };
}

/** The variable that has a string's cell, and the cell's rank in it. */
function ownerOf(basic: Basic, cell: number): { key: string; rank: number }[] {
  return basic.state.program.globals.flatMap((variable) => {
    const { address, count } = cellsOf(basic, variable);
    const rank = cell - address;
    return variable.type === STRING && rank >= 0 && rank < count ? { key: variable.key, rank } : [];
  });
}

/** Statements that name the variables of FIELD, which must have a cell in every compilation. */
export function fieldDeclarations(basic: Basic): string[] {
  const fields = basic.files.all.flatMap((file) => file.fields);
  const keys = new Set(fields.flatMap(({ cell }) => ownerOf(basic, cell)).map(({ key }) => key));
  return Array.from(keys, (key) => `${key.replace('(', '(0)')}=""`);
}

function keepFields(basic: Basic, program: Program): () => void {
  const files = basic.files.all.map((file) => ({
    file,
    fields: file.fields.flatMap((field) =>
      ownerOf(basic, field.cell).map((owner) => ({ field, ...owner })),
    ),
  }));
  return () => {
    for (const { file, fields } of files)
      file.fields = fields.flatMap(({ field, key, rank }) => {
        const variable = program.globals.find((each) => each.key === key);
        return variable ? { ...field, cell: cellsOf(basic, variable).address + rank } : [];
      });
  };
}

/**
 * Keeps the variables, the open files and the place in DATA. Returns whether the program's code is
 * where it was, in which case its loops and GOSUBs go on too. A direct ON KEY moves it.
 */
export function reload(basic: Basic, program: Checked): boolean {
  const { memory, control, state } = basic;
  const { program: old, nextDatum, dormant } = state;
  const { returns, loops, err, erl } = control;
  // Which of several DEF FN is in force. These have no name, but always the same address.
  const choices = Array.from(program.context.choices.values(), ({ address }) => {
    const at = numberIn(address) ?? 0;
    return [at, memory.get(at, INTEGER)] as const;
  });
  const restoreFields = keepFields(basic, program);
  basic.load(program, [...dormant, ...old.globals.map((variable) => carry(memory, variable))]);
  restoreFields();
  for (const [address, choice] of choices) memory.set(address, INTEGER, choice);
  Object.assign(control, { err, erl });
  state.nextDatum = nextDatum;
  const barrier = barrierOf(program);
  if (barrier !== barrierOf(old)) return false;
  // The last direct line is gone, so what would come back to it ends instead.
  control.returns = returns.map((back) => Math.min(back, barrier));
  control.loops = loops.filter(({ body }) => body <= barrier);
  return true;
}
