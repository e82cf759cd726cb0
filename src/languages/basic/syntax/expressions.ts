// Expressions, by precedence climbing.

import { libraryOf } from '../library/index.ts';
import { fail } from '../values/errors.ts';
import { SINGLE } from '../values/types.ts';
import type { Cursor } from './cursor.ts';
import type { Expression, Name, Reference } from './tree.ts';

export const RELATIONS: readonly string[] = ['=', '<>', '<', '>', '<=', '>='];

/** From the loosest to the tightest. */
const LEVELS = [
  'IMP',
  'EQV',
  'XOR',
  'OR',
  'AND',
  RELATIONS.join(' '),
  '+ -',
  'MOD',
  '\\',
  '* /',
  '^',
].map((level) => level.split(' '));

const PRECEDENCE = new Map(LEVELS.flatMap((level, rank) => level.map((text) => [text, rank])));
const NOT_OPERAND = LEVELS.findIndex((level) => level.includes('='));
const SIGN_OPERAND = LEVELS.length - 1;

/** The most operands, or arguments, in a row. */
const MAX_OPERANDS = 200;

function failLength(): never {
  fail(
    'tooComplex',
    `an expression is limited to ${MAX_OPERANDS} operands`,
    `une expression est limitée à ${MAX_OPERANDS} opérandes`,
  );
}

export function parseExpression(cursor: Cursor, lowest = 0): Expression {
  let left = cursor.nested(() => operand(cursor));
  for (let count = 1; ; count++) {
    const operator = cursor.token.text;
    const rank = PRECEDENCE.get(operator) ?? -1;
    if (rank < lowest || !cursor.accept(operator)) return left;
    if (count === MAX_OPERANDS) failLength();
    left = { kind: 'binary', operator, left, right: parseExpression(cursor, rank + 1) };
  }
}

/** A list in parentheses, if there is one. A file's number may have its `#`, and is then no variable. */
export function parseArguments(cursor: Cursor): Expression[] | undefined {
  if (!cursor.accept('(')) return undefined;
  if (cursor.accept(')')) return [];
  const args = cursor.list((): Expression =>
    cursor.accept('#')
      ? { kind: 'group', operand: parseExpression(cursor) }
      : parseExpression(cursor),
  );
  if (args.length > MAX_OPERANDS) failLength();
  cursor.expect(')');
  return args;
}

/** `FN A` is the same name as `FNA`. */
export function parseName(cursor: Cursor): Name {
  const name = cursor.name();
  if (name.key !== 'FN' || name.suffix || cursor.token.kind !== 'name') return name;
  const { key, spelling, suffix } = cursor.name();
  return { key: name.key + key, spelling: name.spelling + spelling, suffix };
}

export function parseReference(cursor: Cursor): Reference {
  const name = parseName(cursor);
  const args = parseArguments(cursor);
  const fields: string[] = [];
  while (cursor.accept('.')) fields.push(...cursor.name().key.split('.'));
  return { kind: 'reference', name, args, fields };
}

function operand(cursor: Cursor): Expression {
  const { kind, text, value = 0, type = SINGLE } = cursor.token;
  if (kind === 'name') return parseReference(cursor);
  if (kind === 'number' || kind === 'string') {
    cursor.take();
    return kind === 'number' ? { kind, value, type } : { kind, value: text };
  }
  if (cursor.accept('(')) {
    const inner = parseExpression(cursor);
    cursor.expect(')');
    return { kind: 'group', operand: inner };
  }
  if (cursor.accept('+')) return { kind: 'group', operand: parseExpression(cursor, SIGN_OPERAND) };
  if (cursor.accept('-')) return { kind: 'negate', operand: parseExpression(cursor, SIGN_OPERAND) };
  if (cursor.accept('NOT')) return { kind: 'not', operand: parseExpression(cursor, NOT_OPERAND) };
  const overloads = kind === 'keyword' && libraryOf(cursor.dialect).functions.get(text);
  if (!overloads) cursor.expected('an expression', 'une expression');
  cursor.take();
  const takesArguments = overloads.some(({ parameters }) => parameters.length > 0);
  return { kind: 'function', name: text, args: (takesArguments && parseArguments(cursor)) || [] };
}
