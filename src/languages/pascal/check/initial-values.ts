// The values of typed constants, which are variables that start out filled.

import { expected, fail, quote } from '../faults.ts';
import type * as Syntax from '../syntax/tree.ts';
import { constant } from '../typed/build.ts';
import { isCharArray, memberOf } from '../typed/relations.ts';
import {
  type ArrayType,
  type ObjectType,
  type RecordType,
  STRING,
  type Type,
  WORD,
} from '../typed/types.ts';
import { asConstant, type Context } from './context.ts';
import { charactersFor, textIn, valueAs } from './conversions.ts';
import { failMismatch } from './type-checks.ts';

/**
 * As in Free Pascal, the text of an array may be longer than a string, and shorter than the array.
 * Sprites are written so, as sums of thousands of pieces.
 */
function charactersIn(context: Context, node: Syntax.Expression, type: ArrayType): string {
  const pieces: Syntax.Expression[] = [];
  let rest = node;
  for (; rest.kind === 'binary' && rest.at.key === '+'; rest = rest.left) pieces.push(rest.right);
  const texts = [rest, ...pieces.toReversed()].map((piece) => {
    const value = context.value(piece);
    return textIn(piece.at, value) ?? failMismatch(piece.at, value.type, type);
  });
  return charactersFor(node.at, constant(texts.join('').padEnd(type.size, '\0'), STRING), type);
}

function fillArray(
  context: Context,
  address: number,
  type: ArrayType,
  node: Syntax.Expression,
): void {
  const { at } = node;
  const count = type.index.high - type.index.low + 1;
  const items = node.kind === 'group' ? node.items : [];
  if (isCharArray(type) && items.length <= 1) {
    context.statics.data.push({ address, bytes: charactersIn(context, node, type) });
  } else if (items.length === count) {
    for (const [index, item] of items.entries()) {
      initialize(context, address + index * type.element.size, type.element, item);
    }
  } else {
    fail(
      at,
      `the array needs ${count} values in brackets, and has ${items.length}`,
      `il faut au tableau ${count} valeurs entre parenthèses, et non ${items.length}`,
    );
  }
}

function fillRecord(
  context: Context,
  address: number,
  type: RecordType | ObjectType,
  node: Syntax.Expression,
): void {
  if (node.kind !== 'record') expected(node.at, '(field: value; …)', '(champ: valeur; …)');
  for (const { name, value } of node.fields) {
    const field = memberOf(type, name.key);
    if (field?.kind !== 'field') {
      fail(name, `unknown field ${quote(name.text)}`, `champ inconnu ${quote(name.text)}`);
    }
    initialize(context, address + field.offset, field.type, value);
  }
  if (type.kind === 'object' && type.linkOffset !== undefined) {
    context.statics.data.push({ address: address + type.linkOffset, type: WORD, value: type.id });
  }
}

export function initialize(
  context: Context,
  address: number,
  type: Type,
  node: Syntax.Expression,
): void {
  if (type.kind === 'array') fillArray(context, address, type, node);
  else if (type.kind === 'record' || type.kind === 'object')
    fillRecord(context, address, type, node);
  else {
    const { value } = asConstant(node.at, valueAs(context, node, type));
    context.statics.data.push({ address, type, value });
  }
}
