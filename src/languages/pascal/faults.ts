// The errors that every stage of the compiler can throw, each with a place and a cause in both
// languages.

import type { Localized } from '../../console/text/locale.ts';
import { MAX_NESTING, type Place } from '../shared/listing.ts';
import { SourceError } from '../shared/source-error.ts';

const LONGEST_QUOTE = 40;

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

export function fail(at: Place, en: string, fr: string): never {
  throw new SourceError({ en, fr }, at);
}

export function expected(at: Place, en: string, fr: string): never {
  fail(at, `expected ${en}`, `il faut ici ${fr}`);
}

/** The message for something that Turbo Pascal has and CO40 does not. */
export function unsupportedMessage(en: string, fr: string): Localized {
  return { en: `CO40 does not support ${en}`, fr: `CO40 ne prend pas en charge ${fr}` };
}

export class Unsupported extends SourceError {}

export function failUnsupported(at: Place, en: string, fr = en): never {
  throw new Unsupported(unsupportedMessage(en, fr), at);
}

export function checkNesting(at: Place, depth: number): void {
  if (depth <= MAX_NESTING) return;
  fail(
    at,
    `nested deeper than the limit of ${MAX_NESTING} levels`,
    `l'imbrication dépasse la limite de ${MAX_NESTING} niveaux`,
  );
}

export function failComplexity(at: Place): never {
  fail(at, 'this statement is too complex', 'cette instruction est trop complexe');
}
