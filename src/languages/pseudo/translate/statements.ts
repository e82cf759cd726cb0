// Turns the tree into steps, statement by statement, and refuses what could never run.

import type { Program } from '../../../console/program.ts';
import { Code, type Context, type JumpTarget, newJumpTarget } from './code.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { SourceError } from '../../shared/source-error.ts';
import { click, show } from '../library/interaction.ts';
import { beginQuestion, readAnswer, writeQuestion } from '../library/question.ts';
import { Routines, Scope } from './names.ts';
import { added } from '../runtime/operators.ts';
import type { Block, Expression, Statement, Tree } from '../syntax/tree.ts';
import { translateCall, translateExpression, valueOf } from './expressions.ts';
import { assign, translateStore } from './assignments.ts';
import { blankValue, mismatch, need, needSequence, roundOff, type Value } from '../values.ts';

const START = { line: 1, column: 1 };

function translateBlock(block: Block, context: Context): void {
  for (const statement of block) translateStatement(statement, context);
}

function translateTest(
  condition: Expression,
  who: string,
  otherwise: JumpTarget,
  context: Context,
): void {
  translateExpression(condition, context);
  context.code.jumpUnless(condition.at, who, otherwise);
}

function translateIf({ at, branches, otherwise }: Statement<'if'>, context: Context): void {
  const { code } = context;
  const end = newJumpTarget();
  for (const { condition, body } of branches) {
    const nextBranch = newJumpTarget();
    translateTest(condition, 'si', nextBranch, context);
    translateBlock(body, context);
    code.jump(at, end);
    code.mark(nextBranch);
  }
  translateBlock(otherwise, context);
  code.mark(end);
}

function translateWhile({ at, condition, body }: Statement<'while'>, context: Context): void {
  const { code } = context;
  const [top, exit] = [code.mark(), newJumpTarget()];
  translateTest(condition, 'tant que', exit, context);
  translateBlock(body, { ...context, exit });
  code.jump(at, top);
  code.mark(exit);
}

function translateRepeat({ condition, body }: Statement<'repeat'>, context: Context): void {
  const [top, exit] = [context.code.mark(), newJumpTarget()];
  translateBlock(body, { ...context, exit });
  translateTest(condition, 'jusqu’à', top, context);
  context.code.mark(exit);
}

function translateFor(loop: Statement<'for'>, context: Context): void {
  const { code, scope } = context;
  const { at, from, to, step = { kind: 'literal', at, value: 1 } } = loop;
  const [lastSlot, strideSlot, exit] = [scope.spareSlot(), scope.spareSlot(), newJumpTarget()];
  for (const bound of [from, to, step]) translateExpression(bound, context);
  scope.withLoopVariable(loop.counter, (counter) => {
    function goOnWith(value: number, evaluator: Evaluator, body: JumpTarget): void {
      const last = evaluator.locals[lastSlot] as number;
      const within = (evaluator.locals[strideSlot] as number) > 0 ? value <= last : value >= last;
      if (within) assign(counter, value, evaluator);
      evaluator.next = within ? body.step : exit.step;
    }
    const body = newJumpTarget();
    code.add(at, (evaluator) => {
      const [first, last, stride] = evaluator.popMany(3).map((n) => need('number', n, 'pour'));
      if (stride === 0) throw mismatch('pour', { en: 'a step', fr: 'un pas' }, 0);
      evaluator.locals[lastSlot] = last;
      evaluator.locals[strideSlot] = stride;
      goOnWith(first, evaluator, body);
    });
    code.mark(body);
    translateBlock(loop.body, { ...context, exit });
    code.add(at, (evaluator) => {
      const value = need('number', valueOf(counter, evaluator), 'pour');
      goOnWith(roundOff(value + (evaluator.locals[strideSlot] as number)), evaluator, body);
    });
  });
  code.mark(exit);
}

function translateEach({ at, item, of, body }: Statement<'each'>, context: Context): void {
  const { code, scope } = context;
  const [sequenceSlot, indexSlot, exit] = [scope.spareSlot(), scope.spareSlot(), newJumpTarget()];
  translateExpression(of, context);
  code.add(of.at, (evaluator) => {
    evaluator.locals[sequenceSlot] = needSequence(evaluator.pop(), 'pour chaque');
    evaluator.locals[indexSlot] = 0;
  });
  const top = code.mark();
  scope.withLoopVariable(item, (variable) => {
    code.add(at, (evaluator) => {
      const sequence = evaluator.locals[sequenceSlot] as string | Value[];
      const index = (evaluator.locals[indexSlot] as number)++;
      if (index < sequence.length) assign(variable, sequence[index], evaluator);
      else evaluator.next = exit.step;
    });
    translateBlock(body, { ...context, exit });
  });
  code.jump(at, top);
  code.mark(exit);
}

