// The code page that a listing runs in, so that it shows and reads its own letters.

import type { Cartridge } from '../console/cartridge.ts';
import { CodePage, CP437, type OtherCodePage } from '../console/cp437.ts';
import { decode, type Encoding } from '../console/encodings.ts';
import type { Listing } from './listing.ts';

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
