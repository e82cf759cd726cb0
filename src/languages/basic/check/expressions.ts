// Expressions: variables and their parts, operators, and calls of every kind. They are together
// because each may hold the others.

import type { Builtin, Parameter } from '../library/builtin.ts';
import { CHOSEN, ENTER } from '../library/flow.ts';
import { libraryOf } from '../library/index.ts';
import { NOWHERE, type Variable } from '../runtime/program.ts';
import type { Expression, Reference } from '../syntax/tree.ts';
import { fail, quote } from '../values/errors.ts';
import {
  DOUBLE,
  INTEGER,
  isNumeric,
  isText,
  isWhole,
  LONG,
  PRIMITIVES,
  SINGLE,
  STRING,
  type Type,
} from '../values/types.ts';
import { constant, load, type Location, newLabel, positionOf, type Value } from './code.ts';
import type { Context } from './context.ts';
import {
  constantNamed,
  fieldOf,
  functionNamed,
  routineKey,
  scalarNamed,
  variableNamed,
} from './names.ts';
import {
  binary,
  convert,
  fitted,
  negate,
  not,
  numeric,
  operation,
  real,
  rounded,
} from './operators.ts';
import { locationOf, type RoutineInfo } from './scope.ts';

/** How deep a checked expression may be, so that neither we nor the engine run out of stack. */
const MAX_DEPTH = 250;

export function checkExpression(context: Context, node: Expression): Value {
  if (context.depth >= MAX_DEPTH) fail('tooComplex');
  context.depth++;
  try {
    return valueOf(context, node);
  } finally {
    context.depth--;
  }
}

export function checkAs(context: Context, node: Expression, type: Type): Value {
  return convert(context, checkExpression(context, node), type);
}

function checkAll(context: Context, nodes: readonly Expression[]): Value[] {
  return context.inOrder(nodes, (node) => checkExpression(context, node));
}

function valueOf(context: Context, node: Expression): Value {
  switch (node.kind) {
    case 'number': {
      const value = constant(node.value, DOUBLE);
      return fitted(context, node.type === INTEGER ? rounded(context, value) : value, node.type);
    }
    case 'string':
      return constant(context.codePage.toBytes(node.value), STRING);
    case 'group':
      return checkExpression(context, node.operand);
    case 'negate':
      return negate(context, checkExpression(context, node.operand));
    case 'not':
      return not(context, checkExpression(context, node.operand));
    case 'binary': {
      const [left, right] = checkAll(context, [node.left, node.right]);
      return binary(context, node.operator, left, right);
    }
    case 'function':
      return callFunction(context, node.name, node.args);
    case 'reference': {
      const routines = functionNamed(context, node.name);
      if (routines) return callOwnFunction(context, routines, node);
      return constantNamed(context, node) ?? load(checkLocation(context, node));
    }
  }
}

export function checkLocation(context: Context, reference: Reference): Location {
  const { name, args, fields } = reference;
  if (!args) return fieldOf(context, scalarNamed(context, name), fields);
  if (args.length === 0) fail('syntax', 'expected an index', 'il faut un indice');
  const indices = context.inOrder(args, (arg) => checkAs(context, arg, LONG));
  const array = variableNamed(context, name, true);
  const { type, address: cell } = locationOf(array);
  const isImplicit = context.dialect === 'gwbasic' || context.implicit.has(array);
  const address: Value = { kind: 'element', type: LONG, cell, indices, of: type, isImplicit };
  return fieldOf(context, { type, address }, fields);
}

function isVariable(context: Context, node: Expression): node is Reference {
  if (node.kind !== 'reference') return false;
  return !functionNamed(context, node.name) && !constantNamed(context, node);
}

/** The argument of a built-in, before it is converted. */
export function checkArgument(
  context: Context,
  parameter: Parameter | undefined,
  node: Expression,
): Value {
  if (parameter === 'line' && node.kind === 'string') {
    const isNone = node.value === '0' && !context.main.labels.has('0');
    return isNone ? constant(NOWHERE) : positionOf(context.labelOf(node.value, context.main));
  }
  if (parameter !== 'variable' && parameter !== 'array' && parameter !== 'elements')
    return checkExpression(context, node);
  if (!isVariable(context, node) || (parameter === 'elements' && node.fields.length > 0))
    fail('variableRequired');
  const isAll = parameter === 'array' || (parameter === 'elements' && !node.args?.length);
  const of = isAll
    ? locationOf(variableNamed(context, node.name, true))
    : checkLocation(context, node);
  return { kind: 'address', type: LONG, of };
}

