// Types, as a declaration or a parameter gives them.

import { SourceError } from '../../shared/source-error.ts';
import type { ScalarType } from '../values.ts';
import type { Cursor } from './cursor.ts';
import { parseExpression } from './expressions.ts';
import { withSynonyms } from './signs.ts';
import type { Bounds, TypeNode } from './tree.ts';

const BUILT_IN = withSynonyms<ScalarType>({
  'nombre reel numerique decimal flottant': 'number',
  'entier naturel': 'integer',
  'texte chaine couleur caractere car alphanumerique': 'text',
  'booleen logique': 'boolean',
  'tableau liste matrice vecteur': 'array',
  toile: 'canvas',
});

/** They describe a type, and change nothing. */
const QUALIFIER = /^(?:naturel|relatif|reel|decimal|positif|negatif|strictement|non|nul)s?$/;

/** The type that a word names, in the singular or the plural, or as `TYPE_ENTIER`. */
export function builtInType(key: string): ScalarType | undefined {
  return BUILT_IN.get(key.replace(/^type_|[sx]$/g, ''));
}

export function isType(cursor: Cursor, ahead = 0): boolean {
  const { key } = cursor.peek(ahead);
  return cursor.types.has(key) || builtInType(key) !== undefined;
}

function parseRange(cursor: Cursor, countsFromZero: boolean): Bounds {
  const first = parseExpression(cursor);
  if (cursor.accept('..') || cursor.accept(':') || cursor.accept('a')) {
    cursor.accept('.');
    return { low: first, high: parseExpression(cursor) };
  }
  const zero = { kind: 'literal', at: first.at, value: 0 } as const;
  return { low: countsFromZero ? zero : undefined, high: first };
}

/** `[1..3, 1..4]`, `[3][4]`, `[]`, or `(11)`, which gives the last index as BASIC does. */
export function parseDimensions(cursor: Cursor): (Bounds | undefined)[] {
  const dimensions: (Bounds | undefined)[] = [];
  while (cursor.accept('[') || cursor.accept('(')) {
    const isRound = cursor.peek(-1).key === '(';
    const ranges = cursor.listUntil(isRound ? ')' : ']', () => parseRange(cursor, isRound));
    dimensions.push(...(ranges.length > 0 ? ranges : [undefined]));
  }
  return dimensions;
}

/** Types hold earlier types, so a few lines could describe a huge one. */
const MAX_PARTS = 500;

export const partsOf = (type: TypeNode): number => (typeof type === 'string' ? 1 : type.parts);

export function checkedParts(parts: number, cursor: Cursor): number {
  if (parts <= MAX_PARTS) return parts;
  throw new SourceError(
    {
      en: `this type has more than the limit of ${MAX_PARTS} fields and dimensions`,
      fr: `ce type dépasse la limite de ${MAX_PARTS} champs et dimensions`,
    },
    cursor.peek(-1),
  );
}

export function tableOf(
  dimensions: readonly (Bounds | undefined)[],
  itemType: TypeNode,
  cursor: Cursor,
): TypeNode {
  return dimensions.reduceRight<TypeNode>(
    (item, bounds) => ({
      kind: 'table',
      bounds,
      item,
      parts: checkedParts(partsOf(item) + 1, cursor),
    }),
    itemType,
  );
}

/** What follows the word `tableau`: `[1..10] de réels`, or `de 10 entiers`. */
function parseTable(cursor: Cursor): TypeNode {
  const dimensions = parseDimensions(cursor);
  let item: TypeNode = 'any';
  if (cursor.acceptPhrase('de type', 'de', "d'", 'des', 'en')) {
    if (dimensions.length === 0) dimensions.push(...parseDimensions(cursor));
    const hasSize = !isType(cursor) && (cursor.peek().kind === 'literal' || isType(cursor, 1));
    if (hasSize) dimensions.push(parseRange(cursor, false));
    item = cursor.nested(() => parseType(cursor));
  }
  return tableOf(dimensions.length > 0 ? dimensions : [undefined], item, cursor);
}

export function parseType(cursor: Cursor): TypeNode {
  if (!isType(cursor)) {
    throw cursor.expected({
      en: 'a type (entier, réel, chaîne, booléen, tableau, or one defined above)',
      fr: 'un type (entier, réel, chaîne, booléen, tableau, ou un type défini plus haut)',
    });
  }
  const { key } = cursor.next();
  const type = cursor.types.get(key) ?? (builtInType(key) as ScalarType);
  if (type === 'array') return parseTable(cursor);
  if (type === 'text') {
    cursor.acceptPhrase('de caracteres', 'de caractere');
    // A text's greatest length, as in `chaîne[20]`, is not enforced.
    parseDimensions(cursor);
  }
  const isWhole = type === 'number' && cursor.acceptPhrase('entiers', 'entier');
  while (QUALIFIER.test(cursor.peek().key)) cursor.next();
  return isWhole ? 'integer' : type;
}
