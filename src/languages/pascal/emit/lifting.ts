// A function can pause along with its callee only where the call is a step of its own. So calls
// that may pause are lifted out of their expression, in order: `F := N * F(N - 1)` becomes
// `A := N`, `B := F(N - 1)`, `F := A * B`.

import { constant, node as build, nodesWithin, operation, store } from '../typed/build.ts';
import { isStructured } from '../typed/relations.ts';
import type { Expression, Location } from '../typed/tree.ts';
import { BOOLEAN } from '../typed/types.ts';
import type { Writer } from './writer.ts';

/** Steps that are taken only if a condition holds, as on the right of `and`. */
export interface Guarded {
  readonly kind: 'guarded';
  readonly condition: Expression;
  readonly steps: readonly Step[];
}

export type Step = Expression | Guarded;

/** A routine that lifts from a larger expression is not simple (see `stack-size.ts`). */
const MAX_SIMPLE_NODES = 100;

const not = (condition: Expression): Expression => build('not', BOOLEAN, [condition]);

const truthOf = (value: Expression): Expression => operation('!==', BOOLEAN, [value, constant(0)]);

const withOperands = (node: Expression, ...operands: Expression[]): Expression => ({
  ...node,
  operands,
});

const isCall = ({ kind }: Expression): boolean => kind === 'call' || kind === 'indirect';

/** Its first operand decides whether the others are evaluated. */
function isConditional(node: Expression): boolean {
  if (node.kind === 'operation') return node.operator === '&&' || node.operator === '||';
  return node.kind === 'choice';
}

class Lifter {
  steps: Step[] = [];
  readonly #writer: Writer;
  #held = 0;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  /** What is left to evaluate once the steps are done. */
  lift(node: Expression): Expression {
    if (!this.#writer.containsPause(node)) return node;
    if (node.kind === 'sequence') return this.#liftSequence(node.operands);
    if (node.kind === 'assignment') return this.#liftAssignment(node);
    if (isConditional(node)) return this.#liftConditional(node);
    const rest = { ...node, operands: this.#liftAll(node.operands) };
    return this.#writer.mayPauseIn(node) ? this.#hold(rest) : rest;
  }

  #liftSequence(parts: readonly Expression[]): Expression {
    for (const part of parts.slice(0, -1)) this.steps.push(this.lift(part));
    return this.lift(parts[parts.length - 1]);
  }

  #liftAssignment(node: Expression): Expression {
    const [target, value, ...capacity] = node.operands;
    const [address] = target.operands;
    if (!address || address.kind === 'constant') {
      return withOperands(node, target, this.lift(value), ...capacity);
    }
    this.#writer.isSimple = false;
    if (isStructured(target.type) && value.kind === 'memory') {
      // A copy finds its source first.
      const [from, to] = this.#liftAll([value.operands[0], address]);
      return withOperands(node, withOperands(target, to), withOperands(value, from));
    }
    const [to, rest] = this.#liftAll([address, value]);
    return withOperands(node, withOperands(target, to), rest, ...capacity);
  }

  #liftConditional(node: Expression): Expression {
    const [first, ...others] = node.operands;
    const lifted = this.lift(first);
    if (!others.some((operand) => this.#writer.containsPause(operand))) {
      return withOperands(node, lifted, ...others);
    }
    this.#writer.isSimple = false;
    const truth = this.#hold(truthOf(lifted));
    if (node.kind === 'operation') {
      const isUndecided = node.operator === '&&' ? truth : not(truth);
      for (const operand of others) this.#storeIf(isUndecided, truth, truthOf(operand));
      return truth;
    }
    const chosen = this.#writer.spare(this.#held++, node.type);
    this.#storeIf(truth, chosen, others[0]);
    this.#storeIf(not(truth), chosen, others[1]);
    return chosen;
  }

  #storeIf(condition: Expression, spare: Location, value: Expression): void {
    const outer = this.steps;
    this.steps = [];
    this.steps.push(store(spare, this.lift(value)));
    outer.push({ kind: 'guarded', condition, steps: this.steps });
    this.steps = outer;
  }

  /** Operands that come before a call are held, since it may change what they read. */
  #liftAll(operands: readonly Expression[]): Expression[] {
    const last = operands.findLastIndex((operand) => this.#writer.containsPause(operand));
    return operands.map((operand, index) => {
      const rest = this.lift(operand);
      return index < last && rest.kind !== 'constant' ? this.#hold(rest) : rest;
    });
  }

  #hold(value: Expression): Location {
    const spare = this.#writer.spare(this.#held++, value.type);
    this.steps.push(store(spare, value));
    return spare;
  }
}

/** A string that a call returns may stay where it is if the next step uses it, and calls nothing. */
function passResults(writer: Writer, steps: Step[], rest: Expression): void {
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1] ?? rest;
    if (step.kind !== 'assignment' || next.kind === 'guarded') continue;
    const [spare, call] = step.operands;
    if (call.type.kind !== 'string' || !isCall(call) || !writer.isSpare(spare)) continue;
    const nodes = nodesWithin(next, MAX_SIMPLE_NODES) ?? [];
    if (nodes.includes(spare) && !nodes.some(isCall))
      steps[index] = withOperands(step, spare, writer.asPassed(call));
  }
}

/** The steps to take first, and what is then left of the expression. */
export function liftCalls(writer: Writer, expression: Expression): [Step[], Expression] {
  if (!writer.containsPause(expression)) return [[], expression];
  if (!nodesWithin(expression, MAX_SIMPLE_NODES)) writer.isSimple = false;
  const lifter = new Lifter(writer);
  const rest = lifter.lift(expression);
  passResults(writer, lifter.steps, rest);
  return [lifter.steps, rest];
}