/** What a built-in is given for one parameter. */
export function passed(context: Context, parameter: Parameter, value: Value | undefined): Value[] {
  const isPair = ['number', 'any', 'variable', 'array'].includes(parameter);
  if (!value) return Array<Value>(isPair ? 2 : 1).fill(constant(undefined));
  if (value.kind === 'address') {
    const { address, type } = value.of;
    if (parameter !== 'elements') return [address, constant(type)];
    const isElement = address.kind === 'element';
    return [
      isElement ? address.cell : address,
      constant(type),
      isElement ? address : constant(undefined),
    ];
  }
  if (parameter === 'number') numeric(value);
  if (isPair) return [convert(context, value, value.type), constant(value.type)];
  if (parameter === 'line') return [value];
  if (parameter === 'word') return [operation(context, 'word', LONG, rounded(context, value))];
  return [convert(context, value, PRIMITIVES.get(parameter) ?? INTEGER)];
}

function fits({ parameters }: Builtin, values: readonly Value[]): boolean {
  return parameters.every(({ parameter }, index) => {
    const type = values[index]?.type;
    if (!type || parameter === 'any') return true;
    return parameter === 'string' ? isText(type) : isNumeric(type);
  });
}

/** A call that has a value. If it may wait, it is an instruction, and the value is its result. */
export function resultOf(context: Context, builtin: Builtin, type: Type, args: Value[]): Value {
  if (!builtin.waits) return { kind: 'call', type, builtin, args };
  context.call(builtin, ...args);
  return context.keep({ kind: 'result', type });
}

function callFunction(context: Context, name: string, nodes: readonly Expression[]): Value {
  const overloads = (libraryOf(context.dialect).functions.get(name) ?? []).filter(
    ({ parameters }) =>
      nodes.length <= parameters.length &&
      parameters.slice(nodes.length).every((each) => each.isOptional),
  );
  if (overloads.length === 0)
    fail(
      'syntax',
      `wrong number of arguments for ${name}`,
      `mauvais nombre d’arguments pour ${name}`,
    );
  const needsVariable = overloads[0].parameters[0]?.parameter === 'variable';
  if (needsVariable && nodes[0].kind !== 'reference' && overloads.length > 1) overloads.shift();
  const values = context.inOrder([...nodes.entries()], ([index, node]) =>
    checkArgument(context, overloads[0].parameters[index].parameter, node),
  );
  const builtin = overloads.find((each) => fits(each, values)) ?? overloads[0];
  const args = builtin.parameters.flatMap(({ parameter }, at) =>
    passed(context, parameter, values[at]),
  );
  const { returns = '' } = builtin;
  if (name === 'ABS' && isWhole(values[0].type)) {
    // The lowest whole number has no opposite in its type.
    const size = resultOf(context, builtin, LONG, args);
    return context.dialect === 'gwbasic' ? size : fitted(context, size, values[0].type);
  }
  if (returns !== 'real')
    return resultOf(context, builtin, PRIMITIVES.get(returns) ?? values[0].type, args);
  const type = values[0].type === DOUBLE && context.dialect === 'qbasic' ? DOUBLE : SINGLE;
  return real(context, resultOf(context, builtin, type, args));
}

function callOwnFunction(
  context: Context,
  routines: readonly RoutineInfo[],
  node: Reference,
): Value {
  const [routine] = routines;
  if (!routine?.result) fail('undefinedFunction', quote(node.name.spelling));
  const choice = context.choices.get(routineKey(context, node.name));
  const procedures = constant(routines.map(({ procedure }) => procedure));
  const chosen = choice && resultOf(context, CHOSEN, LONG, [procedures, load(choice)]);
  return callRoutine(context, routine, node.args ?? [], chosen);
}

/** An argument's address. A fixed string is passed as a copy, which `copies` then notes. */
function pointerTo(
  context: Context,
  { type, isArray }: Variable,
  node: Expression,
  copies: [Location, Location][] | undefined,
): Value {
  if (isArray) {
    if (node.kind !== 'reference') fail('typeMismatch', 'expected an array', 'il faut un tableau');
    const array = locationOf(variableNamed(context, node.name, true));
    if (array.type !== type) fail('typeMismatch', quote(node.name.spelling));
    return array.address;
  }
  const original = copies && isVariable(context, node) ? checkLocation(context, node) : undefined;
  if (original?.type === type) return original.address;
  const value = convert(context, original ? load(original) : checkExpression(context, node), type);
  const copy = context.scope.temporary(type);
  context.store(copy, value);
  if (original?.type.kind === 'fixed') copies?.push([original, copy]);
  return copy.address;
}

/** Gives a function's result. DEF FN takes its arguments by value. */
export function callRoutine(
  context: Context,
  { word, parameters, procedure, result }: RoutineInfo,
  nodes: readonly Expression[],
  chosen = constant(procedure),
): Value {
  if (nodes.length !== parameters.length) fail('argumentCount', quote(procedure.name));
  const copies: [Location, Location][] = [];
  const pointers = context.inOrder([...nodes.entries()], ([index, node]) =>
    pointerTo(context, parameters[index], node, word === 'DEF' ? undefined : copies),
  );
  const back = newLabel();
  context.call(ENTER, chosen, positionOf(back), ...pointers);
  context.bind(back);
  const value = result ? context.keep({ kind: 'result', type: result.type }) : constant(0);
  for (const [original, copy] of copies) context.store(original, load(copy));
  return value;
}
