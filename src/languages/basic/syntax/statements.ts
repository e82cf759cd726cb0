// The statements of one line. One that cannot be parsed becomes a fault, and parsing goes on.

import { BasicError } from '../values/errors.ts';
import { parseBuiltin } from './builtins.ts';
import { CONTROL, parseAssignment } from './control.ts';
import type { Cursor } from './cursor.ts';
import { DECLARATIONS, type Parser, parseTypeName } from './declarations.ts';
import { parseExpression, parseReference } from './expressions.ts';
import { INPUT_OUTPUT } from './input-output.ts';
import type { Form, Statement } from './tree.ts';

const PARSERS: ReadonlyMap<string, Parser> = new Map(
  Object.entries({ ...CONTROL, ...DECLARATIONS, ...INPUT_OUTPUT }),
);

/** What follows THEN or ELSE on the same line, where a number alone is a jump. */
function branch(cursor: Cursor): Statement[] {
  const { place } = cursor;
  const jump: Statement[] =
    cursor.token.kind === 'number' ? [{ kind: 'goto', target: cursor.target(), place }] : [];
  return [...jump, ...cursor.nested(() => statementsToElse(cursor))];
}

function parseIf(cursor: Cursor): Form {
  const condition = parseExpression(cursor);
  cursor.accept(',');
  if (!cursor.is('GOTO')) cursor.expect('THEN');
  if (cursor.dialect === 'qbasic' && cursor.atLineEnd) return { kind: 'if', condition };
  const yes = branch(cursor);
  return { kind: 'lineIf', condition, yes, no: cursor.accept('ELSE') ? branch(cursor) : [] };
}

function isAssignment(cursor: Cursor): boolean {
  const start = cursor.position;
  parseReference(cursor);
  const answer = cursor.is('=');
  cursor.position = start;
  return answer;
}

/** In QBasic, a name may also begin a call, or a field of a TYPE. */
function afterName(cursor: Cursor): Form {
  if (cursor.dialect === 'gwbasic' || isAssignment(cursor)) return parseAssignment(cursor);
  const name = cursor.name();
  if (cursor.accept('AS')) return { kind: 'field', name, as: parseTypeName(cursor) };
  const args = cursor.atStatementEnd ? [] : cursor.list(() => parseExpression(cursor));
  return { kind: 'call', name, args };
}

function parseForms(cursor: Cursor): Form[] {
  if (cursor.accept('IF')) return [parseIf(cursor)];
  if (cursor.dialect === 'qbasic' && cursor.accept('ELSEIF')) {
    const condition = parseExpression(cursor);
    cursor.expect('THEN');
    return [{ kind: 'else', condition }];
  }
  const { kind, text } = cursor.token;
  if (kind === 'name') {
    const form = afterName(cursor);
    cursor.expectEnd();
    return [form];
  }
  if (kind !== 'keyword') cursor.expected('a statement', 'une instruction');
  const parser = PARSERS.get(text);
  if (!parser) return parseBuiltin(cursor);
  return parseBuiltin(cursor, () => {
    cursor.take();
    return [parser(cursor)].flat();
  });
}

function statementsToElse(cursor: Cursor): Statement[] {
  const statements: Statement[] = [];
  while (!cursor.atLineEnd && !cursor.is('ELSE')) {
    if (cursor.accept(':')) continue;
    const { place } = cursor;
    const isIf = cursor.is('IF');
    try {
      for (const form of parseForms(cursor)) statements.push({ ...form, place });
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      statements.push({ kind: 'fault', error, place: cursor.place });
      while (!(isIf ? cursor.atLineEnd : cursor.atStatementEnd)) cursor.take();
    }
  }
  return statements;
}

export function parseStatements(cursor: Cursor): Statement[] {
  const statements = statementsToElse(cursor);
  // To GW-BASIC, an ELSE without its IF begins a remark.
  while (cursor.dialect === 'qbasic' && cursor.is('ELSE')) {
    statements.push({ kind: 'else', place: cursor.place });
    cursor.take();
    for (const statement of statementsToElse(cursor)) statements.push(statement);
  }
  return statements;
}
