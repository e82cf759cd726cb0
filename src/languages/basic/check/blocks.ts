// IF, SELECT CASE and the loops.

import { END, FOR, NEXT, RAISE } from '../library/flow.ts';
import { NOWHERE } from '../runtime/program.ts';
import type { CaseTest, Expression, LoopTest, Statement } from '../syntax/tree.ts';
import { BasicError, fail } from '../values/errors.ts';
import { DOUBLE, INTEGER, isText, isWhole, STRING } from '../values/types.ts';
import {
  constant,
  load,
  type Location,
  newLabel,
  numberIn,
  positionOf,
  type Step,
  type Value,
} from './code.ts';
import type { Block, Context } from './context.ts';
import { checkAs, checkExpression, checkLocation } from './expressions.ts';
import { binary, convert, numeric, operation } from './operators.ts';

/** What an empty loop was measured to take for each turn, with a whole and with a real counter. */
const NEXT_COST = { gwbasic: [140, 255], qbasic: [83, 820] };

const CLOSERS = { IF: 'END IF', SELECT: 'END SELECT', FOR: 'NEXT', DO: 'LOOP', WHILE: 'WEND' };

export function checkCondition(context: Context, node: Expression): Value {
  return numeric(checkExpression(context, node));
}

function unmatched(word: string, missing: string): BasicError {
  const code = { FOR: 26, NEXT: 1, WHILE: 29, WEND: 30 }[word];
  if (code) return new BasicError(code);
  return new BasicError('syntax', {
    en: `${word} without ${missing}`,
    fr: `${word} sans ${missing}`,
  });
}

function open(context: Context, block: Omit<Block, 'exit'>): Block {
  const opened = { ...block, exit: newLabel() };
  context.blocks.push(opened);
  return opened;
}

function innermost(context: Context, word: Block['word'], asking: string): Block {
  const block = context.blocks.findLast((each) => each.word === word);
  if (!block) throw unmatched(asking, word);
  return block;
}

function remove({ blocks }: Context, block: Block): Block {
  blocks.splice(blocks.lastIndexOf(block), 1);
  return block;
}

const close = (context: Context, word: Block['word']): Block =>
  remove(context, innermost(context, word, CLOSERS[word]));

/** A block that was never closed is a fault, raised when the program tries to leave it. */
export function closeTheRest(context: Context): void {
  for (const { word, place, exit, next } of context.blocks.splice(0)) {
    // Such a loop runs at least once, as on an 8-bit machine.
    if (word === 'FOR' && context.dialect === 'gwbasic') continue;
    const error = unmatched(word, CLOSERS[word]);
    if (next && (word === 'IF' || word === 'SELECT')) context.bind(next);
    context.bind(exit);
    context.warn(place, error);
    context.statement({ place }, () => context.call(RAISE, constant(error)));
    context.call(END);
  }
}

export function checkIf(context: Context, { condition, place }: Statement<'if'>): void {
  const next = newLabel();
  open(context, { word: 'IF', place, next });
  context.jumpUnless(next, checkCondition(context, condition));
}

/** Ends the branch above an ELSE or a CASE. This comes before that statement begins. */
export function endBranch(context: Context, word: 'IF' | 'SELECT'): void {
  const block = context.blocks.findLast((each) => each.word === word);
  if (!block) return;
  if (word === 'IF' || block.hasCase) context.jump(block.exit);
  if (block.next) context.bind(block.next);
  block.next = undefined;
  block.hasCase = true;
}

export function checkElse(context: Context, { condition }: Statement<'else'>): void {
  const block = innermost(context, 'IF', 'ELSE');
  if (condition) context.jumpUnless((block.next = newLabel()), checkCondition(context, condition));
}

export function checkSelect(context: Context, { subject, place }: Statement<'select'>): void {
  const block = open(context, { word: 'SELECT', place, next: undefined });
  const value = checkExpression(context, subject);
  block.subject = context.scope.temporary(isText(value.type) ? STRING : numeric(value).type);
  context.store(block.subject, convert(context, value, block.subject.type));
}

function caseHolds(context: Context, subject: Location, { operator, value, to }: CaseTest): Value {
  const compare = (symbol: string, node: Expression): Value =>
    binary(context, symbol, load(subject), checkExpression(context, node));
  const first = compare(operator, value);
  return to ? binary(context, 'AND', first, compare('<=', to)) : first;
}

