// From each statement to its instructions.

import { GOSUB, LEAVE, SELECTOR } from '../library/flow.ts';
import type { Form, Kind, Statement, Target } from '../syntax/tree.ts';
import { fail, failUnsupported, quote } from '../values/errors.ts';
import { itemsIn } from '../values/items.ts';
import { INTEGER } from '../values/types.ts';
import {
  beginLoop,
  checkCase,
  checkCondition,
  checkElse,
  checkExit,
  checkFor,
  checkIf,
  checkNext,
  checkSelect,
  endBranch,
  endChoice,
  endLoop,
} from './blocks.ts';
import { constant, load, newLabel, positionOf, type Step } from './code.ts';
import type { Context } from './context.ts';
import { declare, declareConstant } from './declarations.ts';
import {
  callRoutine,
  checkArgument,
  checkAs,
  checkLocation,
  passed,
  resultOf,
} from './expressions.ts';
import { checkInput, checkPrint, checkRead, checkWrite } from './input-output.ts';
import { constantNamed, functionNamed, routineKey } from './names.ts';
import { binary } from './operators.ts';

/** They run no code, so they are no step for the debugger. */
const DECLARATIVE: ReadonlySet<Kind> = new Set(['defType', 'optionBase']);

/** ON picks its line at once, though our code tests each in turn. */
const ON_COST = 600;

function checkAssignment(context: Context, { target, value }: Form<'assign'>): void {
  const { routine } = context;
  const routines = functionNamed(context, target.name);
  const result =
    routine && routines?.includes(routine) && !target.args ? routine.result : undefined;
  if ((routines && !result) || constantNamed(context, target))
    fail('duplicate', quote(target.name.spelling));
  const location = result ?? checkLocation(context, target);
  context.store(location, checkAs(context, value, location.type));
}

function checkBuiltin(context: Context, { builtin, args }: Form<'builtin'>): void {
  const values = context.inOrder(args, ({ parameter, value }) =>
    value ? checkArgument(context, parameter, value) : constant(undefined),
  );
  context.call(
    builtin,
    ...args.flatMap(({ parameter, value }, at) => passed(context, parameter, value && values[at])),
  );
}

function checkCall(context: Context, { name, args }: Form<'call'>): void {
  const [routine] = context.routines.get(name.key) ?? [];
  if (routine?.word === 'SUB') return void callRoutine(context, routine, args);
  if (context.dialect === 'gwbasic' || /^(?:ABSOLUTE|INTERRUPTX?|INT86X?(?:OLD)?)$/.test(name.key))
    failUnsupported('calls of machine code', 'les appels de code machine');
  fail('undefinedSub', quote(name.spelling));
}

function gosub(context: Context, target: Target): void {
  const [label, back] = [context.labelOf(target), newLabel()];
  context.call(GOSUB, positionOf(back));
  context.jump(label);
  context.bind(back);
}

function checkOn(context: Context, { selector, isGosub, targets }: Form<'on'>, step: Step): void {
  const chosen = context.keep(
    resultOf(context, SELECTOR, INTEGER, [checkAs(context, selector, INTEGER)]),
  );
  step.cost = ON_COST;
  for (const [index, target] of targets.entries()) {
    if (target === undefined) continue;
    const next = newLabel();
    context.jumpUnless(next, binary(context, '=', chosen, constant(index + 1)));
    context.guard(step.statement.place, () =>
      isGosub ? gosub(context, target) : context.jump(context.labelOf(target)),
    );
    context.jump(step.statement.end);
    context.bind(next);
  }
}

function checkLineIf(context: Context, { condition, yes, no }: Form<'lineIf'>, step: Step): void {
  const otherwise = newLabel();
  const { place, end } = step.statement;
  context.guard(place, () => context.jumpUnless(otherwise, checkCondition(context, condition)));
  for (const statement of yes) checkStatement(context, statement);
  if (no.length > 0) context.jump(end);
  context.bind(otherwise);
  for (const statement of no) checkStatement(context, statement);
}

function leave(context: Context, word: string): void {
  const { routine } = context;
  if (routine?.word !== word)
    fail('syntax', `this is not in a ${word}`, `ceci n’est pas dans un ${word}`);
  context.call(LEAVE, routine.result ? load(routine.result) : constant(0));
}

/** Running a DEF FN puts it in force, which matters if the function has several. */
function checkDefinition(context: Context, node: Statement<'routine'>): void {
  if (!node.formula) fail('syntax');
  const key = routineKey(context, node.name);
  const choice = context.choices.get(key);
  const index = context.routines.get(key)?.findIndex(({ heading }) => heading === node);
  if (choice) context.store(choice, constant(index));
}

function check(context: Context, node: Statement, step: Step): void {
  switch (node.kind) {
    case 'fault':
      throw node.error;
    case 'assign':
      return checkAssignment(context, node);
    case 'builtin':
      return checkBuiltin(context, node);
    case 'call':
      return checkCall(context, node);
    case 'print':
      return checkPrint(context, node);
    case 'write':
      return checkWrite(context, node);
    case 'input':
      return checkInput(context, node);
    case 'read':
      return checkRead(context, node);
    case 'data':
      for (const item of itemsIn(context.codePage.toBytes(node.text)))
        context.data.push({ ...item, statement: step.statement });
      return;
    case 'goto':
      return context.jump(context.labelOf(node.target));
    case 'gosub':
      return gosub(context, node.target);
    case 'on':
      return checkOn(context, node, step);
    case 'lineIf':
      return checkLineIf(context, node, step);
    case 'if':
      return checkIf(context, node);
    case 'else':
      return checkElse(context, node);
    case 'select':
      return checkSelect(context, node);
    case 'case':
      return checkCase(context, node);
    case 'for':
      return checkFor(context, node);
    case 'next':
      return checkNext(context, node, step);
    case 'while':
      return beginLoop(context, 'WHILE', step, { isUntil: false, condition: node.condition });
    case 'wend':
      return endLoop(context, 'WHILE', step);
    case 'do':
      return beginLoop(context, 'DO', step, node.test);
    case 'loop':
      return endLoop(context, 'DO', step, node.test);
    case 'exit':
      return node.block === 'FOR' || node.block === 'DO'
        ? checkExit(context, node.block)
        : leave(context, node.block);
    case 'end':
      return node.block === 'IF' || node.block === 'SELECT'
        ? endChoice(context, node.block)
        : leave(context, node.block);
    case 'declare':
      return declare(context, node);
    case 'const':
      return declareConstant(context, node);
    case 'routine':
      return checkDefinition(context, node);
    default:
      fail('syntax', 'this belongs in a TYPE block', 'ceci doit être dans un bloc TYPE');
  }
}

export function checkStatement(context: Context, node: Statement): void {
  if (DECLARATIVE.has(node.kind)) return;
  if (node.kind === 'dynamic') {
    context.isDynamic = node.isOn;
    return;
  }
  if (node.kind === 'else' || node.kind === 'case')
    endBranch(context, node.kind === 'else' ? 'IF' : 'SELECT');
  const isEnd = node.kind === 'end' && node.block === context.routine?.word;
  const isSilent = node.kind === 'data' || (node.kind === 'end' && !isEnd);
  context.statement(node, (step) => check(context, node, step), { isEnd, isSilent });
}
