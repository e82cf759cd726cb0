// A language's reference, which the editor shows, searches and completes from.

import type { Localized } from '../../console/text/locale.ts';

export interface Topic {
  /** The words that lead here, as completion writes them. */
  readonly words: readonly string[];
  /** How it is written, on one line or several. */
  readonly syntax: string;
  readonly text: Localized;
}

export interface Chapter {
  readonly title: Localized;
  readonly topics: readonly Topic[];
}

export type Reference = readonly Chapter[];

/**
 * Reads a chapter from a table. A blank line parts two topics, and each has three parts:
 *
 *     GotoXY(X, Y: Byte)            its syntax, on one line or several
 *     = GotoXY                      its words; without this line, the first word of each line above
 *     en: Moves the cursor.
 *     fr: Déplace le curseur.
 */
export function chapter(title: Localized, table: string): Chapter {
  return { title, topics: table.trim().split('\n\n').map(topicIn) };
}

function topicIn(paragraph: string): Topic {
  const lines = paragraph.split('\n');
  const [en, fr] = lines.splice(-2).map((line) => line.slice('en: '.length));
  const listed = /^=(?: |$)/.test(lines.at(-1) ?? '')
    ? lines.pop()?.split(' ').slice(1)
    : undefined;
  const words = listed ?? lines.flatMap((line) => /^[\p{L}\d_$]+/u.exec(line) ?? []);
  return { words: [...new Set(words)], syntax: lines.join('\n'), text: { en, fr } };
}

/** A word without its case and its accents. */
export function folded(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function topicsFor(reference: Reference, word: string): Topic[] {
  const key = folded(word);
  return reference.flatMap(({ topics }) =>
    topics.filter(({ words }) => words.some((each) => folded(each) === key)),
  );
}
