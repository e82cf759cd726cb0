// Declarations of variables, constants and parameters, in each of the orders that schools use.

import type { Cursor } from './cursor.ts';
import { acceptArrow, parseExpression } from './expressions.ts';
import type { Token } from './token.ts';
import type { Bounds, Declared, Parameter, Statement, TypeNode } from './tree.ts';
import { builtInType, isType, parseDimensions, parseType, tableOf } from './types.ts';

const LINKS = [
  'est du type',
  'est de type',
  'sont du type',
  'sont de type',
  'du type',
  'de type',
  'est une',
  'est un',
  'sont des',
  'sont',
  'en',
];
const ARTICLES = ['un', 'une', 'des', 'deux', 'trois', 'quatre', 'cinq'];

interface Named {
  readonly name: Token;
  readonly dimensions: readonly (Bounds | undefined)[];
  readonly value?: Declared['value'];
}

/** `entier n`, and not `nombre est un entier` or `nombre réel`, where `nombre` is a name. */
function atLeadingType(cursor: Cursor, ahead = 0): boolean {
  const { kind, key } = cursor.peek(ahead + 1);
  const isVerb = ['vaut', 'ajoute', 'prend', 'recoit', 'et'].includes(key);
  const isLink = cursor.phraseAt(ahead + 1, ...LINKS, ...ARTICLES, 'prend la valeur') > 0;
  const isNamed = isType(cursor, ahead + 1) && builtInType(cursor.peek(ahead).key) === 'number';
  return isType(cursor, ahead) && kind === 'word' && !isVerb && !isLink && !isNamed;
}

/** How many tokens the name at `ahead` takes, with any brackets after it. */
function lengthOfName(cursor: Cursor, ahead: number): number {
  let length = 1;
  while (['[', '('].includes(cursor.peek(ahead + length).key)) {
    const brackets = cursor.bracketsAt(ahead + length);
    if (brackets === 0) break;
    length += brackets;
  }
  return length;
}

export function atDeclaration(cursor: Cursor): boolean {
  if (cursor.peek().kind !== 'word') return false;
  if (atLeadingType(cursor)) return true;
  const ahead = lengthOfName(cursor, 0);
  const { key } = cursor.peek(ahead);
  if (key === ':') return !cursor.endsAt(ahead + 1);
  const isLinked = cursor.phraseAt(ahead, ...LINKS, ...ARTICLES) > 0;
  return [',', 'et', 'est'].includes(key) || isLinked || isType(cursor, ahead);
}

function parseNamed(cursor: Cursor): Named {
  const [name, dimensions] = [cursor.name(), parseDimensions(cursor)];
  return { name, dimensions, value: acceptArrow(cursor) ? parseExpression(cursor) : undefined };
}

/** CoddyRun's `est un entier` is any number, and its `est un tableau` is shared by `vaut`. */
function acceptPlainType(cursor: Cursor): TypeNode | undefined {
  const length = cursor.phraseAt(0, 'est une', 'est un', 'sont des');
  const type = builtInType(cursor.peek(length).key);
  if (length === 0 || !type || !cursor.endsAt(length + 1)) return undefined;
  cursor.skip(length + 1);
  return type === 'integer' ? 'number' : type;
}

function acceptTrailingType(cursor: Cursor): TypeNode | undefined {
  const plain = acceptPlainType(cursor);
  if (plain) return plain;
  const isLinked = cursor.accept(':') || cursor.acceptPhrase(...LINKS);
  const hasArticle = cursor.acceptPhrase(...ARTICLES);
  return isLinked || hasArticle || isType(cursor) ? parseType(cursor) : undefined;
}

/** Names with one type. Without a type, they take any value. */
function parseGroup(cursor: Cursor, endsAtComma: () => boolean): Declared[] {
  const leading = atLeadingType(cursor) ? parseType(cursor) : undefined;
  const names = [parseNamed(cursor)];
  while (!endsAtComma() && (cursor.accept(',') || cursor.accept('et')))
    names.push(parseNamed(cursor));
  const trailing = acceptTrailingType(cursor);
  const shared = trailing && acceptArrow(cursor) ? parseExpression(cursor) : undefined;
  // In `Tableau t : entier`, the second type is that of the items.
  const isTableOf = typeof leading === 'object' && typeof trailing === 'string';
  const type = isTableOf ? tableOf([undefined], trailing, cursor) : (trailing ?? leading ?? 'any');
  const isUnsized = typeof type === 'object' && type.kind === 'table' && !type.bounds;
  return names.map(({ name, dimensions, value = shared }) => ({
    name,
    type: tableOf(dimensions, isUnsized && dimensions.length > 0 ? type.item : type, cursor),
    value,
  }));
}

const atTypeAfterComma = (cursor: Cursor): boolean =>
  cursor.peek().key === ',' && atLeadingType(cursor, 1);

export function parseDeclared(cursor: Cursor): Declared[] {
  return cursor.list(() => parseGroup(cursor, () => atTypeAfterComma(cursor))).flat();
}

/** Only under a heading such as `Variables` may a name have no type. */
export function parseDeclaration(cursor: Cursor, needsTypes: boolean): Statement {
  const at = cursor.peek();
  const variables = parseDeclared(cursor);
  if (needsTypes && variables.some(({ type, value }) => type === 'any' && !value)) {
    const link = variables.length > 1 ? 'sont des' : 'est un';
    throw cursor.expected({ en: `"${link}" or ":"`, fr: `« ${link} » ou « : »` });
  }
  return { kind: 'declare', at, variables };
}

export function parseConstants(cursor: Cursor): Statement {
  const at = cursor.peek();
  const variables = cursor.list(() => parseGroup(cursor, () => true)).flat();
  if (variables.some(({ value }) => !value)) {
    throw cursor.expected({ en: '"=" and a value', fr: '« = » et une valeur' });
  }
  return { kind: 'declare', at, variables, isConstant: true };
}

const CHANGED = /^(?:var|ref|es|s|sorties?|resultats?|donnee_?resultat|entree_?sortie)$/;
const GIVEN = /^(?:e|val|valeur|entrees?|donnees?)$/;

/** How many tokens at `ahead` say how a parameter is passed: `var`, `E`, `E/S`… */
function markLength(cursor: Cursor, ahead: number): number {
  const { key } = cursor.peek(ahead);
  if (!CHANGED.test(key) && !GIVEN.test(key)) return 0;
  const length = ['/', '-'].includes(cursor.peek(ahead + 1).key) ? 3 : 1;
  const isName = cursor.phraseAt(ahead + length, ...LINKS) > 0;
  return cursor.peek(ahead + length).kind === 'word' && !isName ? length : 0;
}

export function parseParameters(cursor: Cursor): Parameter[] {
  if (!cursor.accept('(')) return [];
  const endsGroup = (): boolean =>
    cursor.peek(1).kind !== 'word' || markLength(cursor, 1) > 0 || atTypeAfterComma(cursor);
  const groups = cursor.listUntil(')', (): Parameter[] => {
    const length = markLength(cursor, 0);
    const isChanged = length > 0 && CHANGED.test(cursor.peek(length - 1).key);
    const mark = length === 0 ? undefined : isChanged ? 'changed' : 'given';
    cursor.skip(length);
    return parseGroup(cursor, endsGroup).map(({ name, type, value }) => {
      if (value)
        throw cursor.expected({ en: 'a parameter with no value', fr: 'un paramètre sans valeur' });
      return { name, type, mark };
    });
  });
  return groups.flat();
}
