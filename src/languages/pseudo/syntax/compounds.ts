// The statements that hold others: conditionals and loops.

import type { Blocks, Part } from './blocks.ts';
import { atNextOf, type BlockWord, UNTIL, unclosed } from './closers.ts';
import type { Cursor } from './cursor.ts';
import { acceptArrow, parseCondition, parseExpression } from './expressions.ts';
import type { Token } from './token.ts';
import { beginsWithVariable, endLine } from './lines.ts';
import { parseSelection } from './selection.ts';
import type { Block, Branch, Expression, Statement } from './tree.ts';

const STEP = ['par pas de', 'avec un pas de', 'au pas de', 'de pas', 'pas de', 'par pas', 'pas'];
const DOWNWARDS = ['en descendant', 'en decroissant', 'descendant', 'decroissant'];

/** Takes `alors` or `faire`, and returns whether it began the line after the head. */
function acceptVerb(cursor: Cursor, verb: 'alors' | 'faire'): boolean {
  if (cursor.peek(1).key === verb) cursor.accept(',');
  const isBelow = cursor.atEndOfLine && cursor.peek(1).key === verb;
  if (isBelow) {
    // Under a loop's head, `faire` may be a variable, a routine or the start of another loop.
    const isVerb =
      verb === 'alors' || (cursor.endsAt(2) && cursor.peek(1).column <= cursor.lineStart.column);
    if (isVerb) cursor.skip(2);
    return isVerb;
  }
  if (!cursor.atEndOfLine && cursor.peek().key !== ':') cursor.expect(verb);
  return false;
}

function parseIf(blocks: Blocks, at: Token): Statement {
  const { cursor } = blocks;
  const branches: Branch[] = [];
  let needsCloser = false;
  let part: Part;
  const goesOn = (...phrases: string[]): boolean =>
    part.end !== 'one line' && cursor.acceptPhrase(...phrases);
  const isNested = (): boolean =>
    cursor.habits.nestsElseIf === true && cursor.peek().key === 'sinon';
  do {
    const condition = parseCondition(cursor);
    if (acceptVerb(cursor, 'alors')) needsCloser = true;
    part = blocks.part(at, 'si', { needsCloser });
    needsCloser ||= !part.isInline;
    branches.push({ condition, body: part.statements });
  } while (!isNested() && goesOn('sinon si'));
  const hasElse = goesOn('sinon');
  if (hasElse) part = blocks.part(at, 'si', { needsCloser });
  blocks.finish(part, at, 'si');
  return { kind: 'if', at, branches, otherwise: hasElse ? part.statements : [] };
}

function loopBody(blocks: Blocks, at: Token, word: BlockWord, name?: Token): Block {
  const { cursor } = blocks;
  const needsCloser = acceptVerb(cursor, 'faire');
  const part = blocks.part(at, word, { name, needsCloser, stopsAt: () => atNextOf(cursor, name) });
  blocks.finish(part, at, word, name);
  return part.statements;
}

function parseStep(cursor: Cursor, at: Token): Expression | undefined {
  if (cursor.acceptPhrase(...DOWNWARDS)) return { kind: 'literal', at, value: -1 };
  if (cursor.phraseAt(1, ...STEP) > 0) cursor.accept(',');
  // In `pas de`, the second word may be a variable. In revision 1 it always was.
  const isLast = cursor.endsAt(2) || ['faire', '*', '/', '+'].includes(cursor.peek(2).key);
  const isBare = cursor.peek(1).key === 'de' && (isLast || cursor.revision === 1);
  if (!(isBare ? cursor.accept('pas') : cursor.acceptPhrase(...STEP))) return undefined;
  acceptArrow(cursor);
  return parseExpression(cursor);
}

function parseFor(blocks: Blocks, at: Token): Statement {
  const { cursor } = blocks;
  const isAll = cursor.peek(2).key === 'dans' && cursor.accept('tout');
  if (isAll || cursor.accept('chaque') || cursor.peek(1).key === 'dans') {
    const item = cursor.name();
    if (!cursor.accept('de')) cursor.expect('dans');
    const of = parseExpression(cursor);
    return { kind: 'each', at, item, of, body: loopBody(blocks, at, 'pour', item) };
  }
  const counter = cursor.name();
  if (!cursor.acceptPhrase('allant de', 'variant de') && !acceptArrow(cursor)) cursor.expect('de');
  const from = parseExpression(cursor);
  if (!cursor.acceptPhrase(...UNTIL)) cursor.expect('à');
  const [to, step] = [parseExpression(cursor), parseStep(cursor, at)];
  return { kind: 'for', at, counter, from, to, step, body: loopBody(blocks, at, 'pour', counter) };
}

/** `Répéter 3 fois` is a `pour` whose counter has no name. */
function parseTimes(blocks: Blocks, at: Token): Statement {
  const to = parseExpression(blocks.cursor);
  blocks.cursor.expect('fois');
  const part = blocks.part(at, 'répète');
  blocks.finish(part, at, 'répète');
  return { kind: 'for', at, from: { kind: 'literal', at, value: 1 }, to, body: part.statements };
}

function parseRepeat(blocks: Blocks, at: Token): Statement {
  const { cursor } = blocks;
  if (cursor.lineHas('fois')) return parseTimes(blocks, at);
  const mayEndInWhile = at.key === 'faire' || cursor.habits.repeatsWhile === true;
  const atWhile = (): boolean =>
    mayEndInWhile &&
    cursor.phraseAt(0, 'tant que') > 0 &&
    cursor.peek().column <= at.column &&
    !cursor.lineHas('faire');
  cursor.accept(':');
  if (cursor.atEndOfLine) endLine(cursor);
  const body = blocks.statements(atWhile);
  const closer = cursor.peek();
  const isWhile = cursor.acceptPhrase('tant que');
  if (!isWhile && !cursor.acceptPhrase(...UNTIL)) throw unclosed(cursor, at, 'répète', 'jusqu’à');
  cursor.accept('ce', 'que');
  const operand = parseCondition(cursor);
  endLine(cursor);
  const negated = { kind: 'unary', at: { ...closer, key: 'non' }, operand } as const;
  return { kind: 'repeat', at, body, condition: isWhile ? negated : operand };
}

export function parseCompound(blocks: Blocks): Statement | undefined {
  const { cursor } = blocks;
  const at = cursor.peek();
  if (beginsWithVariable(cursor)) return undefined;
  if (cursor.accept('si')) return parseIf(blocks, at);
  if (cursor.accept('pour')) return parseFor(blocks, at);
  if (cursor.acceptPhrase('repete', 'repeter')) return parseRepeat(blocks, at);
  if (cursor.endsAt(1) && cursor.accept('faire')) return parseRepeat(blocks, at);
  const isName = cursor.atOwnRoutine || cursor.peek(1).key === '[';
  if (!(at.key === 'tant_que' && isName) && cursor.acceptPhrase('tant que')) {
    const condition = parseCondition(cursor);
    return { kind: 'while', at, condition, body: loopBody(blocks, at, 'tant que') };
  }
  return !isName && cursor.acceptPhrase('selon que', 'selon le cas', 'selon cas', 'selon', 'cas')
    ? parseSelection(blocks, at)
    : undefined;
}
