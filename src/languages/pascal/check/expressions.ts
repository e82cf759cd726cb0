// Gives each expression its meaning and its type.

import { expected, fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { cast, constant, literal, memoryAt } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import { CHAR, INTEGER, POINTER, STRING, UNTYPED, WORD } from '../typed/types.ts';
import { realConstant } from './arithmetic.ts';
import { callLibrary, callRoutine, callVariable } from './calls.ts';
import type { Context, Resolver } from './context.ts';
import { pointerToRoutine } from './conversions.ts';
import { asCompatible, checkArgumentCount } from './type-checks.ts';
import {
  addressOf,
  asLocation,
  wrapAddress,
  isLocation,
  pointerAt,
  segmented,
} from './locations.ts';
import { binaryOperation, unaryOperation } from './operators.ts';
import { portIn, readPort } from './ports.ts';
import type { Call, Meaning } from './scope.ts';
import { dereference, indexed, select, selectInType, typecast } from './selectors.ts';
import { checkSet } from './sets.ts';

type Node<Kind> = Syntax.Of<Syntax.Expression, Kind>;

function checkLiteral(at: Token): Expression {
  const { kind, text } = at;
  if (kind === 'mark') return constant(0, POINTER);
  if (kind === 'real') return realConstant(at, Number(text));
  if (kind === 'text') {
    if (text.length > 255) {
      fail(at, 'a string holds at most 255 characters', 'une chaîne a au plus 255 caractères');
    }
    return text.length === 1 ? constant(text.charCodeAt(0), CHAR) : constant(text, STRING);
  }
  const value = Number(text.replace('$', '0x'));
  if (value <= (text[0] === '$' ? 2 ** 32 - 1 : 2 ** 31)) return literal(value | 0);
  return fail(at, 'this number is too large for a LongInt', 'ce nombre dépasse un LongInt');
}

/** Calls what can be called. A typecast is written like a call, too. */
export function invoke(context: Context, meaning: Meaning, call: Call): Expression {
  switch (meaning.kind) {
    case 'routine':
      return callRoutine(context, call, meaning);
    case 'library':
      return callLibrary(context, call, meaning);
    case 'intrinsic':
      return meaning.check(context, call);
    case 'type':
      if (call.args.length === 0) break;
      checkArgumentCount(call, 1);
      return typecast(context, meaning.type, call.args[0]);
    case 'value':
      if (meaning.value.type.kind !== 'routine') break;
      return callVariable(context, call, meaning.value, meaning.value.type.signature);
  }
  const name = quote(call.at.text);
  return fail(
    call.at,
    `${name} is not a procedure or a function, and cannot stand here`,
    `${name} n'est ni une procédure ni une fonction, et n'a pas sa place ici`,
  );
}

/** A function's name alone is a call of it. */
function valueOf(context: Context, at: Token, meaning: Meaning): Expression {
  let value = meaning.kind === 'value' ? meaning.value : undefined;
  const signature = value?.type.kind === 'routine' ? value.type.signature : undefined;
  if (!value || (signature?.result && signature.parameters.length === 0)) {
    value = invoke(context, meaning, { at, args: [] });
  }
  if (value.type !== UNTYPED || isLocation(value)) return value;
  const name = quote(at.text);
  return fail(at, `the procedure ${name} gives no value`, `la procédure ${name} ne rend rien`);
}

/** `@`. For a procedural variable it gives the variable's value, and `@@` gives its address. */
export function checkAddress(context: Context, node: Syntax.Expression): Expression {
  return addressOfMeaning(node.at, context.meaning(node));
}

export function addressOfMeaning(at: Token, meaning: Meaning): Expression {
  if (meaning.kind === 'routine') return pointerToRoutine(meaning.routine, POINTER);
  if (meaning.kind !== 'value') expected(at, 'a variable', 'une variable');
  if (meaning.value.type.kind === 'routine') return cast(meaning.value, POINTER);
  return pointerAt(wrapAddress(addressOf(at, asLocation(at, meaning.value))));
}

export function wordAt(context: Context, node: Syntax.Expression): Expression {
  return cast(asCompatible(node.at, context.value(node), INTEGER), WORD);
}

function checkSegmented(
  context: Context,
  { base, segment, offset }: Node<'segmented'>,
): Expression {
  const memory = context.meaning(base);
  if (memory.kind !== 'memory') expected(base.at, 'Mem, MemW or MemL', 'Mem, MemW ou MemL');
  return memoryAt(segmented(wordAt(context, segment), wordAt(context, offset)), memory.type);
}

function checkField(context: Context, { at, base }: Node<'field'>): Meaning {
  const owner = context.meaning(base);
  if (owner.kind === 'unit') return context.lookUp(at, owner.scope);
  if (owner.kind === 'type' && owner.type.kind === 'object') {
    return selectInType(context, at, owner.type);
  }
  return select(at, valueOf(context, base.at, owner));
}

function checkInherited(context: Context, at: Token): Meaning {
  const type = context.frame.instance?.type;
  if (type?.kind === 'object' && type.parent) return selectInType(context, at, type.parent);
  return fail(
    at,
    '"inherited" belongs in a method of an object that has a parent',
    '"inherited" ne sert que dans une méthode d\'un objet qui a un parent',
  );
}

function compute(
  context: Context,
  node: Exclude<Syntax.Expression, Node<'name' | 'field' | 'inherited'>>,
): Expression {
  const { at } = node;
  switch (node.kind) {
    case 'literal':
      return checkLiteral(at);
    case 'set':
      return checkSet(context, node.ranges);
    case 'unary':
      if (at.key === '@') return checkAddress(context, node.operand);
      return unaryOperation(at, context.value(node.operand));
    case 'binary':
      return binaryOperation(context, at, context.value(node.left), context.value(node.right));
    case 'index': {
      const port = portIn(context, node);
      return port ? readPort(port) : indexed(context, context.value(node.base), node.index);
    }
    case 'segmented':
      return checkSegmented(context, node);
    case 'dereference':
      return dereference(at, context.value(node.base));
    case 'call':
      return invoke(context, context.meaning(node.base), node);
    case 'formatted':
      return fail(at, 'only Write and Str take a width', 'seuls Write et Str prennent une largeur');
    case 'group':
    case 'record':
      if (node.kind === 'group' && node.items.length === 1) return context.value(node.items[0]);
      return expected(at, 'one expression in these brackets', 'une seule expression');
  }
}

export const resolver: Resolver = {
  meaning(context, node) {
    if (node.kind === 'name') return context.lookUp(node.at);
    if (node.kind === 'field') return checkField(context, node);
    if (node.kind === 'inherited') return checkInherited(context, node.at);
    return { kind: 'value', value: compute(context, node) };
  },
  value: (context, node) => valueOf(context, node.at, context.meaning(node)),
};
