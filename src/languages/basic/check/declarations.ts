// DIM and the other declarations.

import { DIM, REDIM } from '../library/variables.ts';
import { countOf, FIRST_VARIABLE, MEMORY_END } from '../runtime/memory.ts';
import type { Variable } from '../runtime/program.ts';
import type { Declaration, Statement, TypeName } from '../syntax/tree.ts';
import { fail, quote } from '../values/errors.ts';
import { INTEGER, LONG, PRIMITIVES, STRING, type Type } from '../values/types.ts';
import { constant, numberIn, type Value } from './code.ts';
import type { Context } from './context.ts';
import { checkAs, checkExpression } from './expressions.ts';
import { convert } from './operators.ts';
import { locationOf, type Scope, typeOf } from './scope.ts';

/** What static arrays may take in all: the rest is allocated when its DIM runs, and may fail then. */
const STATIC_BYTES = (MEMORY_END - FIRST_VARIABLE) / 4;
const MAX_DIMENSIONS = 60;

function failNotConstant(): never {
  fail('syntax', 'expected a constant', 'il faut ici une constante');
}

export function typeNamed(context: Context, { name, length }: TypeName): Type {
  if (length) {
    const size = numberIn(checkAs(context, length, INTEGER)) ?? failNotConstant();
    if (size < 1) fail('illegalCall');
    // Types are compared by identity.
    const type = context.types.get(`*${size}`) ?? { kind: 'fixed', size };
    context.types.set(`*${size}`, type);
    return type;
  }
  return (
    PRIMITIVES.get(name.toLowerCase()) ??
    context.types.get(name) ??
    fail('syntax', `there is no type ${quote(name)}`, `il n’y a pas de type ${quote(name)}`)
  );
}

export function shapeOf(
  context: Context,
  { name, bounds, as }: Declaration,
): Parameters<Scope['declare']>[1] {
  const type = as ? typeNamed(context, as) : typeOf(name, context.letters);
  return { type, isArray: bounds !== undefined, isTyped: as !== undefined };
}

export function declareConstant(context: Context, { name, value }: Statement<'const'>): void {
  const checked = checkExpression(context, value);
  const converted = convert(context, checked, name.suffix ?? checked.type);
  if (converted.kind !== 'constant') failNotConstant();
  context.scope.constants.set(name.key, converted);
}

/** The variable that a declaration names again, or a new one. */
function declared(
  context: Context,
  scope: Scope,
  declaration: Declaration,
  storage?: 'global',
): Variable {
  const shape = shapeOf(context, declaration);
  const known = scope.find(declaration.name, shape.isArray, context.letters);
  const isOwn = known && scope.variables.get(known.key) === known;
  if (!isOwn || (shape.isTyped && known.type !== shape.type))
    return scope.declare(declaration.name, shape, storage);
  if (shape.isTyped) scope.variables.set(declaration.name.key + (shape.isArray ? '(' : ''), known);
  return known;
}

/** An array with constant bounds exists from the start, and its DIM does nothing. */
function makeStatic(
  context: Context,
  { type, address }: Variable,
  limits: readonly Value[],
): boolean {
  const bounds = limits.flatMap((limit) => numberIn(limit) ?? []);
  if (bounds.length < limits.length) return false;
  const array = { cell: address, type, bounds };
  const bytes = countOf(bounds) * (type === STRING ? 4 : type.size);
  if (context.staticBytes + bytes > STATIC_BYTES) return false;
  context.staticBytes += bytes;
  context.arrays.push(array);
  return true;
}

function dimension(context: Context, declaration: Declaration, isRedim: boolean): Variable {
  const { scope, letters } = context;
  const { name, bounds = [] } = declaration;
  if (bounds.length > MAX_DIMENSIONS) fail('subscript');
  const known = scope.find(name, true, letters);
  const variable = (isRedim && bounds.length > 0 && known) || declared(context, scope, declaration);
  if (bounds.length === 0) return variable;
  const limits = context.inOrder(
    bounds.flatMap(({ low, high }) => [low, high]),
    (limit) => (limit ? checkAs(context, limit, LONG) : constant(context.base)),
  );
  const mayBeStatic =
    context.dialect === 'qbasic' && !isRedim && !context.isDynamic && variable !== known;
  if (mayBeStatic && variable.storage === 'global' && makeStatic(context, variable, limits))
    return variable;
  const { address, type } = locationOf(variable);
  // A DIM that could have been static may run twice.
  const isRepeatable = mayBeStatic && limits.every(({ kind }) => kind === 'constant');
  context.call(isRedim || isRepeatable ? REDIM : DIM, address, constant(type), ...limits);
  return variable;
}

export function declare(
  context: Context,
  { word, isShared, variables }: Statement<'declare'>,
): void {
  const { scope, main } = context;
  for (const declaration of variables) {
    const variable =
      word === 'DIM' || word === 'REDIM'
        ? dimension(context, declaration, word === 'REDIM')
        : declared(context, word === 'STATIC' ? scope : main, declaration, 'global');
    const key = declaration.as
      ? declaration.name.key + (variable.isArray ? '(' : '')
      : variable.key;
    if (word === 'COMMON') context.common.push(variable);
    if (word === 'SHARED') scope.variables.set(key, variable);
    if (isShared && scope === main) main.shared.set(key, variable);
  }
}
