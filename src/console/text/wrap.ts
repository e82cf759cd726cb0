// Any text as lines of glyphs that each fill exactly one cell.

import { byteOf, toBytes } from './cp437.ts';

/** What the console's font has beyond the PC's own character set. */
const LATIN = /[\u00a1-\u00ac\u00ae-\u017e€]/;
const UNSEEN = /[\p{M}\p{Cf}]/gu;
export const MAX_GLYPHS = 1000;

function glyphsFor(character: string): string {
  if (/[\s\p{Cc}]/u.test(character)) return ' ';
  return byteOf(character) !== undefined || LATIN.test(character) ? character : toBytes(character);
}

/**
 * Characters that the font lacks lose their accent or become `?`. The result is cut to one screen.
 */
export function toGlyphs(text: string): string {
  const seen = text.slice(0, MAX_GLYPHS).normalize('NFC').replace(UNSEEN, '');
  return seen.replace(/[^ -~]/gu, glyphsFor);
}

/** Breaks at spaces and line feeds. A word longer than a line is cut; a no-break space holds. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = paragraph;
    while (rest.length > width) {
      const space = rest.lastIndexOf(' ', width);
      lines.push(rest.slice(0, space > 0 ? space : width));
      rest = rest.slice(space > 0 ? space + 1 : width);
    }
    return [...lines, rest];
  });
}

export function longestWord(text: string): number {
  return Math.max(...text.split(' ').map((word) => word.length));
}

/** As `wrap`, with as many lines, but of lengths as near each other as can be. */
export function wrapEvenly(text: string, width: number): string[] {
  let lines = wrap(text, width);
  for (let less = width - 1; lines.length > 1 && less >= longestWord(text); less--) {
    const narrower = wrap(text, less);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines.map((line) => line.trim());
}
