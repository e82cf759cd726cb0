// Checks blocks: the main program, and the routines within it.

import { expected, fail, quote } from '../faults.ts';
import { CODE_START } from '../runtime/layout.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { block, constant, evaluate, sequence, store } from '../typed/build.ts';
import { isSameSignature } from '../typed/relations.ts';
import type { Expression, Routine } from '../typed/tree.ts';
import { BOOLEAN, type ObjectType } from '../typed/types.ts';
import type { Context } from './context.ts';
import { declare } from './declarations.ts';
import { FrameBuilder } from './frame-builder.ts';
import { Prologue } from './prologue.ts';
import { failDuplicate, Scope } from './scope.ts';
import { membersOf } from './selectors.ts';
import { checkStatement } from './statements.ts';
import { declareHeading, checkSignature } from './types.ts';
import { refuseMachineCode } from '../syntax/assembler.ts';

export function declareAll(context: Context, declarations: readonly Syntax.Declaration[]): void {
  for (const node of declarations) {
    if (node.kind === 'routine') declareRoutine(context, node);
    else declare(context, node);
  }
}

export function checkBlock(
  context: Context,
  line: number,
  { declarations, body, end }: Syntax.Block,
  prologue: readonly Expression[] = [],
): void {
  declareAll(context, declarations);
  const start = prologue.length > 0 ? [evaluate(line, sequence(prologue))] : [];
  const statement = block([...start, context.unlessRefused(() => checkStatement(context, body))]);
  const definition = context.frame.finish(line, end.line, statement);
  context.definitions.push({ ...definition, endSite: context.site(end.line, true) });
}

function ownerOf(context: Context, name: Token): ObjectType {
  const meaning = context.lookUp(name);
  if (meaning.kind === 'type' && meaning.type.kind === 'object') return meaning.type;
  return expected(name, 'an object type', 'un type objet');
}

/** The routine that a heading completes: a method, or one declared `forward`. */
function earlierDeclaration(
  context: Context,
  heading: Syntax.Heading,
  owner?: ObjectType,
): Routine | undefined {
  const { keyword, name, parameters, result } = heading;
  const shown = quote(name.text);
  const earlier = (owner?.members ?? context.scope.own).get(name.key);
  if (!earlier && !owner) return undefined;
  if (!earlier)
    fail(name, `the object has no method ${shown}`, `l'objet n'a pas de méthode ${shown}`);
  if (!('routine' in earlier) || !context.missingBodies.has(earlier.routine)) failDuplicate(name);
  const { routine } = earlier;
  const isRepeated = parameters.length > 0 || result !== undefined;
  const agrees =
    !isRepeated || isSameSignature(routine.signature, checkSignature(context, heading));
  if (agrees && keyword.key === routine.role) return routine;
  return fail(
    name,
    `this heading of ${shown} differs from the earlier one`,
    `cet en-tête de ${shown} diffère du précédent`,
  );
}

function define(
  context: Context,
  { name, parameters }: Syntax.Heading,
  routine: Routine,
  node: Syntax.Block,
  owner?: ObjectType,
): void {
  const outer = context.frame;
  const frame = (context.frame = new FrameBuilder(context, routine, outer));
  const prologue = new Prologue(context);
  let { scope } = context;
  if (owner) {
    frame.self = prologue.self(owner);
    scope = new Scope(scope, membersOf(name, frame.self));
    scope.own.set('self', context.variable('Self', frame.self));
  }
  scope = new Scope(scope);
  for (const [index, parameter] of routine.signature.parameters.entries()) {
    const value = prologue.parameter(parameter);
    frame.parameters.push(value);
    const at = parameters[index]?.name ?? parameter.name;
    scope.declare(at, context.variable(at.text, value));
  }
  frame.names = scope.own;
  const { result } = routine.signature;
  if (result) frame.result = frame.declare(name, result);
  if (routine.role === 'constructor') {
    frame.result = frame.hidden(BOOLEAN);
    prologue.steps.push(store(frame.result, constant(1)));
  }
  context.within(scope, () => checkBlock(context, name.line, node, prologue.steps));
  context.frame = outer;
}

function declareRoutine(context: Context, node: Syntax.Of<Syntax.Declaration, 'routine'>): void {
  const { heading } = node;
  const { keyword, name } = heading;
  const owner = heading.owner && ownerOf(context, heading.owner);
  let routine = earlierDeclaration(context, heading, owner);
  if (!routine) {
    if (keyword.key.endsWith('structor')) expected(name, 'Object.Method', 'Objet.Méthode');
    routine = declareHeading(context, heading, false);
    context.scope.declare(name, { kind: 'routine', routine });
    context.reach.declare(routine);
  }
  routine.mayHandle ||= heading.directives.has('interrupt') || heading.directives.has('assembler');
  if (node.isExternal) {
    if (routine.isCalled || routine.isIndirect) refuseMachineCode(name);
    routine.dataAddress = CODE_START;
    context.missingBodies.delete(routine);
  }
  if (!node.block) return;
  context.missingBodies.delete(routine);
  const { body } = node.block;
  if (body.kind === 'code' && !body.elements) {
    if (!routine.isIndirect) routine.dataAddress = context.assembler?.placeData(context, body);
    if (routine.dataAddress !== undefined && routine.isCalled) refuseMachineCode(body.at);
    if (routine.dataAddress !== undefined) return;
  }
  define(context, heading, routine, node.block, owner);
  if (
    body.kind === 'code' &&
    body.elements &&
    routine.role === 'procedure' &&
    routine.signature.parameters.length === 0
  ) {
    context.macros.set(routine, { code: { ...body, isWholeRoutine: false }, scope: context.scope });
  }
}
