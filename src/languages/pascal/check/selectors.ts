// What follows a name: a field, an index, a `^`, or the brackets of a typecast.

import { fail, quote } from '../faults.ts';
import { ERRORS } from '../runtime/errors.ts';
import { isOn, type Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { cast, constant, pureCall, memoryAt } from '../typed/build.ts';
import { descendsFrom, describe, isPChar, isScalar, memberOf } from '../typed/relations.ts';
import type { Expression, Location } from '../typed/tree.ts';
import { BYTE, CHAR, INTEGER, type ObjectType, type Type, UNTYPED } from '../typed/types.ts';
import { lastIndexOf } from './calls.ts';
import type { Context } from './context.ts';
import { inRange, pointerToRoutine } from './conversions.ts';
import { asCompatible, failType } from './type-checks.ts';
import {
  addressOf,
  asLocation,
  fieldOf,
  isLocation,
  itemAddress,
  overlay,
  withBiosRefresh,
  targetOf,
} from './locations.ts';
import type { Meaning, Names } from './scope.ts';

function failMember(name: Token, type: Type): never {
  const [{ en, fr }, field] = [describe(type), quote(name.text)];
  fail(name, `${en} has no field or method ${field}`, `${fr} n'a ni champ ni méthode ${field}`);
}

/** The fields and methods of a record or an object, as `with` and `.` see them. */
export function membersOf(at: Token, value: Expression): Names {
  const { type } = value;
  if (type.kind !== 'record' && type.kind !== 'object') {
    failType(at, type, 'a record or an object', 'un enregistrement ou un objet');
  }
  const self = asLocation(at, value);
  return {
    get(key) {
      const member = memberOf(type, key);
      if (member?.kind === 'field') return { kind: 'value', value: fieldOf(at, self, member) };
      return member && { kind: 'routine', routine: member.routine, slot: member.slot, self };
    },
  };
}

export function select(name: Token, value: Expression): Meaning {
  return membersOf(name, value).get(name.key) ?? failMember(name, value.type);
}

/** `TShape.Draw` and `inherited Draw`: that very method, on Self if there is one. */
export function selectInType(context: Context, name: Token, type: ObjectType): Meaning {
  const member = memberOf(type, name.key) ?? failMember(name, type);
  const { instance } = context.frame;
  const self = instance && descendsFrom(instance.type, type) ? instance : undefined;
  if (member.kind === 'field') return self ? select(name, self) : failMember(name, type);
  return { kind: 'routine', routine: member.routine, self, isQualified: true };
}

function openIndex(at: Token, index: Expression, type: Type): Expression {
  if (!isOn(at, 'R')) return index;
  const bounds = [constant(0), lastIndexOf(type), constant(ERRORS.range), constant(at.line)];
  return pureCall('within', index.type, [index, ...bounds]);
}

export function indexed(context: Context, base: Expression, node: Syntax.Expression): Expression {
  const { at } = node;
  const { type } = base;
  const index = asCompatible(at, context.value(node), type.kind === 'array' ? type.index : INTEGER);
  if (isPChar(type)) return memoryAt(itemAddress(targetOf(base), index, 0, 1), CHAR);
  if (type.kind !== 'array' && type.kind !== 'string') {
    failType(at, type, 'an array or a string before "["', 'un tableau ou une chaîne avant "["');
  }
  if (type.kind === 'string' && !isLocation(base)) {
    return pureCall('codeAt', CHAR, [base, inRange(at, index, BYTE)]);
  }
  const whole = asLocation(at, base);
  const [range, element] =
    type.kind === 'array' ? [type.index, type.element] : [{ ...BYTE, high: type.size - 1 }, CHAR];
  const checked = type.last ? openIndex(at, index, type) : inRange(at, index, range);
  const address = itemAddress(addressOf(at, whole), checked, range.low, element.size);
  return memoryAt(address, element, whole.isReadOnly);
}

export function dereference(at: Token, pointer: Expression): Location {
  const { type } = pointer;
  if (type.kind !== 'pointer') failType(at, type, 'a pointer before "^"', 'un pointeur avant "^"');
  return memoryAt(withBiosRefresh(targetOf(pointer)), type.target);
}

function castOperand(context: Context, node: Syntax.Expression, type: Type): Expression {
  const meaning = type.kind === 'routine' ? context.meaning(node) : undefined;
  if (meaning?.kind === 'routine') return pointerToRoutine(meaning.routine, type);
  return meaning?.kind === 'value' ? meaning.value : context.value(node);
}

export function typecast(context: Context, type: Type, node: Syntax.Expression): Expression {
  const { at } = node;
  const value = castOperand(context, node, type);
  const from = value.type;
  const isWhole = (one: Type): boolean => isScalar(one) && one.kind !== 'real';
  if (from === type) return value;
  if (isWhole(from) && isWhole(type)) return cast(value, type);
  const isStringPair = from.kind === 'string' && type.kind === 'string';
  if (isStringPair && !isLocation(value)) return value;
  if (from === UNTYPED || from.size === type.size || isStringPair || descendsFrom(from, type)) {
    return overlay(at, asLocation(at, value), type);
  }
  const [a, b] = [describe(from), describe(type)];
  return fail(
    at,
    `${a.en} cannot be cast to ${b.en}: their sizes differ`,
    `${a.fr} ne peut être transtypé en ${b.fr} : leurs tailles diffèrent`,
  );
}
