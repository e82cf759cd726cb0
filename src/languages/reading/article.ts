// Finds the listing in an article. Prose is blanked rather than removed, so lines keep their
// numbers.

import { LANGUAGES } from '../registry.ts';
import type { Finder } from '../shared/finder.ts';
import type { Language } from '../shared/language.ts';

/** What a page puts before each line of a list or of a quotation. */
const MARKER = /^\s*(?:[-*•>]|\d{1,5}[.:)]?)(?:\s|$)/;
/** The same, where a number without a full stop or a bracket is a line's own. */
const MARKER_BEFORE_NUMBER = /^\s*(?:[-*•>]|\d{1,5}[.)])(?:\s|$)/;
/** A line is judged by its two ends, so a huge one costs no more than a long one. */
const JUDGED_LENGTH = 120;
const MAX_PASSES = 4;

/** A tape may carry a listing, and a web page may show one, but neither is one. */
const OTHER_FORMAT = /^\s*(?:\{\s*"co40"|<!doctype html|<html)/i;

const markerOf = (finder: Finder): RegExp =>
  finder.hasLineNumbers ? MARKER_BEFORE_NUMBER : MARKER;

function essenceOf(line: string): string {
  const bare = line.trim();
  if (bare.length <= 2 * JUDGED_LENGTH) return bare;
  const middle = bare.slice(JUDGED_LENGTH, -JUDGED_LENGTH);
  // The quotes and braces of the middle still have to pair up with those of the ends.
  const quote = middle.split('"').length % 2 === 0 ? '"' : '';
  const brace = middle.match(/[{}]/g)?.at(-1) ?? '';
  return bare.slice(0, JUDGED_LENGTH) + quote + brace + bare.slice(-JUDGED_LENGTH);
}

/** The language that the most lines clearly belong to. */
export function languageIn(text: string): Language | undefined {
  if (OTHER_FORMAT.test(text)) return undefined;
  const written = text.split('\n');
  const [plain, numbered] = [MARKER, MARKER_BEFORE_NUMBER].map((marker) =>
    written.map((line) => essenceOf(line.replace(marker, ''))).filter(Boolean),
  );
  let [best, most]: [Language | undefined, number] = [undefined, 0];
  for (const language of LANGUAGES) {
    const { finder } = language;
    const lines = finder.hasLineNumbers ? numbered : plain;
    const own = lines.filter((line) => finder.isTelling(line)).length;
    const count = own && own + lines.filter((line) => finder.isShared?.(line)).length;
    if (count > most && finder.suits?.(lines) !== false) [best, most] = [language, count];
  }
  return best;
}

/** A minus sign may begin a line of code. Only what begins nearly all of them is a marker. */
function areMarked(lines: readonly string[], marker: RegExp): boolean {
  const written = lines.filter((line) => line.trim() !== '');
  return written.filter((line) => marker.test(line)).length > 0.95 * written.length;
}

function withoutProse(text: string): string {
  const finder = languageIn(text)?.finder;
  if (!finder) return text;
  const lines = text.split('\n');
  const marker = markerOf(finder);
  const unmarked = (line: string): string => line.replace(marker, '');
  // Where the code has no markers, a line with one is an item of a list, however it reads.
  const telling = lines.filter((line) => finder.isTelling(essenceOf(unmarked(line))));
  const hasMarkers = telling.filter((line) => marker.test(line)).length > telling.length / 2;
  const span = finder.find((hasMarkers ? lines.map(unmarked) : lines).map(essenceOf));
  const { first, last } = span ?? { first: 0, last: lines.length - 1 };
  const marked = areMarked(lines.slice(first, last + 1), marker);
  if (!span && !marked) return text;
  const kept = (line: string): string =>
    (marked ? unmarked(line) : line).replace(/[\u00a0\u202f]/g, ' ');
  return lines.map((line, at) => (at >= first && at <= last ? kept(line) : '')).join('\n');
}

/**
 * Removing prose can change which language a text seems to be in, so this repeats until nothing
 * changes.
 */
export function listingIn(text: string, passes = MAX_PASSES): string {
  const listing = withoutProse(text);
  return listing === text || passes === 1 ? listing : listingIn(listing, passes - 1);
}

export interface Omission {
  /** Counted from 1. */
  readonly line: number;
  /** It comes before the listing, and not after it. */
  readonly isAbove: boolean;
  /** It reads as code, but is outside the listing: an article quotes it, or has several listings. */
  readonly isCode: boolean;
}

/** The lines of `text` that its listing lacks. */
export function omissionsIn(text: string, listing: string): Omission[] {
  const finder = text === listing ? undefined : languageIn(listing)?.finder;
  if (!finder) return [];
  const kept = listing.split('\n');
  const start = kept.findIndex((line) => line !== '');
  return text.split('\n').flatMap((line, at) => {
    const essence = kept[at] === '' ? essenceOf(line.replace(markerOf(finder), '')) : '';
    if (essence === '') return [];
    return { line: at + 1, isAbove: at < start, isCode: finder.isTelling(essence) };
  });
}
