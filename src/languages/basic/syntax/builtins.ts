// Matches a statement against the forms that the library declares.

import type { Part } from '../library/builtin.ts';
import { libraryOf } from '../library/index.ts';
import { BasicError } from '../values/errors.ts';
import { LONG } from '../values/types.ts';
import type { Cursor } from './cursor.ts';
import { parseExpression, parseReference } from './expressions.ts';
import type { Argument, Expression, Form } from './tree.ts';

const word = (value: string): Expression => ({ kind: 'string', value });

/** What a part gives when it is left out. */
function absent(part: Part): Argument[] {
  if (part.kind === 'word') return [];
  if (part.kind === 'group') return part.repeats ? [] : part.parts.flatMap(absent);
  return [{ parameter: part.kind === 'choice' ? 'string' : part.parameter }];
}

function begins(cursor: Cursor, part: Part): boolean {
  if (part.kind === 'word') return cursor.is(part.text);
  if (part.kind === 'choice') return part.words.some((each) => cursor.is(each));
  if (part.kind !== 'group') return !cursor.atStatementEnd && !cursor.is(',');
  const required = part.parts.findIndex((each) => !each.isOptional);
  const firsts = part.parts.slice(0, required < 0 ? undefined : required + 1);
  return firsts.some((each) => begins(cursor, each));
}

function matchPart(cursor: Cursor, part: Part): Argument[] {
  if (part.isOptional && !begins(cursor, part)) return absent(part);
  if (part.kind === 'word') {
    cursor.expect(part.text);
    return [];
  }
  if (part.kind === 'choice')
    return [{ parameter: 'string', value: word(cursor.expect(...part.words)) }];
  if (part.kind === 'group') {
    const args = matchParts(cursor, part.parts);
    while (part.repeats && begins(cursor, part)) args.push(...matchParts(cursor, part.parts));
    return args;
  }
  const { parameter } = part;
  if (parameter === 'line') return [{ parameter, value: word(cursor.target()) }];
  if (parameter === 'digits')
    return [
      { parameter: 'long', value: { kind: 'number', value: Number(cursor.target()), type: LONG } },
    ];
  if (parameter === 'rest') {
    let rest = '';
    while (!cursor.atStatementEnd) rest += cursor.take().text;
    return [{ parameter: 'string', value: word(rest) }];
  }
  if (parameter === 'file') cursor.accept('#');
  const isReference = ['variable', 'array', 'elements'].includes(parameter);
  return [{ parameter, value: (isReference ? parseReference : parseExpression)(cursor) }];
}

const isDispensable = (part: Part): boolean =>
  part.isOptional || (part.kind === 'word' && part.text === ',');

function matchParts(cursor: Cursor, parts: readonly Part[]): Argument[] {
  return parts.flatMap((part, index) =>
    cursor.atStatementEnd && parts.slice(index).every(isDispensable)
      ? absent(part)
      : matchPart(cursor, part),
  );
}

/**
 * Tries each form that begins with this keyword, then `otherwise`. If none fits, the fault is that
 * of the one that went furthest.
 */
export function parseBuiltin(cursor: Cursor, otherwise?: () => Form[]): Form[] {
  const start = cursor.position;
  const all = libraryOf(cursor.dialect).statements.get(cursor.token.text) ?? [];
  // A failed attempt is slow, so a form whose second word is not here is tried only for its message.
  const likely = all.filter(
    ({ parts }) =>
      parts[1]?.kind !== 'word' || isDispensable(parts[1]) || cursor.is(parts[1].text, 1),
  );
  const builtins = likely.length > 0 || otherwise ? likely : all;
  const attempts = builtins.map((builtin) => (): Form[] => [
    { kind: 'builtin', builtin, args: matchParts(cursor, builtin.parts) },
  ]);
  if (otherwise) attempts.push(otherwise);
  let furthest: { position: number; error: BasicError } | undefined;
  for (const attempt of attempts) {
    cursor.position = start;
    try {
      const forms = attempt();
      cursor.expectEnd();
      return forms;
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      const { position } = cursor;
      if (!furthest || position >= furthest.position) furthest = { position, error };
    }
  }
  if (!furthest) cursor.expected('a statement', 'une instruction');
  cursor.position = furthest.position;
  throw furthest.error;
}
