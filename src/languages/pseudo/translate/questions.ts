// Turns `demande`, `Lire` and `Saisir` into steps.

import type { Program } from '../../../console/program.ts';
import { beginQuestion, readAnswer, writeQuestion } from '../library/question.ts';
import { structureOf } from '../runtime/structures.ts';
import type { Statement, Target } from '../syntax/tree.ts';
import { typeOf } from '../values.ts';
import { nameOf, resolved, translateCell, translateStore } from './assignments.ts';
import type { Context } from './code.ts';
import { translateExpression, valueOf } from './expressions.ts';

/** Pushes the name of the type that the answer must have: the declared one, or else the old value's. */
function translateWanted(written: Target, context: Context): void {
  const { code, scope } = context;
  const target = resolved(written, context);
  if (target.kind !== 'name') {
    const findCell = translateCell(target, context);
    return code.add(target.at, (evaluator) => {
      const { items, at, type } = findCell(evaluator);
      evaluator.push(structureOf(items) && typeof type === 'string' ? type : typeOf(items[at]));
    });
  }
  const variable = scope.variable(target.at);
  const declared = variable.isImplicit ? 'any' : variable.type;
  code.add(target.at, (evaluator) => {
    const isLoose = declared === 'any' || declared === 'integer';
    evaluator.push(isLoose ? declared : typeOf(valueOf(variable, evaluator)));
  });
}

export function translateAsk({ at, question, targets }: Statement<'ask'>, context: Context): void {
  const { code } = context;
  code.uses.keyboard = true;
  for (const target of targets) {
    const prompt = targets.length > 1 ? `${nameOf(target)} ?` : '?';
    const own = target === targets[0] ? question : undefined;
    translateExpression(own ?? { kind: 'literal', at, value: prompt }, context);
    translateWanted(target, context);
    code.add(at, beginQuestion);
    const again = code.mark();
    code.add(at, writeQuestion);
    code.add(at, function* (evaluator): Program {
      if (!(yield* readAnswer(evaluator))) evaluator.next = again.step;
    });
    translateStore(target, context);
  }
}
