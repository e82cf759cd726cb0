// From a syntax tree to a typed tree, in the scope of System and of the units that it uses.

import { fail, quote } from '../faults.ts';
import { parseInterface } from '../syntax/parser.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { LibraryName, CheckedProgram } from '../typed/tree.ts';
import { PREDEFINED_TYPES } from '../typed/types.ts';
import { SYSTEM, type Unit, unitNamed } from './units.ts';
import { Context } from './context.ts';
import { declare } from './declarations.ts';
import { resolver } from './expressions.ts';
import { INTRINSICS } from './intrinsics/index.ts';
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
      const name = (at.text[0].toLowerCase() + at.text.slice(1)) as LibraryName;
      const signature = checkSignature(context, heading);
      scope.declare(at, { kind: 'library', name, signature, directives: heading.directives });
    }
  }
  return scope;
}

export function checkProgram({ name: title, units, block }: Syntax.ParsedProgram): CheckedProgram {
  const context = new Context(resolver);
  const used = new Set([SYSTEM, ...units.map(unitNamed)]);
  for (const unit of used) {
    const scope = exportsOf(unit);
    context.scope = new Scope(context.scope, scope.own);
    context.scope.own.set(unit.name.toLowerCase(), { kind: 'unit', scope });
  }
  // The program's name qualifies its globals, as a unit's does, and hides no other name.
  const scope = new Scope(context.scope);
  if (title && !scope.find(title.key)) context.scope.own.set(title.key, { kind: 'unit', scope });
  context.scope = scope;
  checkBlock(context, block.body.at.line, block);
  for (const at of context.missingBodies.values()) {
    const name = quote(at.text);
    fail(at, `${name} is announced but has no body`, `${name} est annoncée mais n'a pas de corps`);
  }
  const { definitions, objects, statics, readsLines, pointsAtBios } = context;
  const usesCrt = units.some(({ key }) => key === 'crt');
  return { definitions, objects, data: statics.data, usesCrt, readsLines, pointsAtBios };
}
