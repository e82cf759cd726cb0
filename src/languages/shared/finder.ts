// What it takes to recognise a language and to find its listing among prose, without compiling it.

/** Lines from `first` to `last`, counted from 0. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** Lines come trimmed, and without the bullets or numbers that a web page puts before a listing's. */
export interface Finder {
  /** Whether this line can only be in this language: not in another, and not prose. */
  isTelling(line: string): boolean;
  /** Whether this line, which tells for another language, may also be in this one. */
  isShared?(line: string): boolean;
  /** Between dialects that have the same telling lines, whether the whole text is in this one. */
  suits?(lines: readonly string[]): boolean;
  /** A bare number before a line is part of the code, so lines come with it. */
  readonly hasLineNumbers?: boolean;
  /** Where the listing is, or undefined if there is no prose to remove. */
  find(lines: readonly string[]): Span | undefined;
}

/**
 * - `code`: part of the listing, wherever it is.
 * - `doubtful`: perhaps a statement with a typo. It is kept unless prose separates it from the
 * code.
 * - `comment`: part of the listing that it touches.
 * - `title`: a few words that are not a statement. They are dropped only from an article.
 * - `heading`: words that end in a colon, and so introduce what follows.
 * - `prose`: a sentence that cannot be a statement.
 */
export type LineKind = 'blank' | 'code' | 'doubtful' | 'comment' | 'title' | 'heading' | 'prose';

export const FENCE = /^(?:```|~~~)/;

/** The sections between Markdown's fences. Those at odd indexes are inside a pair. */
function sectionsOf(lines: readonly string[]): Span[] {
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? [at] : []));
  return [...fences, lines.length].map((end, index) => ({
    first: (fences[index - 1] ?? -1) + 1,
    last: end - 1,
  }));
}

/** How many of `beyond`, the lines on one side of the code from the nearest on, are kept. */
function reach(beyond: readonly LineKind[], isKept: (kind: LineKind) => boolean): number {
  const prose = beyond.indexOf('prose');
  let count = beyond.slice(0, prose < 0 ? undefined : prose).findLastIndex(isKept) + 1;
  while (beyond[count] === 'blank' || beyond[count] === 'comment') count++;
  return count;
}

function withoutEdges(kinds: readonly LineKind[]): Span {
  const [first, last] = [kinds.indexOf('code'), kinds.lastIndexOf('code')];
  const [above, below] = [kinds.slice(0, first).reverse(), kinds.slice(last + 1)];
  const isArticle = above.includes('prose') || below.includes('prose');
  const isKept = (kind: LineKind): boolean =>
    kind === 'doubtful' || (kind === 'title' && !isArticle);
  return { first: first - reach(above, isKept), last: last + reach(below, isKept) };
}

/**
 * For a language that marks neither its start nor its end. Only the text's edges are ever dropped:
 * what stands between two statements is kept, so that the compiler points at it.
 */
export function findByKind(
  lines: readonly string[],
  kindOf: (line: string) => LineKind,
): Span | undefined {
  const kinds = lines.map((line) => (line === '' ? 'blank' : kindOf(line)));
  const sections = sectionsOf(lines).map((span, index, all) => {
    const own = kinds.slice(span.first, span.last + 1);
    const isFenced = index % 2 === 1 && index < all.length - 1;
    return { span, own, isFenced, weight: own.filter((kind) => kind === 'code').length };
  });
  const [{ span, own, isFenced, weight }] = sections.sort((a, b) => b.weight - a.weight);
  if (weight === 0) return undefined;
  if (isFenced) return span;
  const kept = withoutEdges(own);
  const [first, last] = [span.first + kept.first, span.first + kept.last];
  return first === 0 && last === lines.length - 1 ? undefined : { first, last };
}
