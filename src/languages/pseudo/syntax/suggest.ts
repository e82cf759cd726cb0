// "Did you mean…", in the words of pseudo-code's messages.

import type { Localized } from '../../../console/text/locale.ts';
import { closestWord } from '../../shared/closest-word.ts';
import { fold } from './token.ts';

/** The end of a message, if one of the `known` words is close enough. */
export function suggest(word: string, known: Iterable<string>): Localized | undefined {
  const best = closestWord(word, known, fold);
  if (best === undefined) return undefined;
  return { en: `; did you mean "${best}"?`, fr: ` ; vouliez-vous dire « ${best} » ?` };
}
