// Turns an assignment to a variable or to an array's item into steps.

import type { Context } from './code.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import type { Variable } from './names.ts';
import { itemOf, setItem } from '../runtime/operators.ts';
import type { Target } from '../syntax/tree.ts';
import { variablesOf, translateExpression, valueOf } from './expressions.ts';
import { need, type Value } from '../values.ts';

/** Makes the new value from the one that the target holds and the one on the stack. */
type Combine = (old: Value, value: Value, evaluator: Evaluator) => Value;

/** A variable keeps the type that it was declared with. */
export function assign(variable: Variable, value: Value, evaluator: Evaluator): void {
  const { type, name, slot } = variable;
  variablesOf(variable, evaluator)[slot] = type ? need(type, value, name.text) : value;
}

/** The value to give is already on the stack. */
export function translateStore(target: Target, context: Context, combine?: Combine): void {
  const { code, scope } = context;
  if (target.kind === 'name') {
    const variable = scope.variable(target.at);
    return code.add(target.at, (evaluator) => {
      const value = evaluator.pop();
      assign(
        variable,
        combine?.(valueOf(variable, evaluator), value, evaluator) ?? value,
        evaluator,
      );
    });
  }
  translateExpression(target.of, context);
  translateExpression(target.index, context);
  code.add(target.at, (evaluator) => {
    const [value, whole, index] = evaluator.popMany(3);
    setItem(whole, index, combine?.(itemOf(whole, index), value, evaluator) ?? value);
  });
}
