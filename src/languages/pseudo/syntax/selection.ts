// `Selon`: each case becomes a condition on the subject, which is computed once.

import type { Blocks } from './blocks.ts';
import { atCloser, close } from './closers.ts';
import type { Cursor } from './cursor.ts';
import { COMPARISONS, joined, pair, parseExpression } from './expressions.ts';
import type { Token } from './token.ts';
import { endLine } from './lines.ts';
import type { Block, Branch, Expression, Statement } from './tree.ts';

const OTHERWISE = [
  'sinon',
  'autrement',
  'autres cas',
  'autre cas',
  'cas autre',
  'cas sinon',
  'cas par defaut',
  'par defaut',
  'autres',
  'autre',
  'defaut',
];

function atOtherwise(cursor: Cursor): boolean {
  const length = cursor.phraseAt(0, ...OTHERWISE);
  const isLabel = cursor.endsAt(length) || cursor.peek(length).key === ':';
  return length > 0 && (isLabel || ['sinon', 'autrement'].includes(cursor.peek().key));
}

function atCase(cursor: Cursor): boolean {
  const [{ kind, key }, second] = [cursor.peek(), cursor.peek(1).key];
  if (kind !== 'word') return kind !== 'end';
  return key === 'cas' || second === ':' || (second === ',' && cursor.lineHas(':'));
}

/** `3`, `1..5`, `1 à 5`, `< 10` or `>= 10 et < 20`. */
function parseTest(cursor: Cursor): Expression {
  const at = cursor.peek();
  const operator = (key: string): Token => ({ ...at, key, text: 'selon' });
  const compared = (key: string, value: Expression): Expression =>
    pair({ kind: 'subject', at }, operator(key), value);
  const comparison = (): Expression => compared(cursor.next().key, joined(cursor));
  if (COMPARISONS.includes(at.key)) {
    const first = comparison();
    const isJoined = COMPARISONS.includes(cursor.peek(1).key) && cursor.accept('et');
    return isJoined ? pair(first, operator('et'), comparison()) : first;
  }
  const value = joined(cursor);
  if (!cursor.accept('..') && !cursor.accept('a')) return compared('=', value);
  return pair(compared('>=', value), operator('et'), compared('<=', joined(cursor)));
}

function parseLabel(cursor: Cursor): Expression {
  cursor.accept('cas');
  const first = parseTest(cursor);
  const links = [];
  while (cursor.accept(',') || cursor.accept('ou'))
    links.push({ operator: { ...first.at, key: 'ou' }, operand: parseTest(cursor) });
  if (!cursor.atEndOfLine && !cursor.acceptPhrase('faire', 'alors')) cursor.expect(':');
  return { kind: 'chain', at: first.at, first, links };
}

export function parseSelection(blocks: Blocks, at: Token): Statement {
  const { cursor } = blocks;
  const subject = parseExpression(cursor);
  cursor.acceptPhrase('faire', 'vaut', 'parmi', 'dans', 'de');
  cursor.accept(':');
  endLine(cursor);
  function body(): Block {
    cursor.accept(':');
    if (cursor.atEndOfLine) endLine(cursor);
    return blocks.statements(() => atCase(cursor) || atOtherwise(cursor));
  }
  const branches: Branch[] = [];
  while (cursor.peek().kind !== 'end' && !atOtherwise(cursor) && !atCloser(cursor))
    branches.push({ condition: parseLabel(cursor), body: body() });
  const otherwise = cursor.acceptPhrase(...OTHERWISE) ? body() : [];
  close(cursor, at, 'selon');
  return { kind: 'select', at, subject, branches, otherwise };
}
