// The code page that a listing runs in, so that it shows and reads its own letters.

import type { Cartridge } from '../../console/cartridge.ts';
import { CodePage, CP437, type OtherCodePage } from '../../console/text/cp437.ts';
import { decode, type Encoding } from '../../console/text/encodings.ts';
import { printable } from '../../console/text/locale.ts';
import type { Listing, ListingWarning, Place } from './listing.ts';

const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

const pages = new Map<OtherCodePage, CodePage>();

export function codePageOf({ encoding }: Pick<Listing, 'encoding'>): CodePage {
  if (!encoding) return CP437;
  const page = pages.get(encoding) ?? new CodePage(decode(UPPER_HALF, encoding));
  pages.set(encoding, page);
  return page;
}

/**
 * A DOS program runs in the code page that it was written in. Windows-1252 was never a PC's screen
 * and has no frames, so such a text runs in 437, or in 850 if only that has its letters.
 */
export function codePageFor(source: string, stated?: Encoding): OtherCodePage | undefined {
  if (stated === 'cp850' || stated === 'cp866') return stated;
  if (stated !== 'windows-1252') return undefined;
  const latin = codePageOf({ encoding: 'cp850' });
  const needs850 = (letter: string): boolean => !CP437.byteOf(letter) && !!latin.byteOf(letter);
  return source.match(/[À-ÿ]/g)?.some(needs850) ? 'cp850' : undefined;
}

export function inCodePage(cartridge: Cartridge, listing: Listing): Cartridge {
  if (!listing.encoding) return cartridge;
  return {
    ...cartridge,
    encoding: listing.encoding,
    run(console) {
      console.screen.codePage = console.input.codePage = codePageOf(listing);
      return cartridge.run(console);
    },
  };
}

/** Names the first character of these texts that the screen cannot show. */
export function warnOfUnshown(
  listing: Listing,
  texts: readonly (Place & { readonly text: string })[],
): ListingWarning[] {
  const { toBytes } = codePageOf(listing);
  const number = listing.encoding?.slice('cp'.length) ?? '437';
  for (const { text, line, column } of texts) {
    const characters = text.normalize('NFC').match(/[^\p{ASCII}\p{Z}]/gu) ?? [];
    const lacking = characters.find((character) => toBytes(character) === '?');
    if (lacking === undefined) continue;
    const reason = {
      en: `code page ${number} has no "${printable(lacking)}"; the text screen shows "?" for what it lacks`,
      fr: `la page de code ${number} n’a pas « ${printable(lacking)} » ; l’écran texte montre « ? » à la place`,
    };
    return [{ place: { line, column }, reason }];
  }
  return [];
}
