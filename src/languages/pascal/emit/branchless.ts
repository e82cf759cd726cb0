// `if Test then V := Value` without a jump. In a loop that counts or raises a flag, the processor
// often guesses the test wrong, and a wrong guess costs more than computing everything.

import { nodesWithin } from '../typed/build.ts';
import type { Branch, Expression, LibraryName, Variable } from '../typed/tree.ts';
import { emitUnconverted, emitValue, isComparison } from './expressions.ts';
import { reach, type Writer } from './writer.ts';

/** Beyond this many nodes, computing everything costs more than a wrong guess. */
const MAX_NODES = 40;

const KINDS = new Set<Expression['kind']>([
  'constant',
  'variable',
  'memory',
  'operation',
  'not',
  'cast',
]);
const HELPERS = new Set<LibraryName>(['abs', 'multiply', 'upCase']);

/** It is quick, changes nothing and cannot fail: no address lies outside memory. */
function isHarmless(node: Expression): boolean {
  if (node.type.kind !== 'ordinal') return false;
  return node.kind === 'library' ? HELPERS.has(node.name) : KINDS.has(node.kind);
}

/** A test that reads its own target, such as a running maximum, is faster with a jump. */
function reads(nodes: readonly Expression[], variable: Variable): boolean {
  return nodes.some((node) => node.kind === 'variable' && node.variable === variable);
}

/** Code that counts as exactly 0 or 1, and evaluates both sides of `and` and `or`. */
function emitBit(writer: Writer, node: Expression): string {
  if (isComparison(node)) return emitUnconverted(writer, node);
  if (node.kind === 'not') return `(${emitBit(writer, node.operands[0])}^1)`;
  const operator = node.kind === 'operation' ? node.operator : undefined;
  if (operator !== '&&' && operator !== '||') return `(${emitValue(writer, node)}!==0)`;
  return `(${node.operands.map((operand) => emitBit(writer, operand)).join(operator[0])})`;
}

/** The code for an `if` with no `else`, or undefined if a jump is better. */
export function emitBranchless(
  writer: Writer,
  { line, condition, body }: Branch,
): string | undefined {
  if (body.kind !== 'evaluate' || body.expression.kind !== 'assignment') return undefined;
  const [target, value] = body.expression.operands;
  if (target.kind !== 'variable' || target.variable.isInMemory) return undefined;
  const [test, sum] = [condition, value].map((one) => nodesWithin(one, MAX_NODES));
  if (!test || !sum || ![target, ...test, ...sum].every(isHarmless)) return undefined;
  if (reads(test, target.variable)) return undefined;
  writer.assigned(target.variable);
  const name = emitValue(writer, target);
  const mask = `(0-${emitBit(writer, condition)})`;
  const arrival = body.site === undefined ? '' : `if${mask}${reach(body.site)};`;
  return `${arrival}${writer.trace(line)}${name}^=(${name}^${emitValue(writer, value)})&${mask};\n`;
}
