// From a syntax tree to a typed tree, in the scope of System and of the units that it uses.

import { fail, quote } from '../faults.ts';
import { parseInterface } from '../syntax/parser.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { LibraryName, CheckedProgram } from '../typed/tree.ts';
import { PREDEFINED_TYPES } from '../typed/types.ts';
import { SYSTEM, type Unit, UNITS } from './units.ts';
import { type Assembler, Context, type SiteRecorder } from './context.ts';
import { declare } from './declarations.ts';
import { resolver } from './expressions.ts';
import { INTRINSICS } from './intrinsics/index.ts';
import { OwnUnits } from './own-units.ts';
import { checkBlock } from './routines.ts';
import { type Meaning, Scope } from './scope.ts';
import { checkSignature } from './types.ts';

const PREDEFINED: readonly (readonly [string, Meaning])[] = PREDEFINED_TYPES.map((type) => [
  String(type.name).toLowerCase(),
  { kind: 'type', type },
]);

/** A unit's declarations are the same for every program, so they are checked once. */
const exported = new Map<Unit, Scope>();

function exportsOf(unit: Unit): Scope {
  let scope = exported.get(unit);
  if (!scope) exported.set(unit, (scope = checkUnit(unit)));
  return scope;
}

function checkUnit(unit: Unit): Scope {
  const context = new Context(resolver);
  const scope = (context.scope = new Scope(unit === SYSTEM ? undefined : exportsOf(SYSTEM)));
  const { own } = scope;
  if (unit === SYSTEM) for (const [key, meaning] of PREDEFINED) own.set(key, meaning);
  for (const name of unit.unsupported.toLowerCase().split(/\s+/))
    own.set(name, { kind: 'unsupported' });
  for (const [name, meaning] of Object.entries(INTRINSICS[unit.name] ?? {})) {
    own.set(name.toLowerCase(), meaning);
  }
  for (const node of parseInterface(unit.source)) {
    if (node.kind !== 'routine') declare(context, node);
    else {
      const { at, heading } = node;
      const start = unit.prefix ? unit.prefix + at.text[0] : at.text[0].toLowerCase();
      const name = (start + at.text.slice(1)) as LibraryName;
      const signature = checkSignature(context, heading);
      scope.declare(at, { kind: 'library', name, signature, directives: heading.directives });
    }
  }
  return scope;
}

/** An entry that is a unit is checked like any other, and leaves the main program empty. */
export function checkProgram(
  { entry, units }: Syntax.ParsedProject,
  sites?: SiteRecorder,
  assembler?: Assembler,
): CheckedProgram {
  const context = new Context(resolver, sites);
  context.assembler = assembler;
  const used = new Set<string>();
  const ownUnits = new OwnUnits(context, units, (key) => {
    used.add(key);
    return exportsOf(UNITS.find(({ name }) => name.toLowerCase() === key) ?? SYSTEM);
  });
  const starts = ownUnits.check();
  const { end } = entry.block;
  const block: Syntax.Block = entry.exported
    ? { declarations: [], body: { kind: 'compound', at: end, body: [] }, end }
    : entry.block;
  context.scope = ownUnits.scopeFor(entry.name, entry.units);
  checkBlock(context, block.body.at.line, block, starts);
  context.reach.check(entry.exported !== undefined);
  for (const at of context.missingBodies.values()) {
    const name = quote(at.text);
    fail(at, `${name} is announced but has no body`, `${name} est annoncée mais n'a pas de corps`);
  }
  const { definitions, objects, statics, readsLines, pointsAtBios } = context;
  const [usesCrt, usesGraph] = [used.has('crt'), used.has('graph')];
  return { definitions, objects, data: statics.data, usesCrt, usesGraph, readsLines, pointsAtBios };
}
