// Turbo Pascal 7, from a listing to a cartridge:
//
//   syntax/   text to tokens to a syntax tree
//   check/    that tree to a typed one, which typed/ describes
//   assembler/  the asm blocks in it, to the same typed tree
//   timing/   that tree to one that counts its instructions, for a run that needs it
//   emit/     the typed tree to JavaScript
//   runtime/  all that this JavaScript can reach
//   graph/    the Graph unit, which loads only for a program that uses it
//   objects/  the Objects unit, in Pascal
//   debug/    how the debugger reads a running program

import type { Console } from '../../console/cartridge.ts';
import { processOf } from '../../console/process.ts';
import type { Compiler } from '../shared/listing.ts';
import { locate } from '../shared/source-error.ts';
import { assembler } from './assembler/index.ts';
import { checkProgram } from './check/checker.ts';
import { SiteList } from './debug/sites.ts';
import { debugBuild } from './debug/build.ts';
import { type Emitted, emitProgram } from './emit/emitter.ts';
import { fail, quote } from './faults.ts';
import { labelFor } from './label.ts';
import { parseProject } from './modules.ts';
import type { LoadedUnit } from './runtime/loaded-unit.ts';
import { type Executable, PascalProcess } from './runtime/process.ts';
import { Sources } from './syntax/sources.ts';
import type { Token } from './syntax/tokens.ts';
import { meterProgram } from './timing/meter.ts';
import { shapeOf } from './typed/relations.ts';
import type { CheckedProgram, Routine } from './typed/tree.ts';

function refuseUnit(name: Token): never {
  const shown = quote(name.text);
  fail(
    name,
    `${shown} is a unit, and cannot run alone: open the program that uses it, along with this file`,
    `${shown} est une unité, qui ne s'exécute pas seule : ouvrez le programme qui l'utilise, avec ce fichier`,
  );
}

/** The mouse driver also calls a plain procedure, whose address reaches it in registers. */
function mayInstallHandlers(
  { definitions }: CheckedProgram,
  { uses }: Emitted,
  revision: number,
): boolean {
  const mayUseMouse = revision > 1 && uses('interrupt');
  const mayHandle = (routine: Routine): boolean =>
    routine.mayHandle || (mayUseMouse && shapeOf(routine.signature, routine.isMethod) === ':');
  return (
    uses('setIntVec') || definitions.some(({ routine }) => routine.isIndirect && mayHandle(routine))
  );
}

export const compilePascal: Compiler = (
  listing,
  { onRead, acceptsUnit, debug, traceLines, isPlain, revision = Infinity } = {},
) => {
  const sources = new Sources(listing);
  try {
    const parsed = parseProject(sources);
    const { name, exported } = parsed.entry;
    if (name && exported && !acceptsUnit) refuseUnit(name);
    const sites = debug ? new SiteList() : undefined;
    const program = checkProgram(parsed, sites, assembler);
    const options = { tracesLines: traceLines, isPlain };
    const emitted = emitProgram(program, options);
    const { uses } = emitted;
    const debugging = sites && debugBuild(listing, program, sites);
    const { definitions, objects, usesCrt, readsLines } = program;
    const { endLine } = definitions[definitions.length - 1];
    const hasHandlers = mayInstallHandlers(program, emitted, revision);
    const executable = { objects, usesCrt, endLine, revision, hasHandlers };
    let metered: Emitted | undefined;
    const linkerFor = (console: Console): Executable['link'] => {
      const isMetered = console.cpu !== undefined || hasHandlers;
      const code = isMetered
        ? (metered ??= emitProgram(meterProgram(program, hasHandlers), options))
        : emitted;
      return debugging?.linkerFor(console, code) ?? code.link;
    };
    let graph: LoadedUnit | undefined;
    return {
      ...labelFor(listing.name, uses('keyPressed') && uses('delay') && !readsLines),
      revision: 1,
      sites: debugging?.sites,
      async load() {
        if (program.usesGraph) graph = (await import('./graph/index.ts')).graphUnit;
      },
      run(console) {
        const linked = { ...executable, graph, link: linkerFor(console) };
        return processOf(new PascalProcess(console, listing, linked));
      },
    };
  } catch (error) {
    throw locate(error, listing);
  } finally {
    for (const file of sources.read.keys()) onRead?.(file);
  }
};
