// Makes the nodes of the typed tree.

import { storageOf } from './relations.ts';
import type {
  Constant,
  Expression,
  LibraryName,
  Location,
  Operator,
  Statement,
  Value,
  Variable,
} from './tree.ts';
import { EXACT, ordinal, type Ordinal, type Type, UNTYPED } from './types.ts';

const NONE: readonly Expression[] = [];

const anyCalls = (operands: readonly Expression[]): boolean => operands.some(({ calls }) => calls);

export function constant(value: Value, type: Type = EXACT): Constant {
  return { kind: 'constant', type, operands: NONE, calls: false, value };
}

/** A whole number as written, which is as narrow as its value. */
export function literal(value: number): Constant {
  return constant(value, ordinal('integer', value, value));
}

export function numberIn(expression: Expression): number | undefined {
  const isNumber = expression.kind === 'constant' && typeof expression.value === 'number';
  return isNumber ? (expression.value as number) : undefined;
}

export function variableAt(variable: Variable, type: Type): Location {
  return { kind: 'variable', type, operands: NONE, calls: false, variable };
}

export function memoryAt(address: Expression, type: Type, isReadOnly?: boolean): Location {
  return { kind: 'memory', type, operands: [address], calls: address.calls, isReadOnly };
}

export function argument(index: number, type: Type): Expression {
  return { kind: 'argument', type, operands: NONE, calls: false, index };
}

export function operation(operator: Operator, type: Type, operands: Expression[]): Expression {
  if (operands.length === 1) return operands[0];
  return { kind: 'operation', type, operands, calls: anyCalls(operands), operator };
}

export function node(
  kind: 'not' | 'cast' | 'choice' | 'sequence' | 'assignment',
  type: Type,
  operands: readonly Expression[],
): Expression {
  return { kind, type, operands, calls: anyCalls(operands) };
}

export function sequence(steps: readonly Expression[]): Expression {
  if (steps.length === 1) return steps[0];
  return node('sequence', steps.at(-1)?.type ?? UNTYPED, steps);
}

export function store(target: Location, value: Expression): Expression {
  const capacity = target.type.kind === 'string' && target.type.last;
  return node('assignment', UNTYPED, capacity ? [target, value, capacity] : [target, value]);
}

/** A call of the run-time library that only computes. */
export function pureCall(name: LibraryName, type: Type, operands: Expression[]): Expression {
  return { kind: 'library', type, operands, calls: anyCalls(operands), name };
}

/** A call of the run-time library that has effects. */
export function effectfulCall(name: LibraryName, type: Type, operands: Expression[]): Expression {
  return { kind: 'library', type, operands, calls: true, name };
}

/** A number truncated to the bytes of a type. */
export function wrapped(value: number, type: Ordinal): number {
  const spare = 32 - 8 * Math.min(type.size, 4);
  return storageOf(type).low < 0 ? (value << spare) >> spare : (value << spare) >>> spare;
}

export function cast(value: Expression, type: Type): Expression {
  if (value.kind !== 'constant') return node('cast', type, [value]);
  return constant(type.kind === 'ordinal' ? wrapped(Number(value.value), type) : value.value, type);
}

/** An address moved by a known number of bytes. Such moves add up into one. */
export function offsetBy(address: Expression, bytes: number): Expression {
  if (bytes === 0) return address;
  const start = numberIn(address);
  if (start !== undefined) return constant(start + bytes);
  const isSum = address.kind === 'operation' && address.operator === '+';
  const earlier = isSum ? numberIn(address.operands[1]) : undefined;
  if (earlier === undefined) return operation('+', EXACT, [address, constant(bytes)]);
  return offsetBy(address.operands[0], earlier + bytes);
}

/** All the nodes of an expression, unless there are more than `limit`. */
export function nodesWithin(expression: Expression, limit: number): Expression[] | undefined {
  const nodes = [expression];
  for (const { operands } of nodes) {
    if (nodes.length + operands.length > limit) return undefined;
    nodes.push(...operands);
  }
  return nodes;
}

export function evaluate(line: number, expression: Expression): Statement {
  return { kind: 'evaluate', line, expression };
}

export function block(body: readonly Statement[]): Statement {
  return body.length === 1 ? body[0] : { kind: 'block', body };
}
