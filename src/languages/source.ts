// From a user's file, which may be a whole article, to a listing. No compiler is loaded for this.

import { InputError } from '../console/text/locale.ts';
import {
  type Decoded,
  decodeFile,
  type EightBit,
  type Encoding,
} from '../console/text/encodings.ts';
import { codePageFor } from './shared/code-pages.ts';
import { type Listing, type ListingWarning, MAX_SOURCE_BYTES } from './shared/listing.ts';
import { type Dialect, dialectIn, listingIn, omissionsIn } from './shared/reading/article.ts';
import { warningsOfOmissions } from './shared/reading/omissions.ts';
import { plainText } from './shared/reading/plain-text.ts';

export type { Dialect };

export function checkSourceSize(name: string, size: number): void {
  if (size <= MAX_SOURCE_BYTES) return;
  throw new InputError({
    en: `${name}: the listing is larger than the limit of 1 MiB`,
    fr: `${name} : le programme dépasse la limite de 1 Mio`,
  });
}

/** A listing, with what its owner must be told of how it was read. */
export interface Reading {
  readonly listing: Listing;
  /** How an 8-bit file was read, if nobody said how to. */
  readonly assumed?: EightBit;
  /** Which lines were left out. */
  readonly warnings: readonly ListingWarning[];
}

export function readSource(name: string, file: Uint8Array | string, encoding?: Encoding): Reading {
  checkSourceSize(name, file.length);
  const decoded: Decoded = typeof file === 'string' ? { text: file } : decodeFile(file, encoding);
  const text = plainText(decoded.text);
  const source = listingIn(text);
  const warnings = warningsOfOmissions(omissionsIn(text, source));
  const codePage = codePageFor(source, encoding);
  const listing = codePage ? { name, source, encoding: codePage } : { name, source };
  return { listing, assumed: decoded.assumed, warnings };
}

export function readListing(name: string, file: Uint8Array | string, encoding?: Encoding): Listing {
  return readSource(name, file, encoding).listing;
}

/**
 * The content decides, and nothing comes back if it holds no listing. A file's name only counts
 * when the content is too short or too wrong to tell, so that its compiler can say what is wrong.
 */
export function dialectOf({ name, source }: Listing): Dialect | undefined {
  const named = /\.pas$/i.test(name) ? 'pascal' : /\.pseudo$/i.test(name) ? 'pseudo' : undefined;
  return dialectIn(source) ?? (source.trim() === '' ? undefined : named);
}

/** Whether pasted text holds a listing, in any of the three languages. */
export function looksLikeListing(text: string): boolean {
  return dialectIn(plainText(text.slice(0, MAX_SOURCE_BYTES))) !== undefined;
}
