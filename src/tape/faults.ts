// What can be wrong with a tape, in the words that its user is told.

import { type Localized, printable } from '../console/text/locale.ts';

const LONGEST_QUOTE = 40;

/** A value from a tape, made short and safe enough for a message. */
export function quote(value: unknown): string {
  const nested = typeof value === 'object' && value !== null;
  const text = nested
    ? Array.isArray(value)
      ? '[…]'
      : '{…}'
    : printable(JSON.stringify(value) ?? 'null');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export const TOO_LARGE: Localized = {
  en: 'the tape is larger than the limit of 32 MiB',
  fr: 'la cassette dépasse la limite de 32 Mio',
};

export const TOO_MANY_EVENTS: Localized = {
  en: 'the tape has more than the limit of 1,000,000 events',
  fr: 'la cassette dépasse la limite de 1 000 000 d’événements',
};

export const TOO_LONG: Localized = {
  en: 'the tape lasts longer than the limit of 24 hours',
  fr: 'la cassette dépasse la limite de 24 heures',
};
