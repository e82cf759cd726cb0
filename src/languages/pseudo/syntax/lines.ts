// The statements that take one line.

import { type Cursor, END_OF_LINE, quoted } from './cursor.ts';
import { SourceError } from '../../shared/source-error.ts';
import type { Token } from './lexer.ts';
import { parseCall, parseExpression, parseTarget } from './expressions.ts';
import { suggest } from './suggest.ts';
import type { Expression, Statement } from './tree.ts';
import type { Type } from '../values.ts';

type Parse = (cursor: Cursor, at: Token) => Statement;

/** A table in which each entry has several names, parted by spaces. */
function withSynonyms<Entry>(table: Record<string, Entry>): ReadonlyMap<string, Entry> {
  const entries = Object.entries(table);
  return new Map(entries.flatMap(([keys, entry]) => keys.split(' ').map((key) => [key, entry])));
}

const TYPES = withSynonyms<Type>({
  'nombre entier reel': 'number',
  'texte chaine couleur': 'text',
  booleen: 'boolean',
  'tableau liste': 'array',
  toile: 'canvas',
});

const KEYWORDS = withSynonyms<Parse>({
  'affiche afficher ecris ecrire': show,
  'demande demander lis lire saisir': ask,
  'cliquer clique': click,
  'appelle appeler': (cursor, at) => ({
    kind: 'invoke',
    at,
    call: parseCall(cursor, cursor.name()),
  }),
  'retourne retourner renvoie renvoyer': (cursor, at) => ({
    kind: 'return',
    at,
    value: cursor.atEndOfLine ? undefined : parseExpression(cursor),
  }),
  'sortir sors': (_, at) => ({ kind: 'break', at }),
});

const FIRST_WORDS = [...KEYWORDS.keys(), 'sinon', 'pour', 'tant', 'fin', 'procédure', 'fonction'];

/** Whether the line is about the variable that begins it, whatever that variable is called. */
export function beginsWithVariable(cursor: Cursor): boolean {
  const [second, third] = [cursor.peek(1).key, cursor.peek(2).key];
  if (second === 'est') return third === 'un' || third === 'une';
  return ['vaut', '←', 'ajoute', ','].includes(second);
}

/** Whether one pair of brackets holds all the rest of the line, as in `affiche(a, b)`. */
function restIsBracketed(cursor: Cursor): boolean {
  let [ahead, depth] = [0, 0];
  do {
    const { key, kind } = cursor.peek(ahead++);
    if (kind === 'newline') return false;
    depth += key === '(' ? 1 : key === ')' ? -1 : 0;
  } while (depth > 0);
  return ahead > 1 && cursor.peek(ahead).kind === 'newline';
}

function show(cursor: Cursor, at: Token): Statement {
  const value = (): Expression => parseExpression(cursor);
  if (restIsBracketed(cursor)) return { kind: 'show', at, values: parseCall(cursor, at).args };
  const values = cursor.atEndOfLine ? [] : cursor.list(value);
  if (cursor.atEndOfLine || cursor.peek().kind === 'sign') return { kind: 'show', at, values };
  throw new SourceError(
    {
      en: 'put a text between quotes, and a comma between two values',
      fr: 'mettez un texte entre guillemets, et une virgule entre deux valeurs',
    },
    cursor.peek(),
  );
}

function ask(cursor: Cursor, at: Token): Statement {
  const first = parseExpression(cursor);
  if (cursor.atEndOfLine && (first.kind === 'name' || first.kind === 'item')) {
    return { kind: 'ask', at, target: first };
  }
  cursor.expect('dans');
  return { kind: 'ask', at, question: first, target: parseTarget(cursor) };
}

function click(cursor: Cursor, at: Token): Statement {
  const canvas = parseExpression(cursor);
  cursor.expect('dans');
  const x = parseTarget(cursor);
  cursor.expect(',');
  return { kind: 'click', at, canvas, x, y: parseTarget(cursor) };
}

function declaration(cursor: Cursor, at: Token): Statement {
  const names = cursor.list(() => cursor.name());
  if (!(
    cursor.accept('est', 'un') ||
    cursor.accept('est', 'une') ||
    cursor.accept('sont', 'des')
  )) {
    throw cursor.expected(quoted(names.length > 1 ? 'sont des' : 'est un'));
  }
  const type = TYPES.get(cursor.peek().key.replace(/[sx]$/, ''));
  if (!type) {
    throw cursor.expected({
      en: 'a type (nombre, texte, booléen, tableau or toile)',
      fr: 'un type (nombre, texte, booléen, tableau ou toile)',
    });
  }
  cursor.next();
  return { kind: 'declare', at, names, type };
}

function assignment(cursor: Cursor, at: Token): Statement {
  const target = parseTarget(cursor);
  if (cursor.accept('ajoute')) return { kind: 'add', at, target, value: parseExpression(cursor) };
  if (cursor.accept('vaut') || cursor.accept('←') || cursor.accept('<', '-')) {
    return { kind: 'assign', at, target, value: parseExpression(cursor) };
  }
  const hint = cursor.peek().key === '=' ? undefined : suggest(at.text, FIRST_WORDS);
  if (hint || (cursor.atEndOfLine && target.kind === 'name')) {
    const [en, fr] = [`unknown statement "${at.text}"`, `instruction inconnue « ${at.text} »`];
    throw new SourceError({ en: en + (hint?.en ?? ''), fr: fr + (hint?.fr ?? '') }, at);
  }
  throw cursor.expected({
    en: '"vaut", "ajoute", "est un" or the brackets of a call',
    fr: '« vaut », « ajoute », « est un » ou les parenthèses d’un appel',
  });
}

export function parseLine(cursor: Cursor): Statement {
  const [at, second] = [cursor.peek(), cursor.peek(1).key];
  const keyword = beginsWithVariable(cursor) ? undefined : KEYWORDS.get(at.key);
  if (keyword) return keyword(cursor, cursor.next());
  if (at.kind !== 'word') throw cursor.expected({ en: 'a statement', fr: 'une instruction' });
  if (second === '(') return { kind: 'invoke', at, call: parseCall(cursor, cursor.name()) };
  return ['est', 'sont', ','].includes(second) ? declaration(cursor, at) : assignment(cursor, at);
}

export function endLine(cursor: Cursor): void {
  if (cursor.peek().key === ',' && [-1, 1].every((n) => typeof cursor.peek(n).value === 'number')) {
    throw new SourceError(
      {
        en: 'write decimals with a point, as in 2.5',
        fr: 'les décimales s’écrivent avec un point, comme dans 2.5',
      },
      cursor.peek(),
    );
  }
  if (!cursor.atEndOfLine) throw cursor.expected(END_OF_LINE);
  cursor.next();
}