function translateReturn({ at, value }: Statement<'return'>, context: Context): void {
  if (!value) return context.code.add(at, (evaluator) => evaluator.leave());
  if (!context.routine?.isFunction) {
    throw new SourceError(
      {
        en: 'only a function can return a value',
        fr: 'seule une fonction peut retourner une valeur',
      },
      at,
    );
  }
  translateExpression(value, context);
  context.code.add(at, (evaluator) => evaluator.leave(evaluator.pop()));
}

function translateBreak({ at }: Statement<'break'>, { code, exit }: Context): void {
  if (exit) return code.jump(at, exit);
  throw new SourceError(
    { en: 'there is no loop to leave here', fr: 'il n’y a pas de boucle à quitter ici' },
    at,
  );
}

/** The answer takes the type of the value that it replaces. */
function translateAsk({ at, question, target }: Statement<'ask'>, context: Context): void {
  const { code } = context;
  code.uses.keyboard = true;
  translateExpression(question ?? { kind: 'literal', at, value: '?' }, context);
  translateExpression(target, context);
  code.add(at, beginQuestion);
  const again = code.mark();
  code.add(at, writeQuestion);
  code.add(at, function* (evaluator): Program {
    if (!(yield* readAnswer(evaluator))) evaluator.next = again.step;
  });
  translateStore(target, context);
}

function translateClick({ at, canvas, x, y }: Statement<'click'>, context: Context): void {
  context.code.uses.clicks = true;
  translateExpression(canvas, context);
  context.code.add(at, (evaluator) => {
    need('canvas', evaluator.popMany(1)[0], at.text);
    return click(evaluator);
  });
  translateStore(x, context);
  translateStore(y, context);
}

function translateStatement(node: Statement, context: Context): void {
  const { code, scope } = context;
  switch (node.kind) {
    case 'declare':
      for (const variable of node.names.map((name) => scope.variable(name))) {
        code.add(node.at, (evaluator) => assign(variable, blankValue(node.type), evaluator));
      }
      return;
    case 'assign':
    case 'add':
      translateExpression(node.value, context);
      return translateStore(node.target, context, node.kind === 'add' ? added : undefined);
    case 'show':
      for (const value of node.values) translateExpression(value, context);
      return code.add(node.at, (evaluator) =>
        show(evaluator.popMany(node.values.length), evaluator),
      );
    case 'invoke':
      return translateCall(node.call, false, context);
    case 'if':
      return translateIf(node, context);
    case 'while':
      return translateWhile(node, context);
    case 'repeat':
      return translateRepeat(node, context);
    case 'for':
      return translateFor(node, context);
    case 'each':
      return translateEach(node, context);
    case 'break':
      return translateBreak(node, context);
    case 'return':
      return translateReturn(node, context);
    case 'ask':
      return translateAsk(node, context);
    case 'click':
      return translateClick(node, context);
  }
}

function checkOneCanvas({ main, routines }: Tree): void {
  const [first, second] = [main, ...routines]
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ type, names }) => (type === 'canvas' ? names : []));
  if (!second) return;
  throw new SourceError(
    {
      en: `the console has one canvas, and it is already "${first.text}", on line ${first.line}`,
      fr: `la console n’a qu’une toile, et c’est déjà « ${first.text} », à la ligne ${first.line}`,
    },
    second,
  );
}

export function translate(tree: Tree): Code {
  checkOneCanvas(tree);
  const [code, routines, globals] = [new Code(), new Routines(tree.routines), new Scope(tree.main)];
  for (const routine of tree.routines) {
    code.entries.set(routine, { step: 0, scope: new Scope(routine, routine.parameters, globals) });
  }
  const main = tree.main.statements;
  translateBlock(main, { code, routines, scope: globals });
  code.add(main.at(-1)?.at ?? START, (evaluator) => evaluator.leave());
  for (const [routine, entry] of code.entries) {
    code.mark(entry);
    translateBlock(routine.statements, { code, routines, scope: entry.scope, routine });
    code.add(routine.name, (evaluator) => evaluator.leave());
  }
  return code;
}
