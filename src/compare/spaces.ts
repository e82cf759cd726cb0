// A web page shows a run of spaces as one, so a listing copied from an article may have lost some
// inside its strings. The same routine in the port still has them.

import type { Localized } from '../console/text/locale.ts';
import type { Listing } from '../languages/shared/listing.ts';
import { languageOf } from '../languages/source.ts';
import type { Difference } from './difference.ts';
import { outlineOfListing, outlineOfPort, counterpartOf } from './outline.ts';
import { both } from './side.ts';

export interface LineFix {
  readonly line: number;
  /** The whole line, with its spaces back. */
  readonly text: string;
}

const stringsBetween = (quote: string): RegExp =>
  new RegExp(`${quote}([^${quote}\\n]*)${quote}`, 'g');

const PORT_STRINGS = stringsBetween("'");

const collapsed = (text: string): string => text.replace(/ +/g, ' ');

/** The string that `text` was before a page collapsed it, unless the port has `text` itself. */
function restored(text: string, portStrings: readonly string[]): string {
  if (portStrings.includes(text)) return text;
  return portStrings.find((whole) => collapsed(whole) === text) ?? text;
}

export function lostSpaces(listing: Listing, portSource: string): LineFix[] {
  const language = languageOf(listing);
  if (!language) return [];
  const [lines, portLines] = [listing.source.split('\n'), portSource.split('\n')];
  const portParts = outlineOfPort(portSource);
  const strings = stringsBetween(language.quote);
  return outlineOfListing(listing.source, language.id).flatMap((part) => {
    const counterpart = counterpartOf(part, portParts);
    const code = counterpart
      ? portLines.slice(counterpart.first - 1, counterpart.last).join('\n')
      : '';
    const portStrings = [...code.matchAll(PORT_STRINGS)].map(([, text]) => text);
    return lines.slice(part.first - 1, part.last).flatMap((line, index) => {
      const text = line.replace(
        strings,
        ([quote]: string, inside: string) => quote + restored(inside, portStrings) + quote,
      );
      return text === line ? [] : [{ line: part.first + index, text }];
    });
  });
}

export function withFixes(source: string, fixes: readonly LineFix[]): string {
  const lines = source.split('\n');
  for (const { line, text } of fixes) lines[line - 1] = text;
  return lines.join('\n');
}

/** Judges by the text drawn, since the string may be declared far from the line that draws it. */
function differsBySpaces(difference: Difference): boolean {
  if (difference.kind !== 'drawing') return false;
  const { original, port } = both((name) => {
    const call = difference.calls[name]?.call;
    if (call?.kind === 'canvas') return call.call[0] === 'text' ? call.call[3] : '';
    return call?.kind === 'write' ? call.bytes : '';
  });
  return original.length < port.length && collapsed(original) === collapsed(port);
}

/** Returns undefined unless lost spaces caused this difference. */
export function explainSpaces(
  fixes: readonly LineFix[],
  difference: Difference,
): Localized | undefined {
  if (fixes.length === 0 || !differsBySpaces(difference)) return undefined;
  const lines = `${fixes.length > 1 ? 's' : ''} ${fixes.map(({ line }) => line).join(', ')}`;
  return {
    en: `A web page shows a run of spaces as one, and this copy seems to have lost some that way (line${lines}). The port has the spaces that the author typed.`,
    fr: `Une page web réduit plusieurs espaces à un seul, et cette copie semble en avoir perdu ainsi (ligne${lines}). Le portage a les espaces tapés par l’auteur.`,
  };
}
