// Jumps, calls, loops and the parts of blocks.

import type { Cursor } from './cursor.ts';
import type { Parser } from './declarations.ts';
import { parseArguments, parseExpression, parseReference, RELATIONS } from './expressions.ts';
import type { CaseTest, Form, LoopTest, Reference } from './tree.ts';

function counter(cursor: Cursor): Reference {
  return { kind: 'reference', name: cursor.name(), fields: [] };
}

function loopTest(cursor: Cursor): LoopTest | undefined {
  if (cursor.atStatementEnd) return undefined;
  const isUntil = cursor.expect('WHILE', 'UNTIL') === 'UNTIL';
  return { isUntil, condition: parseExpression(cursor) };
}

function caseTest(cursor: Cursor): CaseTest {
  if (cursor.accept('IS') || RELATIONS.some((relation) => cursor.is(relation)))
    return { operator: cursor.expect(...RELATIONS), value: parseExpression(cursor) };
  const value = parseExpression(cursor);
  if (!cursor.accept('TO')) return { operator: '=', value };
  return { operator: '>=', value, to: parseExpression(cursor) };
}

function jump(cursor: Cursor, kind: 'goto' | 'gosub'): Form {
  const target = cursor.target();
  // GW-BASIC never looks at the rest of the statement.
  if (cursor.dialect === 'gwbasic') while (!cursor.atStatementEnd) cursor.take();
  return { kind, target };
}

const call: Parser = (cursor) => {
  return { kind: 'call', name: cursor.name(), args: parseArguments(cursor) ?? [] };
};

export function parseAssignment(cursor: Cursor): Form {
  const target = parseReference(cursor);
  cursor.expect('=');
  return { kind: 'assign', target, value: parseExpression(cursor) };
}

export const CONTROL: Readonly<Record<string, Parser>> = {
  LET: parseAssignment,
  CALL: call,
  CALLS: call,
  GOTO: (cursor) => jump(cursor, 'goto'),
  GOSUB: (cursor) => jump(cursor, 'gosub'),
  ON(cursor) {
    const selector = parseExpression(cursor);
    const isGosub = cursor.expect('GOTO', 'GOSUB') === 'GOSUB';
    const isMissing = (): boolean => cursor.is(',') || cursor.atStatementEnd;
    const targets = cursor.list(() => (isMissing() ? undefined : cursor.target()));
    return { kind: 'on', selector, isGosub, targets };
  },
  FOR(cursor) {
    const variable = counter(cursor);
    cursor.expect('=');
    const from = parseExpression(cursor);
    cursor.expect('TO');
    const to = parseExpression(cursor);
    const step = cursor.accept('STEP') ? parseExpression(cursor) : undefined;
    return { kind: 'for', counter: variable, from, to, step };
  },
  NEXT: (cursor) =>
    cursor.atStatementEnd
      ? { kind: 'next' }
      : cursor.list(() => ({ kind: 'next', counter: counter(cursor) })),
  WHILE: (cursor) => ({ kind: 'while', condition: parseExpression(cursor) }),
  WEND: () => ({ kind: 'wend' }),
  DO: (cursor) => ({ kind: 'do', test: loopTest(cursor) }),
  LOOP: (cursor) => ({ kind: 'loop', test: loopTest(cursor) }),
  SELECT(cursor) {
    cursor.expect('CASE');
    return { kind: 'select', subject: parseExpression(cursor) };
  },
  CASE: (cursor) => ({
    kind: 'case',
    tests: cursor.accept('ELSE') ? [] : cursor.list(() => caseTest(cursor)),
  }),
  EXIT: (cursor) => ({ kind: 'exit', block: cursor.expect('FOR', 'DO', 'SUB', 'FUNCTION', 'DEF') }),
  END: (cursor) => ({
    kind: 'end',
    block: cursor.expect('IF', 'SELECT', 'SUB', 'FUNCTION', 'DEF', 'TYPE'),
  }),
  ENDIF: () => ({ kind: 'end', block: 'IF' }),
};
