// The state of a game for a screen reader, which would skip a row of underscores.

import type { Locale } from '../../console/text/locale.ts';
import { LIVES } from './round.ts';

const WORDS = {
  en: { blank: 'blank', errors: (count: number) => `Mistakes: ${count} of ${LIVES}.` },
  fr: { blank: 'blanc', errors: (count: number) => `Erreurs : ${count} sur ${LIVES}.` },
};

/** Whole words are read as words, and the others spelt. */
export function report(shown: string, errors: number, language: Locale): string {
  const { blank, errors: tally } = WORDS[language];
  const spell = (word: string): string => {
    let spelt = '';
    for (const glyph of word) spelt += glyph === '_' ? ` ${blank}` : ` ${glyph}`;
    return spelt;
  };
  const words = shown.split(' ').map((word) => (word.includes('_') ? spell(word) : ` ${word}`));
  return tally(errors) + words.join(',');
}
