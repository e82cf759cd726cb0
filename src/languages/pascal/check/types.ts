// From a type as written to a type with its layout.

import { checkNesting, expected, fail, quote } from '../faults.ts';
import { isOn, type Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { constant } from '../typed/build.ts';
import { isSameSignature, isStructured, memberOf } from '../typed/relations.ts';
import type { Routine } from '../typed/tree.ts';
import {
  BYTE,
  type Field,
  MAX_TYPE_SIZE,
  type ObjectType,
  OPEN_STRING,
  ordinal,
  type Ordinal,
  type Parameter,
  type Pointer,
  pointerTo,
  setOf,
  type Signature,
  STRING,
  type Type,
  UNTYPED,
} from '../typed/types.ts';
import { asConstant, type Context } from './context.ts';
import { inRange } from './conversions.ts';
import { asCompatible, failType, ordinalType } from './type-checks.ts';
import { failDuplicate } from './scope.ts';

type Node<Kind> = Syntax.Of<Syntax.Type, Kind>;

/** Pointers whose targets are looked up when their `type` section ends. */
export type PendingPointers = [Pointer, Syntax.Type][];

const MAX_PARAMETERS = 255;

function sized(at: Token, size: number): number {
  if (size <= MAX_TYPE_SIZE) return size;
  return fail(
    at,
    `this type takes ${size} bytes, and the limit is ${MAX_TYPE_SIZE}`,
    `ce type occupe ${size} octets, et la limite est de ${MAX_TYPE_SIZE}`,
  );
}

function subrange(context: Context, node: Node<'subrange'>): Ordinal {
  const [first, last] = [context.constant(node.low), context.constant(node.high)];
  const base = ordinalType(node.at, first.type);
  asCompatible(node.high.at, last, base);
  const [low, high] = [Number(first.value), Number(last.value)];
  if (low <= high) return ordinal(base.family, low, high);
  return fail(node.at, 'this range ends before it starts', 'cet intervalle finit avant son début');
}

function enumeration(context: Context, { names }: Node<'enumeration'>): Ordinal {
  const type = ordinal(Symbol(names.map(({ text }) => text).join(', ')), 0, names.length - 1);
  for (const [value, name] of names.entries()) {
    context.scope.declare(name, { kind: 'value', value: constant(value, type) });
  }
  return type;
}

function shortString(context: Context, node: Syntax.Expression): Type {
  const capacity = inRange(node.at, asCompatible(node.at, context.constant(node), BYTE), {
    ...BYTE,
    low: 1,
  });
  return { kind: 'string', size: Number(asConstant(node.at, capacity).value) + 1 };
}

function set(context: Context, node: Syntax.Type): Type {
  const element = ordinalType(node.at, checkType(context, node));
  if (element.low >= 0 && element.high <= 255) return setOf(element);
  return fail(
    node.at,
    'a set holds values from 0 to 255',
    'un ensemble contient des valeurs de 0 à 255',
  );
}

/** Places fields one after the other from `start`, and gives the offset after them. */
function layOut(
  context: Context,
  { groups, variants }: Syntax.Fields,
  start: number,
  add: (name: Token, field: Field) => void,
  pending?: PendingPointers,
): number {
  let offset = start;
  for (const group of groups) {
    const type = checkType(context, group.type, pending);
    for (const name of group.names) {
      add(name, { kind: 'field', name: name.text, type, offset });
      offset = sized(name, offset + type.size);
    }
  }
  return variants.reduce(
    (end, variant) => Math.max(end, layOut(context, variant, offset, add, pending)),
    offset,
  );
}

function record(context: Context, { fields }: Node<'record'>, pending?: PendingPointers): Type {
  const members = new Map<string, Field>();
  const add = (name: Token, field: Field): void => {
    if (members.has(name.key)) failDuplicate(name);
    members.set(name.key, field);
  };
  return { kind: 'record', members, size: layOut(context, fields, 0, add, pending) };
}

/** The fields of an object. Its methods come later, since they may take or give its own type. */
export function checkObject(
  context: Context,
  node: Node<'object'>,
  pending: PendingPointers,
): ObjectType {
  const parent = node.parent && checkType(context, node.parent);
  if (parent && parent.kind !== 'object') failType(node.at, parent, 'an object', 'un objet');
  const generation = (parent?.generation ?? 0) + 1;
  checkNesting(node.at, generation);
  const members: ObjectType['members'] = new Map();
  const add = (name: Token, field: Field): void => {
    if (members.has(name.key) || (parent && memberOf(parent, name.key))) failDuplicate(name);
    members.set(name.key, field);
  };
  const end = layOut(
    context,
    { groups: node.groups, variants: [] },
    parent?.size ?? 0,
    add,
    pending,
  );
  const isLinked = ({ keyword, directives }: Syntax.Heading): boolean =>
    directives.has('virtual') || keyword.key === 'constructor' || keyword.key === 'destructor';
  const addsLink = parent?.linkOffset === undefined && node.methods.some(isLinked);
  const [size, linkOffset] = addsLink ? [sized(node.at, end + 2), end] : [end, parent?.linkOffset];
  const id = context.objects.length + 1;
  const layout = { members, size, linkOffset, privateKeys: node.privateKeys };
  const type = { kind: 'object', id, parent, generation, ...layout } as const;
  context.objects.push(type);
  return type;
}

export function declareHeading(
  context: Context,
  heading: Syntax.Heading,
  isMethod: boolean,
): Routine {
  const { keyword, name, result } = heading;
  if (keyword.key === 'function' && !result) {
    expected(name, "the type of this function's result", 'le type du résultat de cette fonction');
  }
  const routine = context.routine({
    name: name.text,
    role: keyword.key as Routine['role'],
    signature: checkSignature(context, heading),
    isMethod,
    isNested: context.frame.outer !== undefined,
    isFar:
      isMethod ||
      heading.directives.has('far') ||
      (isOn(name, 'F') && !context.frame.outer && !heading.directives.has('near')),
  });
  context.missingBodies.set(routine, name);
  return routine;
}

export function addMethod(context: Context, type: ObjectType, heading: Syntax.Heading): void {
  const { name, directives } = heading;
  const inherited = type.parent && memberOf(type.parent, name.key);
  if (type.members.has(name.key) || inherited?.kind === 'field') failDuplicate(name);
  const routine = declareHeading(context, heading, true);
  routine.isIndirect = directives.has('virtual');
  const overridden = inherited?.slot === undefined ? undefined : inherited.routine;
  if (
    overridden &&
    !(routine.isIndirect && isSameSignature(overridden.signature, routine.signature))
  ) {
    fail(
      name,
      `${quote(name.text)} must be virtual, with the same heading as in the parent`,
      `${quote(name.text)} doit être virtuelle, avec le même en-tête que chez le parent`,
    );
  }
  const slot = routine.isIndirect ? (inherited?.slot ?? routine.id) : undefined;
  type.members.set(name.key, { kind: 'method', routine, slot });
}

function checkParameter(context: Context, parameter: Syntax.Parameter): Parameter {
  const { name, mode, isOpenArray } = parameter;
  const type = parameter.type ? checkType(context, parameter.type) : UNTYPED;
  const isOpenString =
    mode === 'var' && (type === OPEN_STRING || (type === STRING && isOn(name, 'P')));
  if (type.kind === 'file' && mode === 'value') {
    fail(name, 'a file must be a var parameter', 'un fichier doit être un paramètre var');
  }
  return { name, mode, type, open: isOpenArray ? 'array' : isOpenString ? 'string' : undefined };
}

export function checkSignature(context: Context, node: Syntax.Signature): Signature {
  const extra = node.parameters[MAX_PARAMETERS];
  if (extra) {
    fail(
      extra.name,
      `a routine takes at most ${MAX_PARAMETERS} parameters`,
      `une routine prend au plus ${MAX_PARAMETERS} paramètres`,
    );
  }
  const parameters = node.parameters.map((parameter) => checkParameter(context, parameter));
  const result = node.result && checkType(context, node.result);
  if (node.result && result && (isStructured(result) || result.kind === 'set')) {
    failType(node.result.at, result, 'a type that a function can give', 'un type simple');
  }
  return { parameters, result };
}

export function checkType(context: Context, node: Syntax.Type, pending?: PendingPointers): Type {
  switch (node.kind) {
    case 'named': {
      const meaning = context.meaning(node.name);
      return meaning.kind === 'type' ? meaning.type : expected(node.at, 'a type', 'un type');
    }
    case 'subrange':
      return subrange(context, node);
    case 'enumeration':
      return enumeration(context, node);
    case 'string':
      return shortString(context, node.capacity);
    case 'set':
      return set(context, node.element);
    case 'record':
      return record(context, node, pending);
    case 'pointer': {
      const pointer = pointerTo(pending ? UNTYPED : checkType(context, node.target));
      pending?.push([pointer, node.target]);
      return pointer;
    }
    case 'array': {
      const index = ordinalType(node.index.at, checkType(context, node.index));
      const element = checkType(context, node.element, pending);
      const size = sized(node.at, (index.high - index.low + 1) * element.size);
      return { kind: 'array', index, element, size };
    }
    case 'file':
      return { kind: 'file', size: 128, element: checkType(context, node.element, pending) };
    case 'routine':
      return { kind: 'routine', size: 4, signature: checkSignature(context, node.signature) };
    case 'object':
      return fail(node.at, 'an object is declared under "type"', 'un objet se déclare sous "type"');
  }
}
