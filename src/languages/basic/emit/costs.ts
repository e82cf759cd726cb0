// What a statement costs, in the processor's instructions. The weights are fitted to the speeds of
// the two interpreters in DOSBox. GW-BASIC searches for each name; QBasic's integers are quick, but
// it emulates a coprocessor for its reals.

import { type Instruction, partsOf, type Value } from '../check/code.ts';
import { type Dialect, DOUBLE, SINGLE } from '../values/types.ts';

const WEIGHTS = {
  gwbasic: {
    statement: 220,
    jump: 150,
    access: 110,
    element: 280,
    whole: 70,
    real: 160,
    call: 200,
  },
  qbasic: { statement: 20, jump: 15, access: 12, element: 50, whole: 15, real: 450, call: 120 },
};

type Weights = (typeof WEIGHTS)[Dialect];

const isReal = ({ type }: Value): boolean => type === SINGLE || type === DOUBLE;

function ownCost(value: Value, weights: Weights): number {
  if (value.kind === 'load') return weights.access;
  if (value.kind === 'element') return weights.element;
  if (value.kind === 'call') return value.builtin.cost ?? weights.call;
  if (value.kind !== 'operation' || [value.type.kind, 'guard'].includes(value.operator)) return 0;
  if (value.operator === 'power') return 8 * weights.real;
  return value.operands.some(isReal) ? weights.real : weights.whole;
}

function costOfValues(values: readonly Value[], weights: Weights): number {
  let cost = 0;
  for (const value of values)
    cost += ownCost(value, weights) + costOfValues(partsOf(value), weights);
  return cost;
}

function costOf(instruction: Instruction, weights: Weights): number {
  if (instruction.op === 'store')
    return weights.access + costOfValues([instruction.to.address, instruction.value], weights);
  if (instruction.op === 'call')
    return (instruction.builtin.cost ?? weights.call) + costOfValues(instruction.args, weights);
  if (instruction.op !== 'jump') return 0;
  return instruction.condition ? costOfValues([instruction.condition], weights) : weights.jump;
}

/** The cost of the statement that begins at this position. */
export function statementCost(
  code: readonly Instruction[],
  position: number,
  dialect: Dialect,
): number {
  const weights = WEIGHTS[dialect];
  let cost = weights.statement;
  for (let at = position + 1; at < code.length && code[at].op !== 'statement'; at++)
    cost += costOf(code[at], weights);
  return cost;
}
