// Parses expressions, and the bracketed values of typed constants, which start like them.

import type { Reader } from './reader.ts';
import type { Token } from './tokens.ts';
import type { Expression, FieldValue, Range } from './tree.ts';

/** From the loosest to the tightest. */
const OPERATORS = [
  ['=', '<>', '<', '<=', '>', '>=', 'in'],
  ['+', '-', 'or', 'xor'],
  ['*', '/', 'div', 'mod', 'and', 'shl', 'shr'],
];
const PRECEDENCE = new Map(OPERATORS.flatMap((keys, level) => keys.map((key) => [key, level])));
const PREFIXES = new Set(['not', '-', '+', '@']);

export function parseExpression(reader: Reader, loosest = 0): Expression {
  let left = parseFactor(reader);
  for (;;) {
    const level = PRECEDENCE.get(reader.token.key) ?? -1;
    if (level < loosest) return left;
    left = { kind: 'binary', at: reader.take(), left, right: parseExpression(reader, level + 1) };
  }
}

/** Stops before `=`, which ends the type in `const Low: 1..9 = 1`. */
export function parseSum(reader: Reader): Expression {
  return parseExpression(reader, 1);
}

export function parseRanges(reader: Reader): Range[] {
  return reader.list(() => ({
    low: parseExpression(reader),
    high: reader.accept('..') && parseExpression(reader),
  }));
}

export function parseFactor(reader: Reader): Expression {
  const { kind, key } = reader.token;
  if (kind === 'name' || key === 'string' || key === 'file') {
    return parseSelectors(reader, { kind: 'name', at: reader.take() });
  }
  if (kind === 'integer' || kind === 'real' || kind === 'text' || key === 'nil') {
    return { kind: 'literal', at: reader.take() };
  }
  if (key === '^') return { kind: 'literal', at: reader.takeCaretAsText() };
  if (key === '[') return reader.nested(() => parseSet(reader));
  if (key === '(') {
    const group = reader.nested(() => parseGroup(reader));
    return parseSelectors(reader, group);
  }
  if (PREFIXES.has(key)) {
    return { kind: 'unary', at: reader.take(), operand: reader.nested(() => parseFactor(reader)) };
  }
  if (!reader.accept('inherited')) reader.failExpected('an expression', 'une expression');
  return parseSelectors(reader, { kind: 'inherited', at: reader.name() });
}

function parseSet(reader: Reader): Expression {
  const at = reader.take();
  const ranges = reader.sees(']') ? [] : parseRanges(reader);
  reader.expect(']');
  return { kind: 'set', at, ranges };
}

function parseGroup(reader: Reader): Expression {
  const at = reader.take();
  if (reader.accept(')')) return { kind: 'record', at, fields: [] };
  const items = reader.list(() => parseExpression(reader));
  const [first] = items;
  const isRecord = items.length === 1 && first.kind === 'name' && reader.sees(':');
  const group: Expression = isRecord
    ? { kind: 'record', at, fields: parseFieldValues(reader, first.at) }
    : { kind: 'group', at, items };
  reader.expect(')');
  return group;
}

function parseFieldValues(reader: Reader, first: Token): FieldValue[] {
  const fields: FieldValue[] = [];
  for (let name = first; ; name = reader.name()) {
    reader.expect(':');
    fields.push({ name, value: parseExpression(reader) });
    if (!reader.accept(';') || reader.sees(')')) return fields;
  }
}

function parseSelectors(reader: Reader, start: Expression): Expression {
  let base = start;
  for (;;) {
    if (reader.accept('.')) base = { kind: 'field', at: reader.name(), base };
    else if (reader.sees('^')) base = { kind: 'dereference', at: reader.take(), base };
    else if (reader.sees('[')) base = reader.nested(() => parseIndices(reader, base));
    else if (reader.sees('(')) base = reader.nested(() => parseCall(reader, base));
    else return base;
  }
}

function parseIndices(reader: Reader, array: Expression): Expression {
  const at = reader.take();
  let base = array;
  do {
    const index = parseExpression(reader);
    base = reader.accept(':')
      ? { kind: 'segmented', at, base, segment: index, offset: parseExpression(reader) }
      : { kind: 'index', at, base, index };
  } while (reader.accept(','));
  reader.expect(']');
  return base;
}

function parseCall(reader: Reader, base: Expression): Expression {
  reader.take();
  const args = reader.sees(')') ? [] : reader.list(() => parseArgument(reader));
  reader.expect(')');
  return { kind: 'call', at: base.at, base, args };
}

function parseArgument(reader: Reader): Expression {
  const value = parseExpression(reader);
  const at = reader.accept(':');
  if (!at) return value;
  const width = parseExpression(reader);
  const decimals = reader.accept(':') && parseExpression(reader);
  return { kind: 'formatted', at, value, width, decimals };
}
