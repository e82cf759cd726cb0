// How values enter and leave a listing's own routines. A `var` parameter is given back at the end
// of its call, so that a variable never has to refer to another and the state stays plain data.

import { SourceError } from '../../shared/source-error.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { copyOf, fit, structureOf } from '../runtime/structures.ts';
import type { Call, Expression, Parameter, Routine, Target } from '../syntax/tree.ts';
import { mismatch, nameOfRecord, need, type Value } from '../values.ts';
import { translateStore } from './assignments.ts';
import type { Context, Entry } from './code.ts';
import { asItem, isItem, translateExpression } from './expressions.ts';

/** Computes a value once, for an expression that gives it again. */
function remembered(value: Expression, context: Context): Expression {
  const slot = context.scope.spareSlot();
  translateExpression(value, context);
  context.code.add(value.at, (evaluator) => {
    evaluator.locals[slot] = evaluator.pop();
  });
  return { kind: 'remembered', at: value.at, slot };
}

/** The variable, item or field that a `var` parameter changes, as it is when the call begins. */
function pinned(argument: Expression, { name }: Parameter, context: Context): Target {
  const target =
    argument.kind === 'call' && isItem(argument, context) ? asItem(argument) : argument;
  if (target.kind === 'name') return target;
  if (target.kind === 'field') return { ...target, of: remembered(target.of, context) };
  if (target.kind === 'item')
    return {
      ...target,
      of: remembered(target.of, context),
      index: remembered(target.index, context),
    };
  throw new SourceError(
    {
      en: `the parameter "${name.text}" is changed by the call, so it needs a variable`,
      fr: `le paramètre « ${name.text} » est modifié par l’appel : il lui faut une variable`,
    },
    argument.at,
  );
}

/** A record is copied unless it is `var`. A table is shared unless it is marked as an input. */
function passed({ name, type, mark }: Parameter, value: Value, evaluator: Evaluator): Value {
  const given = structureOf(value);
  if (typeof type === 'string') fit(type, value, name.text, evaluator);
  else if (type.kind === 'table') need('array', value, name.text);
  else if (given?.kind !== 'record' || given.name !== type.name)
    throw mismatch(name.text, nameOfRecord(type), value);
  const isCopied = mark ? mark === 'given' : given?.kind === 'record';
  return isCopied ? copyOf(value, name.text, evaluator) : value;
}

export function translateOwnCall({ at, args }: Call, callee: Routine, context: Context): void {
  const { code } = context;
  const { parameters } = callee;
  const changed: Target[] = [];
  for (const [index, argument] of args.entries()) {
    const parameter = parameters[index];
    const target = parameter.mark === 'changed' ? pinned(argument, parameter, context) : undefined;
    if (target) changed.unshift(target);
    translateExpression(target ?? argument, context);
  }
  const entry = code.entries.get(callee) as Entry;
  code.add(at, (evaluator) => {
    const values = evaluator.popMany(args.length);
    for (let index = 0; index < values.length; index++)
      values[index] = passed(parameters[index], values[index], evaluator);
    evaluator.enter(entry.step, values, entry.scope.size);
  });
  for (const target of changed) translateStore(target, context);
}

/**
 * Ends a routine, and leaves its `var` parameters on the stack. Without a `retourne`, a function
 * gives what was assigned to its name.
 */
export function leaving({
  routine,
  scope,
}: Context): (evaluator: Evaluator, given?: Value) => void {
  if (!routine) return (evaluator) => evaluator.leave();
  const { name, parameters, result = 'any' } = routine;
  const slots = parameters.flatMap(({ mark }, slot) => (mark === 'changed' ? [slot] : []));
  const own = routine.isFunction ? scope.resultVariable(name) : undefined;
  return (evaluator, given = own && evaluator.locals[own.slot]) => {
    for (const slot of slots) evaluator.push(evaluator.locals[slot] as Value);
    if (given !== undefined && typeof result === 'string') fit(result, given, name.text, evaluator);
    evaluator.leave(given);
  };
}