export function checkCase(context: Context, { tests, place }: Statement<'case'>): void {
  const block = innermost(context, 'SELECT', 'CASE');
  const { subject } = block;
  if (tests.length === 0 || !subject) return;
  const body = newLabel();
  block.next = newLabel();
  for (const test of tests)
    context.guard(place, () => context.jump(body, caseHolds(context, subject, test)));
  context.jump(block.next);
  context.bind(body);
}

export function endChoice(context: Context, word: 'IF' | 'SELECT'): void {
  const { next, exit } = close(context, word);
  if (next) context.bind(next);
  context.bind(exit);
}

export function checkExit(context: Context, word: 'FOR' | 'DO'): void {
  context.jump(innermost(context, word, `EXIT ${word}`).exit);
}

export function beginLoop(
  context: Context,
  word: 'DO' | 'WHILE',
  { statement }: Step,
  test?: LoopTest,
): void {
  const { exit } = open(context, { word, place: statement.place, next: statement.start });
  if (!test) return;
  const condition = checkCondition(context, test.condition);
  context.code.push({ op: 'jump', to: exit, condition, unless: !test.isUntil });
}

export function endLoop(
  context: Context,
  word: 'DO' | 'WHILE',
  { statement }: Step,
  test?: LoopTest,
): void {
  const { next, exit } = close(context, word);
  context.guard(statement.place, () => {
    const condition = test && checkCondition(context, test.condition);
    context.code.push({ op: 'jump', to: next ?? exit, condition, unless: test?.isUntil });
  });
  context.bind(exit);
}

function isPast(context: Context, counter: Location, limit: Value, step: Value): Value {
  const known = numberIn(step);
  if (known !== undefined) return binary(context, known < 0 ? '<' : '>', load(counter), limit);
  const distance = operation(context, 'subtract', DOUBLE, load(counter), limit);
  return binary(context, '>', operation(context, 'multiply', DOUBLE, distance, step), constant(0));
}

export function checkFor(context: Context, node: Statement<'for'>): void {
  const body = newLabel();
  const block = open(context, { word: 'FOR', place: node.place, next: body });
  const counter = checkLocation(context, node.counter);
  const { type, address } = counter;
  numeric(load(counter));
  const [from, limit, step] = context.inOrder([node.from, node.to, node.step], (each) =>
    each ? checkAs(context, each, type) : constant(1, type),
  );
  block.subject = counter;
  if (context.dialect === 'gwbasic') {
    const labels = [body, block.exit].map(positionOf);
    context.call(FOR, address, constant(type), from, limit, step, ...labels);
  } else {
    const start = context.keep(from);
    [block.limit, block.step] = [context.keep(limit), context.keep(step)];
    context.store(counter, start);
    context.jump(block.exit, isPast(context, counter, block.limit, block.step));
  }
  context.bind(body);
}

/** The FOR above matters only to a loop that is skipped: which one goes on is found as it runs. */
function checkLooseNext(context: Context, counter: Location | undefined): Location | undefined {
  const isOwn = ({ word, subject }: Block): boolean =>
    word === 'FOR' &&
    (!counter || (subject && numberIn(subject.address)) === numberIn(counter.address));
  const block = context.blocks.findLast(isOwn);
  if (block?.next && block.subject)
    context.code.push({ op: 'again', to: block.next, counter: block.subject });
  context.call(NEXT, counter ? counter.address : constant(NOWHERE));
  if (block) context.bind(remove(context, block).exit);
  return counter ?? block?.subject;
}

function checkMatchedNext(context: Context, named: Location | undefined): Location | undefined {
  const { subject: counter, limit, step, next, exit } = close(context, 'FOR');
  if (counter && limit && step && next) {
    context.store(
      counter,
      convert(context, binary(context, '+', load(counter), step), counter.type),
    );
    context.jumpUnless(next, isPast(context, counter, limit, step));
  }
  context.bind(exit);
  if (named && JSON.stringify(named) !== JSON.stringify(counter ?? named)) fail('nextWithoutFor');
  return counter;
}

export function checkNext(context: Context, node: Statement<'next'>, step: Step): void {
  const named = node.counter && checkLocation(context, node.counter);
  const counter = (context.dialect === 'gwbasic' ? checkLooseNext : checkMatchedNext)(
    context,
    named,
  );
  step.cost = NEXT_COST[context.dialect][isWhole(counter?.type ?? INTEGER) ? 0 : 1];
}
