// What the intrinsics share in reading their arguments.

import { expected } from '../../faults.ts';
import type * as Syntax from '../../syntax/tree.ts';
import { isNumber } from '../../typed/relations.ts';
import type { Expression } from '../../typed/tree.ts';
import { INTEGER, type Ordinal, type Type } from '../../typed/types.ts';
import type { Context } from '../context.ts';
import { asCompatible, checkArgumentCount, failType, type Typed } from '../type-checks.ts';
import type { Call } from '../scope.ts';

export function onlyArgument(call: Call): Syntax.Expression {
  checkArgumentCount(call, 1);
  return call.args[0];
}

export function integerAt(context: Context, node: Syntax.Expression): Typed<Ordinal> {
  return asCompatible(node.at, context.value(node), INTEGER);
}

export function numberAt(context: Context, node: Syntax.Expression): Expression {
  const value = context.value(node);
  return isNumber(value.type) ? value : failType(node.at, value.type, 'a number', 'un nombre');
}

/** For SizeOf, High and the like, which take a type or something of that type. */
export function typeOrValue(context: Context, call: Call): { type: Type; value?: Expression } {
  const node = onlyArgument(call);
  const meaning = context.meaning(node);
  if (meaning.kind === 'type') return meaning;
  if (meaning.kind === 'value') return { type: meaning.value.type, value: meaning.value };
  const result = meaning.kind === 'routine' ? meaning.routine.signature.result : undefined;
  return result
    ? { type: result }
    : expected(node.at, 'a type or a variable', 'un type ou une variable');
}
