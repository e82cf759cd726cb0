// A token, and how one is made from what was written.

import { printable } from '../../../console/text/locale.ts';
import type { Place } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { MAX_NAME } from '../limits.ts';
import type { Value } from '../values.ts';

export interface Token extends Place {
  /** A `title` stands for the line `Algorithme Somme`, and its key is the name there. */
  readonly kind: 'word' | 'title' | 'sign' | 'literal' | 'newline' | 'end';
  /** As it is written. */
  readonly text: string;
  /** What the parser compares: a word without case or accents, or a sign in its usual form. */
  readonly key: string;
  readonly value?: Value;
}

/** A word without its case and its accents. */
export function fold(word: string): string {
  const plain = word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.replaceAll('œ', 'oe').replaceAll('’', "'");
}

export function wordToken(written: string, place: Place): Token {
  if (written.length <= MAX_NAME) {
    return { kind: 'word', text: written.normalize('NFC'), key: fold(written), ...place };
  }
  throw new SourceError(
    {
      en: `this name is longer than the limit of ${MAX_NAME} characters`,
      fr: `ce nom dépasse la limite de ${MAX_NAME} caractères`,
    },
    place,
  );
}

export function textBetweenQuotes(written: string): string {
  const inside = printable(written.slice(1, -1).replace(/\s/g, ' ')).normalize('NFC');
  return written.startsWith('«') ? inside.replace(/^ | $/g, '') : inside;
}

export function strayCharacter(character: string, place: Place): SourceError {
  const shown = printable(character);
  return new SourceError(
    /["“”«'‘]/.test(character)
      ? { en: 'this text has no closing quote', fr: 'il manque le guillemet qui ferme ce texte' }
      : { en: `unexpected character "${shown}"`, fr: `caractère inattendu « ${shown} »` },
    place,
  );
}
