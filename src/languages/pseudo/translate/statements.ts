// Turns the tree into steps, statement by statement, and refuses what could never run.

import { Code, type Context, type JumpTarget, newJumpTarget } from './code.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { SourceError } from '../../shared/source-error.ts';
import { click, show } from '../library/interaction.ts';
import { translateDeclaration } from './declarations.ts';
import { translateAsk } from './questions.ts';
import { leaving, translateOwnCall } from './routines.ts';
import { Routines, Scope } from './names.ts';
import { added } from '../runtime/operators.ts';
import type { Block, Expression, Statement, Tree } from '../syntax/tree.ts';
import { translateCall, translateExpression, valueOf } from './expressions.ts';
import { assign, translateStore } from './assignments.ts';
import { mismatch, need, needSequence, roundOff, type Value } from '../values.ts';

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

function translateIf(
  { kind, at, branches, otherwise }: Statement<'if' | 'select'>,
  context: Context,
): void {
  const { code } = context;
  const end = newJumpTarget();
  for (const [index, { condition, body }] of branches.entries()) {
    const nextBranch = newJumpTarget();
    if (kind === 'if' && index > 0) code.site(condition.at, context);
    translateTest(condition, 'si', nextBranch, context);
    translateBlock(body, context);
    code.jump(at, end);
    code.mark(nextBranch);
  }
  translateBlock(otherwise, context);
  code.mark(end);
}

function translateSelection(node: Statement<'select'>, context: Context): void {
  const subject = context.scope.spareSlot();
  translateExpression(node.subject, context);
  context.code.add(node.at, (evaluator) => {
    evaluator.locals[subject] = evaluator.pop();
  });
  translateIf(node, { ...context, subject });
}

function translateWhile({ at, condition, body }: Statement<'while'>, context: Context): void {
  const { code } = context;
  const [top, exit] = [code.mark(), newJumpTarget()];
  code.site(at, context);
  translateTest(condition, 'tant que', exit, context);
  translateBlock(body, { ...context, exit });
  code.jump(at, top);
  code.mark(exit);
}

function translateRepeat({ condition, body }: Statement<'repeat'>, context: Context): void {
  const [top, exit] = [context.code.mark(), newJumpTarget()];
  translateBlock(body, { ...context, exit });
  context.code.site(condition.at, context);
  translateTest(condition, 'jusqu’à', top, context);
  context.code.mark(exit);
}

function translateFor(loop: Statement<'for'>, context: Context): void {
  const { code, scope } = context;
  const { at, from, to, step = { kind: 'literal', at, value: 1 } } = loop;
  const [lastSlot, strideSlot, exit] = [scope.spareSlot(), scope.spareSlot(), newJumpTarget()];
  for (const bound of [from, to, step]) translateExpression(bound, context);
  // No listing can spell the name that the counter of `Répéter n fois` is given.
  const name = loop.counter ?? { ...at, text: `fois (${at.line}:${at.column})`, key: '' };
  scope.withLoopVariable(name, (counter) => {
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
    code.site(at, context);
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
    code.site(at, context);
  });
  code.jump(at, top);
  code.mark(exit);
}

function translateReturn({ at, value }: Statement<'return'>, context: Context): void {
  const leave = leaving(context);
  if (!value) return context.code.add(at, (evaluator) => leave(evaluator));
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
  context.code.add(at, (evaluator) => leave(evaluator, evaluator.pop()));
}

function translateBreak({ at }: Statement<'break'>, { code, exit }: Context): void {
  if (exit) return code.jump(at, exit);
  throw new SourceError(
    { en: 'there is no loop to leave here', fr: 'il n’y a pas de boucle à quitter ici' },
    at,
  );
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
  const { code } = context;
  // These two stop at their tests instead.
  if (node.kind !== 'while' && node.kind !== 'repeat') code.site(node.at, context);
  switch (node.kind) {
    case 'declare':
      return translateDeclaration(node, context);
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
    case 'select':
      return translateSelection(node, context);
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
    .flatMap(({ variables }) => variables)
    .flatMap(({ type, name }) => (type === 'canvas' ? [name] : []));
  if (!second) return;
  throw new SourceError(
    {
      en: `the console has one canvas, and it is already "${first.text}", on line ${first.line}`,
      fr: `la console n’a qu’une toile, et c’est déjà « ${first.text} », à la ligne ${first.line}`,
    },
    second,
  );
}

export function translate(tree: Tree, isForDebugging = false): Code {
  checkOneCanvas(tree);
  const [code, routines, globals] = [
    new Code(isForDebugging),
    new Routines(tree.routines),
    new Scope(tree.main, tree.lonely),
  ];
  for (const routine of tree.routines) {
    code.entries.set(routine, { step: 0, scope: new Scope(routine, tree.lonely, globals) });
  }
  const main = tree.main.statements;
  const outermost = { code, routines, scope: globals, translateOwnCall };
  translateBlock(main, outermost);
  code.site(tree.main.end ?? code.steps.at(-1)?.place ?? START, outermost, true);
  code.add(main.at(-1)?.at ?? START, (evaluator) => evaluator.leave());
  for (const [routine, entry] of code.entries) {
    code.mark(entry);
    const context = { code, routines, scope: entry.scope, routine, translateOwnCall };
    translateBlock(routine.statements, context);
    const leave = leaving(context);
    code.site(routine.end ?? routine.name, context, true);
    code.add(routine.name, (evaluator) => leave(evaluator));
  }
  return code;
}
