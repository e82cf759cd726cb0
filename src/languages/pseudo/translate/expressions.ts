// Turns expressions into steps. Each leaves its value on the evaluator's stack.

import type { Program } from '../../../console/program.ts';
import { type Context, newJumpTarget } from './code.ts';
import type { Evaluator, Variables } from '../runtime/evaluator.ts';
import { SourceError } from '../../shared/source-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Builtin } from '../library/builtin.ts';
import { CONSTANTS } from '../library/index.ts';
import type { Variable } from './names.ts';
import { fieldCell, itemOf } from '../runtime/items.ts';
import { OPERATORS } from '../runtime/operators.ts';
import type { Call, Chain, Expression, Target } from '../syntax/tree.ts';
import { need, type Value } from '../values.ts';

export function variablesOf({ isGlobal }: Variable, evaluator: Evaluator): Variables {
  return isGlobal ? evaluator.globals : evaluator.locals;
}

export function valueOf(variable: Variable, evaluator: Evaluator): Value {
  const value = variablesOf(variable, evaluator)[variable.slot];
  if (value !== undefined) return value;
  const { text, line } = variable.name;
  if (variable.isImplicit) {
    const [en, fr] = variable.isGlobal
      ? ['', '']
      : [
          '; to share it with the main program, declare it there',
          ' ; pour la partager avec le programme principal, déclarez-la dans celui-ci',
        ];
    throw new SourceError({
      en: `"${text}" has no value yet${en}`,
      fr: `« ${text} » n’a pas encore de valeur${fr}`,
    });
  }
  throw new SourceError({
    en: `"${text}" is used before its declaration, on line ${line}, has run`,
    fr: `« ${text} » sert avant que sa déclaration, à la ligne ${line}, soit exécutée`,
  });
}

function translateName(name: Token, { code, scope, routines }: Context): void {
  if (!scope.find(name)) {
    const constant = CONSTANTS.get(name.key);
    if (constant !== undefined) return code.add(name, (evaluator) => evaluator.push(constant));
    if (routines.find(name)?.isFunction && !scope.assigns(name)) {
      throw new SourceError(
        {
          en: `"${name.text}" is a function: call it with brackets, or declare a variable of that name`,
          fr: `« ${name.text} » est une fonction : appelez-la avec des parenthèses, ou déclarez une variable de ce nom`,
        },
        name,
      );
    }
  }
  const variable = scope.variable(name);
  code.add(name, (evaluator) => evaluator.push(valueOf(variable, evaluator)));
}

/** `et` and `ou` do not evaluate their right side when the left one decides the result. */
function translateLogic({ operator, operand }: Chain['links'][number], context: Context): void {
  const { code } = context;
  const [settled, decisive] = [newJumpTarget(), operator.key === 'ou'];
  code.add(operator, (evaluator) => {
    if (need('boolean', evaluator.pop(), operator.text) !== decisive) return;
    evaluator.push(decisive);
    evaluator.next = settled.step;
  });
  translateExpression(operand, context);
  code.add(operator, (evaluator) =>
    evaluator.push(need('boolean', evaluator.pop(), operator.text)),
  );
  code.mark(settled);
}

function translateLink(link: Chain['links'][number], context: Context): void {
  const { key, text } = link.operator;
  if (key === 'et' || key === 'ou') return translateLogic(link, context);
  const operate = OPERATORS[key];
  translateExpression(link.operand, context);
  context.code.add(link.operator, (evaluator) => {
    const right = evaluator.pop();
    if (typeof right === 'string') evaluator.spend(right.length);
    evaluator.push(operate(evaluator.pop(), right, text, evaluator));
  });
}

function* resultOf(waiting: Program<Value | void>, evaluator: Evaluator): Program {
  evaluator.result = (yield* waiting) ?? undefined;
}

function callBuiltin(builtin: Builtin, { at, args }: Call, evaluator: Evaluator): Program | void {
  const outcome = builtin.call(evaluator, evaluator.popMany(args.length), at.text);
  if (typeof outcome === 'object' && !Array.isArray(outcome)) return resultOf(outcome, evaluator);
  evaluator.result = outcome ?? undefined;
}

/** Whether round brackets hold an index, as in `t(i)`. */
export function isItem({ at, args }: Call, { scope, routines }: Context): boolean {
  const variable = args.length > 0 ? scope.find(at) : undefined;
  return variable !== undefined && (typeof variable.type === 'object' || !routines.find(at));
}

export function asItem({ at, args }: Call): Exclude<Target, Call> {
  return args.reduce<Exclude<Target, Call>>((of, index) => ({ kind: 'item', at, of, index }), {
    kind: 'name',
    at,
  });
}

export function translateCall(call: Call, needsResult: boolean, context: Context): void {
  const { code } = context;
  const { at, args } = call;
  const callee = context.routines.callee(call, needsResult);
  if ('call' in callee) {
    for (const argument of args) translateExpression(argument, context);
    if (callee.readsKeyboard) code.uses.keyboard = true;
    code.add(at, (evaluator) => callBuiltin(callee, call, evaluator));
  } else context.translateOwnCall(call, callee, context);
  if (!needsResult) return;
  code.add(at, (evaluator) => {
    if (evaluator.result !== undefined) return evaluator.push(evaluator.result);
    throw new SourceError({
      en: `the function "${at.text}" ended without giving a value: a "retourne" is missing`,
      fr: `la fonction « ${at.text} » s’est terminée sans donner de valeur : il manque un « retourne »`,
    });
  });
}

export function translateExpression(node: Expression, context: Context): void {
  const { code } = context;
  const { at } = node;
  switch (node.kind) {
    case 'literal':
      return code.add(at, (evaluator) => evaluator.push(node.value));
    case 'name':
      return translateName(at, context);
    case 'call':
      if (isItem(node, context)) return translateExpression(asItem(node), context);
      return translateCall(node, true, context);
    case 'subject':
    case 'remembered': {
      const slot = node.kind === 'subject' ? (context.subject as number) : node.slot;
      return code.add(at, (evaluator) => evaluator.push(evaluator.locals[slot] as Value));
    }
    case 'field':
      translateExpression(node.of, context);
      return code.add(at, (evaluator) => {
        const cell = fieldCell(evaluator.pop(), at);
        evaluator.push(cell.items[cell.at]);
      });
    case 'array':
      for (const item of node.items) translateExpression(item, context);
      return code.add(at, (evaluator) =>
        evaluator.push(evaluator.newArray(evaluator.popMany(node.items.length))),
      );
    case 'item':
      translateExpression(node.of, context);
      translateExpression(node.index, context);
      return code.add(at, (evaluator) => {
        const index = evaluator.pop();
        evaluator.push(itemOf(evaluator.pop(), index, evaluator));
      });
    case 'unary':
      translateExpression(node.operand, context);
      return code.add(at, (evaluator) => {
        const value = evaluator.pop();
        const isNot = at.key === 'non';
        evaluator.push(
          isNot ? !need('boolean', value, at.text) : 0 - need('number', value, at.text),
        );
      });
    case 'chain':
      translateExpression(node.first, context);
      for (const link of node.links) translateLink(link, context);
  }
}
