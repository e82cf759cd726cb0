// Checks that a value has the kind of type required, and words the error if it does not.

import { fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import { describe } from '../typed/relations.ts';
import type { Expression } from '../typed/tree.ts';
import type { Ordinal, Type } from '../typed/types.ts';
import type { Call } from './scope.ts';

export type Typed<Kind extends Type> = Expression & { readonly type: Kind };

export function failType(at: Token, found: Type, en: string, fr: string): never {
  const words = describe(found);
  fail(at, `expected ${en}, but found ${words.en}`, `il faut ${fr}, et non ${words.fr}`);
}

export function failMismatch(at: Token, found: Type, wanted: Type): never {
  const { en, fr } = describe(wanted);
  if (en !== describe(found).en) failType(at, found, en, fr);
  fail(
    at,
    `expected ${en}, but this one was declared as another type`,
    `il faut ${fr}, mais d'un autre type que celui-ci`,
  );
}

export function failOperands(at: Token, left: Type, right: Type): never {
  const [a, b] = [describe(left), describe(right)];
  fail(
    at,
    `${quote(at.text)} does not apply to ${a.en} and ${b.en}`,
    `${quote(at.text)} ne s'applique pas à ${a.fr} et ${b.fr}`,
  );
}

export function ordinalType(at: Token, type: Type): Ordinal {
  if (type.kind === 'ordinal') return type;
  return failType(at, type, 'an integer, a character or an enumeration', 'un type ordinal');
}

export function asOrdinal(at: Token, value: Expression): Typed<Ordinal> {
  ordinalType(at, value.type);
  return value as Typed<Ordinal>;
}

/** Requires an ordinal of the same family as `like`. */
export function asCompatible(at: Token, value: Expression, like: Ordinal): Typed<Ordinal> {
  const { type } = value;
  if (type.kind !== 'ordinal' || type.family !== like.family) failMismatch(at, type, like);
  return value as Typed<Ordinal>;
}

export function checkArgumentCount({ at, args }: Call, least: number, most = least): void {
  if (args.length >= least && args.length <= most) return;
  const [name, given] = [quote(at.text), args.length];
  const wanted = given < least ? least : most;
  const count = `${wanted} argument${wanted === 1 ? '' : 's'}`;
  fail(at, `${name} takes ${count}, not ${given}`, `${name} prend ${count}, et non ${given}`);
}
