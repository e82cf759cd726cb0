// Declares constants, types, variables and labels.

import { expected } from '../faults.ts';
import type * as Syntax from '../syntax/tree.ts';
import { constant, memoryAt } from '../typed/build.ts';
import type { Location } from '../typed/tree.ts';
import type { Type } from '../typed/types.ts';
import { asConstant, type Context } from './context.ts';
import { wordAt } from './expressions.ts';
import { initialize } from './initial-values.ts';
import { locationOf, overlay, segmented } from './locations.ts';
import { addMethod, checkObject, checkType, type PendingPointers } from './types.ts';

type Node<Kind> = Syntax.Of<Syntax.Declaration, Kind>;

function declareConstant(context: Context, node: Node<'constant'>): void {
  const { at } = node;
  if (!node.type) {
    context.scope.declare(at, { kind: 'value', value: context.constant(node.value) });
    return;
  }
  const type = checkType(context, node.type);
  const address = context.statics.reserve(at, type.size);
  context.scope.declare(at, context.variable(at.text, memoryAt(constant(address), type)));
  initialize(context, address, type, node.value);
}

function declareTypes(context: Context, { definitions }: Node<'types'>): void {
  const pending: PendingPointers = [];
  for (const { name, type: node } of definitions) {
    const type =
      node.kind === 'object'
        ? checkObject(context, node, pending)
        : checkType(context, node, pending);
    type.name ??= name.text;
    context.scope.declare(name, { kind: 'type', type });
    if (node.kind !== 'object' || type.kind !== 'object') continue;
    for (const heading of node.methods) addMethod(context, type, heading);
  }
  for (const [pointer, target] of pending) pointer.target = checkType(context, target);
}

function absolute(context: Context, { low, high }: Syntax.Range, type: Type): Location {
  if (!high) {
    if (low.kind !== 'name') expected(low.at, "a variable's name", 'un nom de variable');
    return overlay(low.at, locationOf(context, low), type);
  }
  const [segment, offset] = [low, high].map((node) => asConstant(node.at, wordAt(context, node)));
  return memoryAt(segmented(segment, offset), type);
}

function declareVariables(context: Context, node: Node<'variables'>): void {
  const type = checkType(context, node.type);
  const shared = node.absolute && absolute(context, node.absolute, type);
  for (const name of node.names) {
    const value = shared ?? context.frame.declare(name, type);
    context.scope.declare(name, context.variable(name.text, value));
  }
}

export function declare(
  context: Context,
  node: Exclude<Syntax.Declaration, Node<'routine'>>,
): void {
  if (node.kind === 'constant') declareConstant(context, node);
  else if (node.kind === 'types') declareTypes(context, node);
  else if (node.kind === 'variables') declareVariables(context, node);
  else {
    const owner = context.frame.routine;
    context.scope.declare(node.at, {
      kind: 'label',
      label: { id: context.nextId(), isPlaced: false },
      owner,
    });
  }
}
