// Turbo Pascal 7, from a listing to a cartridge:
//
//   syntax/   text to tokens to a syntax tree
//   check/    that tree to a typed one, which typed/ describes
//   emit/     the typed tree to JavaScript
//   runtime/  all that this JavaScript can reach

import { processOf } from '../../console/process.ts';
import { codePageOf } from '../shared/code-pages.ts';
import type { Compiler } from '../shared/listing.ts';
import { locate } from '../shared/source-error.ts';
import { checkProgram } from './check/checker.ts';
import { unitNamed } from './check/units.ts';
import { emitProgram } from './emit/emitter.ts';
import { labelFor } from './label.ts';
import { PascalProcess } from './runtime/process.ts';
import { parseProgram } from './syntax/parser.ts';

export const compilePascal: Compiler = (listing, { traceLines = false } = {}) => {
  try {
    const program = checkProgram(parseProgram(listing.source, unitNamed, codePageOf(listing)));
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
  }
};
