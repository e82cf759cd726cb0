// A web page shows a run of spaces as one, so a listing copied from an article may have lost some
// inside its strings. The port's twin routine still has them.

import type { Localized } from '../console/language.ts';
import type { Listing } from '../languages/listing.ts';
import { dialectOf } from '../languages/source.ts';
import type { Difference } from './difference.ts';
import { outlineOfListing, outlineOfPort, twinOf } from './outline.ts';
import { both } from './side.ts';

export interface Mend {
  readonly line: number;
  /** The whole line, with its spaces back. */
  readonly text: string;
}

const SINGLE_QUOTED = /'([^'\n]*)'/g;
const DOUBLE_QUOTED = /"([^"\n]*)"/g;

const collapsed = (text: string): string => text.replace(/ +/g, ' ');

/** The string that `text` was before a page collapsed it, if the port has only that one. */
function restored(text: string, portStrings: readonly string[]): string {
  if (portStrings.includes(text)) return text;
  return portStrings.find((whole) => collapsed(whole) === text) ?? text;
}

export function lostSpaces(listing: Listing, portSource: string): Mend[] {
  const dialect = dialectOf(listing);
  if (!dialect) return [];
  const [lines, portLines] = [listing.source.split('\n'), portSource.split('\n')];
  const portParts = outlineOfPort(portSource);
  const strings = dialect === 'pascal' ? SINGLE_QUOTED : DOUBLE_QUOTED;
  return outlineOfListing(listing.source, dialect).flatMap((part) => {
    const twin = twinOf(part, portParts);
    const code = twin ? portLines.slice(twin.first - 1, twin.last).join('\n') : '';
    const portStrings = [...code.matchAll(SINGLE_QUOTED)].map(([, text]) => text);
    return lines.slice(part.first - 1, part.last).flatMap((line, index) => {
      const text = line.replace(
        strings,
        ([quote]: string, inside: string) => quote + restored(inside, portStrings) + quote,
      );
      return text === line ? [] : [{ line: part.first + index, text }];
    });
  });
}

export function withMends(source: string, mends: readonly Mend[]): string {
  const lines = source.split('\n');
  for (const { line, text } of mends) lines[line - 1] = text;
  return lines.join('\n');
}

/** The string may be far from the line that writes it, so it is known by what was written. */
function isOfSpaces(difference: Difference): boolean {
  if (difference.kind !== 'drawing') return false;
  const { original, port } = both((name) => {
    const call = difference.calls[name]?.call;
    if (call?.kind === 'canvas') return call.call[0] === 'text' ? call.call[3] : '';
    return call?.kind === 'write' ? call.bytes : '';
  });
  return original.length < port.length && collapsed(original) === collapsed(port);
}

/** Nothing, unless lost spaces are the cause of this difference. */
export function explainSpaces(
  mends: readonly Mend[],
  difference: Difference,
): Localized | undefined {
  if (mends.length === 0 || !isOfSpaces(difference)) return undefined;
  const lines = `${mends.length > 1 ? 's' : ''} ${mends.map(({ line }) => line).join(', ')}`;
  return {
    en: `A web page shows a run of spaces as one, and this copy seems to have lost some that way (line${lines}). The port has the spaces that the author typed.`,
    fr: `Une page web réduit plusieurs espaces à un seul, et cette copie semble en avoir perdu ainsi (ligne${lines}). Le portage a les espaces tapés par l’auteur.`,
  };
}
