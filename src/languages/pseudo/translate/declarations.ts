// Turns declarations into steps. A table's bounds are computed when its declaration runs.

import type { Evaluator } from '../runtime/evaluator.ts';
import { blankOf } from '../runtime/structures.ts';
import type { Statement, TypeNode } from '../syntax/tree.ts';
import { type DataType, needWhole } from '../values.ts';
import { assign } from './assignments.ts';
import type { Context } from './code.ts';
import { translateExpression, variablesOf } from './expressions.ts';

/** Puts a type's bounds on the stack. The result takes them off, last first, and gives the type. */
function translateType(node: TypeNode, context: Context): (evaluator: Evaluator) => DataType {
  if (typeof node === 'string') return () => node;
  if (node.kind === 'record') {
    const fields = node.fields
      .map(({ name, type }) => ({ name, build: translateType(type, context) }))
      .reverse();
    return (evaluator) => ({
      kind: 'record',
      name: node.name,
      fields: fields
        .map(({ name, build }) => ({ name: name.text, key: name.key, type: build(evaluator) }))
        .reverse(),
    });
  }
  const { bounds } = node;
  for (const bound of [bounds?.low, bounds?.high]) if (bound) translateExpression(bound, context);
  const buildItem = translateType(node.item, context);
  return (evaluator) => {
    const item = buildItem(evaluator);
    const high = bounds ? needWhole(evaluator.pop(), 'tableau') : 0;
    const low = bounds?.low && needWhole(evaluator.pop(), 'tableau');
    const count = low === undefined ? high : high - low + 1;
    // Pupils declare `tableau[1..n]` before they read n. Such a table grows as it is filled.
    return count > 0 ? { kind: 'table', low, count, item } : { kind: 'table', low: low ?? 0, item };
  };
}

export function translateDeclaration(
  { at, variables }: Statement<'declare'>,
  context: Context,
): void {
  const { code, scope } = context;
  for (const { name, type, value } of variables) {
    const variable = scope.variable(name);
    if (value) translateExpression(value, context);
    const build = translateType(type, context);
    code.add(value ? name : at, (evaluator) => {
      variablesOf(variable, evaluator)[variable.slot] = blankOf(build(evaluator), evaluator);
      if (value) assign(variable, evaluator.pop(), evaluator);
    });
  }
}
