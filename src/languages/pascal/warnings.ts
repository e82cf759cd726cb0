// What compiles, but may not do what was meant.

import type { Listing, ListingWarning } from '../listing.ts';
import { afterComments } from '../reading/find-pascal.ts';
import { parseProgram } from './syntax/parser.ts';

/** Turbo Pascal reads nothing after the first `end.`, though it may be a slip for `end;`. */
export function pascalWarnings({ source }: Listing): ListingWarning[] {
  const { end } = parseProgram(source, () => {}).block;
  const lines = source.split('\n');
  const skipComments = (text: string): string => text.slice(afterComments(text));
  const fromEnd = lines
    .slice(end.line - 1)
    .join('\n')
    .slice(end.column - 1);
  const unread = skipComments(skipComments(fromEnd.slice('end'.length)).replace(/^\.+/, ''));
  if (unread === '' || unread.startsWith('\x1a')) return [];
  const linesAfter = (text: string): number => text.split('\n').length - 1;
  const first = lines.length - linesAfter(unread);
  const last = first + linesAfter(unread.trimEnd());
  const column = lines[first - 1].length - unread.split('\n', 1)[0].length + 1;
  const [en, fr] =
    first === last
      ? [`line ${first}`, `ligne ${first}`]
      : [`lines ${first}-${last}`, `lignes ${first}-${last}`];
  const reason = {
    en: `what follows the "end." of line ${end.line} is left out (${en})`,
    fr: `ce qui suit le « end. » de la ligne ${end.line} est écarté (${fr})`,
  };
  return [{ place: { line: first, column }, reason }];
}
