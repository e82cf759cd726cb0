// The headings that divide a textbook's algorithm: `Variables`, `Entrée :`, `Traitement :`…

import type { Cursor } from './cursor.ts';
import type { Token } from './token.ts';
import { beginsWithVariable } from './lines.ts';

export interface Heading {
  /** What the lines under it hold. */
  readonly holds: 'variables' | 'constants' | 'types' | 'statements';
  readonly at: Token;
}

const DECLARING = {
  variables: [
    'variables locales',
    'variables globales',
    'variables fonction',
    'declaration des variables',
    'declarations',
    'declaration',
    'lexique',
    'variables',
    'variable',
    'var',
  ],
  constants: ['declaration des constantes', 'constantes', 'constante', 'const'],
  types: ['declaration des types', 'types', 'type'],
} as const;

const STAGE = /^(?:entree|initialisation|traitement|sortie|donnee|resultat|instruction)s?$/;

/** `Traitement :`, or `Traitement et sortie :`. Alone on its line, it needs no colon. */
function acceptStages(cursor: Cursor): boolean {
  let last = 0;
  while (STAGE.test(cursor.peek(last).key) && ['et', '/'].includes(cursor.peek(last + 1).key))
    last += 2;
  const isHeading = cursor.peek(last + 1).key === ':' || cursor.endsAt(last + 1);
  if (!STAGE.test(cursor.peek(last).key) || !isHeading) return false;
  cursor.skip(last + 1);
  return true;
}

/** Takes a heading. What it introduces may begin on the same line. */
export function acceptHeading(cursor: Cursor): Heading | undefined {
  const [at, second] = [cursor.peek(), cursor.peek(1).key];
  const isVariables = /^variables?$/.test(at.key) && second === ':';
  if (!isVariables && (beginsWithVariable(cursor) || cursor.atOwnRoutine)) return undefined;
  if (second === '[' || second === '(') return undefined;
  const holds =
    acceptStages(cursor) || cursor.acceptPhrase('fonctions utilisees')
      ? 'statements'
      : (['constants', 'types', 'variables'] as const).find((kind) =>
          cursor.acceptPhrase(...DECLARING[kind]),
        );
  if (holds) cursor.accept(':');
  return holds && { holds, at };
}
