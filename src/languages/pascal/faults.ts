// How every stage of the compiler gives up: with a place, and a cause in both languages.

import type { Localized } from '../../console/text/locale.ts';
import { MAX_NESTING, type Place } from '../shared/listing.ts';

const LONGEST_QUOTE = 40;

export class SourceFault extends Error {
  readonly place: Place;
  readonly reason: Localized;

  constructor({ line, column }: Place, reason: Localized) {
    super(reason.en);
    this.place = { line, column };
    this.reason = reason;
  }
}

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

export function fail(at: Place, en: string, fr: string): never {
  throw new SourceFault(at, { en, fr });
}

export function expected(at: Place, en: string, fr: string): never {
  fail(at, `expected ${en}`, `il faut ici ${fr}`);
}

/** The words for something that Turbo Pascal has and this machine lacks. */
export function lack(en: string, fr: string): Localized {
  return { en: `CO40 does not support ${en}`, fr: `CO40 ne prend pas en charge ${fr}` };
}

export function refuse(at: Place, en: string, fr = en): never {
  throw new SourceFault(at, lack(en, fr));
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
