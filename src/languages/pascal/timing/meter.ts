// Adds `work` statements to a typed tree, so that the program counts its own instructions. The
// counts come from the tree alone: how it is then emitted changes nothing.

import { pureCall } from '../typed/build.ts';
import type { CheckedProgram, Definition, Expression, Statement, Test } from '../typed/tree.ts';
import { BYTE_COUNTS, instructionsIn, isLong } from './instructions.ts';

type Node<Kind> = Extract<Statement, { kind: Kind }>;

/** One turn of an empty `for`, on a counter of two bytes and of four. */
const [SHORT_TURN, LONG_TURN] = [3, 6];
const JUMP = 1;

const work = (cost: number, next?: 'pay' | 'poll'): Statement => ({ kind: 'work', cost, next });

const costOf = ({ cost, condition }: Test): number => cost ?? instructionsIn(condition) + JUMP;

/** Makes Move and FillChar count their bytes as they run. */
function withByteCounts(node: Expression): Expression {
  if (!node.calls) return node;
  const counted = node.kind === 'library' ? BYTE_COUNTS[node.name] : undefined;
  const operands = node.operands.map((operand, index) => {
    const inner = withByteCounts(operand);
    return index === counted ? pureCall('spendOnBytes', inner.type, [inner]) : inner;
  });
  return operands.every((one, index) => one === node.operands[index])
    ? node
    : { ...node, operands };
}

/** Whether a loop with this body could end only because a handler changes something. */
function changesNothing(node: Statement): boolean {
  if (node.kind === 'block') return node.body.every(changesNothing);
  if (node.kind !== 'if') return ['break', 'continue', 'exit'].includes(node.kind);
  const { branches, otherwise } = node;
  const isInert = branches.every(({ condition, body }) => !condition.calls && changesNothing(body));
  return isInert && (!otherwise || changesNothing(otherwise));
}

/** Joins statements, and moves the count of each plain one up to the count before it. */
function joined(statements: readonly Statement[]): Statement {
  const body: Statement[] = [];
  let open = -1;
  for (const node of statements) {
    const earlier = body[open];
    if (node.kind === 'work' && !node.next && earlier?.kind === 'work') {
      body[open] = { ...earlier, cost: earlier.cost + node.cost };
      continue;
    }
    if (node.kind === 'work') open = node.next ? -1 : body.length;
    else if (node.kind !== 'evaluate' || node.expression.calls) open = -1;
    body.push(node);
  }
  return { kind: 'block', body };
}

class Meter {
  /** Whether the routine calls another, and so may recurse. */
  hasCalls = false;
  readonly #hasHandlers: boolean;

  constructor(hasHandlers: boolean) {
    this.#hasHandlers = hasHandlers;
  }

  /** The statement, with its counts around it. */
  count(node: Statement): Statement[] {
    switch (node.kind) {
      case 'evaluate': {
        this.hasCalls ||= node.expression.calls;
        const cost = node.cost ?? instructionsIn(node.expression);
        return [work(cost), { ...node, expression: withByteCounts(node.expression) }];
      }
      case 'block':
        return [{ ...node, ...joined(node.body.flatMap((inner) => this.count(inner))) }];
      case 'if':
        return this.#if(node);
      case 'loop':
        return [this.#loop(node)];
      case 'label': {
        const polls = node.isWait && this.#hasHandlers ? [work(0, 'poll')] : [];
        return [node, work(JUMP, 'pay'), ...polls];
      }
      default:
        return [node];
    }
  }

  /** The first test is counted beforehand, and each later one by the branches that it leads to. */
  #if(node: Node<'if'>): Statement[] {
    const costs = node.branches.map(costOf);
    let later = -(costs[0] ?? 0);
    const branches = node.branches.map((branch, index) => {
      this.hasCalls ||= branch.condition.calls;
      later += costs[index];
      return { ...branch, body: joined([work(later), ...this.count(branch.body)]) };
    });
    const rest = node.otherwise ? this.count(node.otherwise) : [];
    const otherwise = later > 0 || node.otherwise ? joined([work(later), ...rest]) : undefined;
    return [work(costs[0] ?? 0), { ...node, branches, otherwise }];
  }

  #loop(node: Node<'loop'>): Statement {
    const { before, until, count, body } = node;
    const tests = [before, until].filter((test) => test !== undefined);
    const testsCall = tests.some(({ condition }) => condition.calls);
    const turn = count && (isLong(count.counter.type) ? LONG_TURN : SHORT_TURN);
    const cost = turn ?? tests.reduce((sum, test) => sum + costOf(test), JUMP);
    const isIdle = this.#hasHandlers && !count && !testsCall && changesNothing(body);
    this.hasCalls ||= testsCall;
    const polls = isIdle ? [work(0, 'poll')] : [];
    return { ...node, body: joined([work(cost, 'pay'), ...polls, ...this.count(body)]) };
  }
}

function metered(definition: Definition, hasHandlers: boolean): Definition {
  const meter = new Meter(hasHandlers);
  const body = meter.count(definition.body);
  return { ...definition, body: joined(meter.hasCalls ? [work(0, 'pay'), ...body] : body) };
}

/** In a program with interrupt handlers, a loop that only waits for one of them polls as well. */
export function meterProgram(program: CheckedProgram, hasHandlers: boolean): CheckedProgram {
  return { ...program, definitions: program.definitions.map((one) => metered(one, hasHandlers)) };
}
