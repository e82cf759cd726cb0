// The shape of a listing: its title, its routines, and its main program.

import { SourceError } from '../../shared/source-error.ts';
import { acceptBegin, atRoutine, Blocks } from './blocks.ts';
import { atCloser, atCloserOf, close, unclosed } from './closers.ts';
import { parseCompound } from './compounds.ts';
import { Cursor, type Habits } from './cursor.ts';
import { parseParameters } from './declarations.ts';
import type { Token } from './token.ts';
import { endLine } from './lines.ts';
import type { Routine, Statement, Tree, TypeNode } from './tree.ts';
import { isType, parseType } from './types.ts';

const BEGIN = [
  'debut algorithme',
  'debut algo',
  "debut de l' algorithme",
  'debut programme',
  'debut',
];
const BEGIN_ROUTINE = ['debut fonction', 'debut procedure', 'debut'];

function parseResultType(cursor: Cursor): TypeNode | undefined {
  const isLinked =
    cursor.accept('→') ||
    cursor.acceptPhrase('retourne', 'renvoie', 'de type', 'en') ||
    cursor.accept(':');
  if (!isLinked || cursor.atEndOfLine) return undefined;
  cursor.acceptPhrase('un', 'une');
  return parseType(cursor);
}

function parseRoutine(cursor: Cursor): Routine {
  const opener = cursor.next();
  const isFunction = opener.key === 'fonction';
  const word = isFunction ? 'fonction' : 'procédure';
  const isTypeFirst =
    isType(cursor) && cursor.peek(1).kind === 'word' && cursor.peek(2).key === '(';
  const leading = isFunction && isTypeFirst ? parseType(cursor) : undefined;
  const [name, parameters] = [cursor.name(), parseParameters(cursor)];
  const result = leading ?? (isFunction ? parseResultType(cursor) : undefined);
  cursor.accept(':');
  endLine(cursor);
  const blocks = new Blocks(cursor, parseCompound);
  let hasBegin = false;
  const statements = blocks.statements(() => (hasBegin = acceptBegin(cursor, BEGIN_ROUTINE)));
  blocks.leaveHeading();
  const rest = hasBegin ? blocks.statements() : [];
  const end = cursor.peek();
  if (close(cursor, opener, word, name) && hasBegin && atCloserOf(cursor, word))
    close(cursor, opener, word, name);
  return {
    name,
    isFunction,
    parameters,
    result,
    end,
    statements: [...statements, ...rest],
    ...blocks.names,
  };
}

function stray(at: Token): SourceError {
  return new SourceError(
    { en: `this "${at.text}" belongs to no block`, fr: `ce « ${at.text} » ne va avec aucun bloc` },
    at,
  );
}

function afterEnd({ line }: Token, at: Token): SourceError {
  return new SourceError(
    {
      en: `the algorithm ended on line ${line}: only procedures and functions may follow`,
      fr: `l’algorithme s’est terminé à la ligne ${line} : seules des procédures et des fonctions peuvent suivre`,
    },
    at,
  );
}

function parseListing(cursor: Cursor): Tree {
  const blocks = new Blocks(cursor, parseCompound);
  const [statements, routines]: [Statement[], Routine[]] = [[], []];
  let [title, begin, end]: (Token | undefined)[] = [];
  while (cursor.peek().kind !== 'end') {
    const at = cursor.peek();
    if (atRoutine(cursor)) routines.push(parseRoutine(cursor));
    else if (end) throw afterEnd(end, at);
    else if (at.kind === 'title') {
      title ??= at;
      cursor.skip(2);
    } else if (!begin && acceptBegin(cursor, BEGIN)) {
      begin = at;
      blocks.leaveHeading();
    } else if (!atCloser(cursor)) statements.push(...blocks.statement());
    else {
      const opener = begin ?? title;
      const isEnd = cursor.endsAt(1) ? at.key === 'fin' : cursor.peek(1).key === title?.key;
      if (!atCloserOf(cursor, 'début') && !(opener && isEnd)) throw stray(at);
      close(cursor, opener ?? at, 'début', title);
      end = at;
    }
  }
  if (begin && !end) throw unclosed(cursor, begin, 'début', 'fin');
  return { main: { statements, end, ...blocks.names }, routines, lonely: cursor.lonelyWords() };
}

const HABITS: readonly Habits[] = [
  {},
  { nestsElseIf: true },
  { repeatsWhile: true },
  { nestsElseIf: true, repeatsWhile: true },
];

/** Takes the first habits with which the listing is whole, or else the fault of those that got furthest. */
export function parse(tokens: readonly Token[], revision?: number): Tree {
  let furthest = { position: -1, error: undefined as unknown };
  for (const habits of HABITS) {
    const cursor = new Cursor(tokens, habits, revision);
    try {
      return parseListing(cursor);
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      if (cursor.position > furthest.position) furthest = { position: cursor.position, error };
    }
  }
  throw furthest.error;
}
