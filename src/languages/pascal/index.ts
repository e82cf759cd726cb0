// Turbo Pascal 7, from a listing to a cartridge:
//
//   syntax/   text to tokens to a syntax tree
//   check/    that tree to a typed one, which typed/ describes
//   emit/     the typed tree to JavaScript
//   runtime/  all that this JavaScript can reach

import { processOf } from '../../console/process.ts';
import type { Compiler } from '../shared/listing.ts';
import { locate } from '../shared/source-error.ts';
import { checkProgram } from './check/checker.ts';
import { emitProgram } from './emit/emitter.ts';
import { fail, quote } from './faults.ts';
import { labelFor } from './label.ts';
import { parseProject } from './modules.ts';
import { PascalProcess } from './runtime/process.ts';
import { Sources } from './syntax/sources.ts';
import type { Token } from './syntax/tokens.ts';

function refuseUnit(name: Token): never {
  const shown = quote(name.text);
  fail(
    name,
    `${shown} is a unit, and cannot run alone: open the program that uses it, along with this file`,
    `${shown} est une unité, qui ne s'exécute pas seule : ouvrez le programme qui l'utilise, avec ce fichier`,
  );
}

export const compilePascal: Compiler = (
  listing,
  { onRead, acceptsUnit, traceLines = false } = {},
) => {
  const sources = new Sources(listing);
  try {
    const parsed = parseProject(sources);
    const { name, exported } = parsed.entry;
    if (name && exported && !acceptsUnit) refuseUnit(name);
    const program = checkProgram(parsed);
    const { link, uses } = emitProgram(program, traceLines);
    const { definitions, objects, usesCrt, readsLines } = program;
    const { endLine } = definitions[definitions.length - 1];
    const executable = { link, objects, usesCrt, endLine };
    return {
      ...labelFor(listing.name, uses('keyPressed') && uses('delay') && !readsLines),
      revision: 1,
      run: (console) => processOf(new PascalProcess(console, listing, executable)),
    };
  } catch (error) {
    throw locate(error, listing);
  } finally {
    for (const file of sources.read.keys()) onRead?.(file);
  }
};
