// Checks statements, and reduces them to the few of the typed tree.

import { expected, fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { block, offsetBy, evaluate, numberIn, operation, sequence, store } from '../typed/build.ts';
import type { Expression, Label, Location, Statement, Test } from '../typed/tree.ts';
import { BOOLEAN, EXACT, type Ordinal } from '../typed/types.ts';
import type { Context } from './context.ts';
import { assign, valueAs } from './conversions.ts';
import { asCompatible, asOrdinal, failMismatch, ordinalType } from './type-checks.ts';
import { invoke } from './expressions.ts';
import { jumpFor } from './intrinsics/jumps.ts';
import { locationOf, pinLocation, toTemporary, writable } from './locations.ts';
import { portIn, writePort } from './ports.ts';
import { failDuplicate, Scope } from './scope.ts';
import { indexed, membersOf } from './selectors.ts';
import { isBoolean } from '../typed/relations.ts';

type Node<Kind> = Syntax.Of<Syntax.Statement, Kind>;

/** The debugger stops only at the statements within these, and at their tests. */
const WITHOUT_SITE = new Set(['code', 'compound', 'labelled', 'with', 'while', 'repeat']);

function test(context: Context, at: Token, node: Syntax.Expression): Test {
  const condition = context.frame.withTemporaries(() => context.value(node));
  if (!isBoolean(condition.type)) failMismatch(node.at, condition.type, BOOLEAN);
  return { line: at.line, condition };
}

function loopTest(context: Context, at: Token, node: Syntax.Expression): Test {
  return { ...test(context, at, node), site: context.site(at.line) };
}

function after(at: Token, steps: readonly Expression[], statement: Statement): Statement {
  return steps.length === 0 ? statement : block([evaluate(at.line, sequence(steps)), statement]);
}

function loopBody(context: Context, node: Syntax.Statement): Statement {
  context.frame.loops++;
  const body = checkStatement(context, node);
  context.frame.loops--;
  return body;
}

/** On the left of `:=`, a function's name is its result, and so is a character of it. */
function resultIn(context: Context, node: Syntax.Expression): Location | undefined {
  const name = node.kind === 'index' ? node.base : node;
  const meaning = name.kind === 'name' ? context.meaning(name) : undefined;
  const result = meaning?.kind === 'routine' ? context.frame.resultOf(meaning.routine) : undefined;
  if (node.kind !== 'index') return result;
  return result?.type.kind === 'string'
    ? (indexed(context, result, node.index) as Location)
    : undefined;
}

function checkAssignment(context: Context, node: Node<'assignment'>): Statement {
  const port = portIn(context, node.target);
  if (port) return evaluate(node.at.line, writePort(context, port, node.value));
  const target = resultIn(context, node.target) ?? writable(context, node.target);
  const value = valueAs(context, node.value, target.type);
  return evaluate(node.at.line, assign(context, node.at, target, value));
}

function checkCall(context: Context, { at, call }: Node<'call'>): Statement {
  const [callee, args] = call.kind === 'call' ? [call.base, call.args] : [call, []];
  const meaning = context.meaning(callee);
  if (meaning.kind === 'type') expected(at, 'a statement', 'une instruction');
  const macro =
    meaning.kind === 'routine' && args.length === 0 && context.macros.get(meaning.routine);
  if (macro) return context.within(macro.scope, () => context.assemble(macro.code));
  const site = { at: callee.at, args };
  return jumpFor(context, meaning, site) ?? evaluate(at.line, invoke(context, meaning, site));
}

function checkCase(context: Context, { at, selector, arms, otherwise }: Node<'case'>): Statement {
  const value = asOrdinal(selector.at, context.value(selector));
  const [held, steps] = toTemporary(context, at, value);
  const compared = (operator: '===' | '>=' | '<=', node: Syntax.Expression): Expression =>
    operation(operator, BOOLEAN, [held, asCompatible(node.at, context.constant(node), value.type)]);
  const matches = ({ low, high }: Syntax.Range): Expression =>
    high
      ? operation('&&', BOOLEAN, [compared('>=', low), compared('<=', high)])
      : compared('===', low);
  const branches = arms.map(({ ranges, body }) => ({
    line: at.line,
    condition: operation('||', BOOLEAN, ranges.map(matches)),
    body: checkStatement(context, body),
  }));
  const rest = otherwise && checkStatement(context, otherwise);
  return after(at, steps, { kind: 'if', branches, otherwise: rest });
}

function countOf(low: Expression, high: Expression): Expression {
  const start = numberIn(low);
  return start === undefined
    ? offsetBy(operation('-', EXACT, [high, low]), 1)
    : offsetBy(high, 1 - start);
}

/** As in Turbo Pascal, the loop ends when the counter equals the limit, and leaves it there. */
function checkFor(context: Context, node: Node<'for'>): Statement {
  const { at } = node;
  const { line } = at;
  const counter = writable(context, node.counter);
  const type: Ordinal = ordinalType(node.counter.at, counter.type);
  const [first, firstSteps] = toTemporary(context, at, valueAs(context, node.first, type));
  const [last, lastSteps] = toTemporary(context, at, valueAs(context, node.last, type));
  const { step } = node;
  const loop: Statement = {
    kind: 'loop',
    body: loopBody(context, node.body),
    until: {
      line,
      condition: operation('===', BOOLEAN, [counter, last]),
      site: context.site(line),
    },
    count: {
      counter,
      step,
      iterations: node.step > 0 ? countOf(first, last) : countOf(last, first),
    },
  };
  const condition = operation(node.step > 0 ? '<=' : '>=', BOOLEAN, [first, last]);
  const body = after(at, [store(counter, first)], loop);
  return after(at, [...lastSteps, ...firstSteps], {
    kind: 'if',
    branches: [{ line, condition, body }],
  });
}

function checkWith(context: Context, { at, subject, body }: Node<'with'>): Statement {
  const [record, steps] = pinLocation(context, at, locationOf(context, subject));
  const scope = new Scope(context.scope, membersOf(subject.at, record));
  return after(
    at,
    steps,
    context.within(scope, () => checkStatement(context, body)),
  );
}

function labelAt(context: Context, at: Token): Label {
  const meaning = context.scope.find(at.key);
  if (meaning?.kind === 'label' && meaning.owner === context.frame.routine) return meaning.label;
  const name = quote(at.text);
  return fail(
    at,
    `this routine declares no label ${name}`,
    `cette routine n'a pas d'étiquette ${name}`,
  );
}

export function placeLabel(context: Context, at: Token): Label {
  const label = labelAt(context, at);
  if (label.isPlaced) failDuplicate(at);
  label.isPlaced = true;
  return label;
}

function checkLabelled(context: Context, { at, body }: Node<'labelled'>): Statement {
  const label = placeLabel(context, at);
  return block([{ kind: 'label', label }, checkStatement(context, body)]);
}

function checkGoto(context: Context, at: Token): Statement {
  const label = labelAt(context, at);
  if (!context.frame.targets.has(label)) context.frame.targets.set(label, at);
  return { kind: 'goto', label };
}

function reduce(context: Context, node: Syntax.Statement): Statement {
  switch (node.kind) {
    case 'compound':
      return block(node.body.map((statement) => checkStatement(context, statement)));
    case 'assignment':
      return checkAssignment(context, node);
    case 'call':
      return checkCall(context, node);
    case 'if': {
      const branches = node.branches.map(({ at, condition, body }, index) => ({
        ...test(context, at, condition),
        site: index > 0 ? context.site(at.line) : undefined,
        body: checkStatement(context, body),
      }));
      const otherwise = node.otherwise && checkStatement(context, node.otherwise);
      return { kind: 'if', branches, otherwise };
    }
    case 'case':
      return checkCase(context, node);
    case 'while': {
      const before = loopTest(context, node.at, node.condition);
      return { kind: 'loop', before, body: loopBody(context, node.body) };
    }
    case 'repeat': {
      const body = loopBody(context, node.body);
      return { kind: 'loop', body, until: loopTest(context, node.until, node.condition) };
    }
    case 'for':
      return checkFor(context, node);
    case 'with':
      return checkWith(context, node);
    case 'labelled':
      return checkLabelled(context, node);
    case 'code':
      return context.assemble(node);
    case 'goto':
      return checkGoto(context, node.at);
  }
}

export function checkStatement(context: Context, node: Syntax.Statement): Statement {
  const statement = context.frame.withTemporaries(() => reduce(context, node));
  const site = WITHOUT_SITE.has(node.kind) ? undefined : context.site(node.at.line);
  return site === undefined ? statement : { ...statement, site };
}
