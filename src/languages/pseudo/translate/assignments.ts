// Turns an assignment to a variable, an item or a field into steps.

import { SourceError } from '../../shared/source-error.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { type Cell, fieldCell, itemCell, setCell } from '../runtime/items.ts';
import { blankOf, copyOf, fit, structureOf } from '../runtime/structures.ts';
import type { Expression, Target } from '../syntax/tree.ts';
import type { TableType, Value } from '../values.ts';
import type { Context } from './code.ts';
import { asItem, translateExpression, valueOf, variablesOf } from './expressions.ts';
import type { Variable } from './names.ts';

type Part = Extract<Target, { of: Expression }>;

/** Makes the new value from the one that the target holds and the one on the stack. */
type Combine = (old: Value, value: Value, evaluator: Evaluator) => Value;

const LIST: TableType = { kind: 'table', low: 0, item: 'any' };

/** A variable keeps the type that it was declared with. */
export function assign(variable: Variable, value: Value, evaluator: Evaluator): void {
  const { type = 'any', name, slot } = variable;
  const variables = variablesOf(variable, evaluator);
  if (type === 'any') variables[slot] = copyOf(value, name.text, evaluator);
  else {
    // Only the value knows its bounds, which are computed when the declaration runs.
    const wanted = typeof type === 'string' ? type : (structureOf(variables[slot]) ?? 'any');
    variables[slot] = fit(wanted, value, name.text, evaluator);
  }
}

/** In `t(i) ← 0`, what looks like a call is an item. */
export function resolved(target: Target, { scope }: Context): Exclude<Target, { kind: 'call' }> {
  if (target.kind !== 'call') return target;
  scope.variable(target.at);
  return asItem(target);
}

/** The name that an error about a target gives. */
export function nameOf(target: Expression): string {
  return target.kind === 'item' ? nameOf(target.of) : target.at.text;
}

/** A name that is first met in `t[i] ← …` is a list. */
function translateWhole({ kind, of }: Part, context: Context): void {
  if (kind === 'item' && of.kind === 'name') {
    const list = context.scope.find(of.at) ?? context.scope.introduce(of.at);
    if (list.isImplicit) {
      context.code.add(of.at, (evaluator) => {
        variablesOf(list, evaluator)[list.slot] ??= blankOf(LIST, evaluator);
      });
    }
  }
  translateExpression(of, context);
}

/** Puts a part's operands on the stack. The result takes them off, and finds its cell. */
export function translateCell(part: Part, context: Context): (evaluator: Evaluator) => Cell {
  translateWhole(part, context);
  if (part.kind === 'field') return (evaluator) => fieldCell(evaluator.pop(), part.at);
  translateExpression(part.index, context);
  return (evaluator) => {
    const index = evaluator.pop();
    return itemCell(evaluator.pop(), index, evaluator);
  };
}

function checkNotConstant(target: Expression, { scope }: Context): void {
  let root = target;
  while (root.kind === 'item' || root.kind === 'field') root = root.of;
  if (root.kind !== 'name' || !scope.find(root.at)?.isConstant) return;
  const { text } = root.at;
  throw new SourceError(
    {
      en: `"${text}" is a constant: it cannot change`,
      fr: `« ${text} » est une constante : elle ne peut pas changer`,
    },
    root.at,
  );
}

/** The value to give is already on the stack. */
export function translateStore(written: Target, context: Context, combine?: Combine): void {
  const { code, scope } = context;
  const target = resolved(written, context);
  checkNotConstant(target, context);
  if (target.kind === 'name') {
    const variable = scope.variable(target.at);
    return code.add(target.at, (evaluator) => {
      const value = evaluator.pop();
      if (!combine) return assign(variable, value, evaluator);
      const old = valueOf(variable, evaluator);
      const combined = combine(old, value, evaluator);
      if (combined !== old) assign(variable, combined, evaluator);
    });
  }
  const [findCell, who] = [translateCell(target, context), nameOf(target)];
  code.add(target.at, (evaluator) => {
    const cell = findCell(evaluator);
    const old = cell.items[cell.at];
    const value = evaluator.pop();
    const given = combine?.(old, value, evaluator) ?? value;
    if (given !== old) setCell(cell, given, who, evaluator);
  });
}
