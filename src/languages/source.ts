// From a user's file, which may be a whole article, to a listing. No compiler is loaded for this.

import {
  type Decoded,
  decodeFile,
  type EightBit,
  type Encoding,
} from '../console/text/encodings.ts';
import { InputError } from '../console/text/locale.ts';
import { defaultDialect } from './default-dialect.ts';
import { checkSourceSize } from './project-limits.ts';
import { findLanguage, hasExtensionOf, languageByExtension, LANGUAGES } from './registry.ts';
import { codePageFor } from './shared/code-pages.ts';
import type { Language } from './shared/language.ts';
import { type Listing, type ListingWarning, MAX_SOURCE_BYTES } from './shared/listing.ts';
import { languageIn, listingIn, omissionsIn } from './reading/article.ts';
import { warningsOfOmissions } from './reading/omissions.ts';
import { plainText } from './reading/plain-text.ts';

/** A listing, with what the user must be told about how it was read. */
export interface Reading {
  readonly listing: Listing;
  /** How an 8-bit file was read, if nobody said how to. */
  readonly assumed?: EightBit;
  /** Which lines were left out. */
  readonly warnings: readonly ListingWarning[];
}

/** A file in a language's binary format becomes a text file, which holds nothing but its listing. */
function unpacked(name: string, file: Uint8Array): { bytes?: Uint8Array; dialect?: string } {
  const language = LANGUAGES.find((each) => each.unpack && hasExtensionOf(each, name));
  try {
    const bytes = language?.unpack?.(file);
    return bytes ? { bytes, dialect: language?.id } : { bytes: file };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ en: `${name}: ${error.words.en}`, fr: `${name} : ${error.words.fr}` });
  }
}

export function readSource(name: string, file: Uint8Array | string, encoding?: Encoding): Reading {
  checkSourceSize(name, file.length);
  const { bytes, dialect } = typeof file === 'string' ? {} : unpacked(name, file);
  const decoded: Decoded = bytes ? decodeFile(bytes, encoding) : { text: String(file) };
  const text = plainText(decoded.text);
  const source = dialect ? text : listingIn(text);
  const warnings = warningsOfOmissions(omissionsIn(text, source));
  const codePage = codePageFor(source, encoding);
  const listing = codePage ? { name, source, encoding: codePage } : { name, source };
  return {
    listing: dialect ? { ...listing, dialect } : withDialect(listing),
    assumed: decoded.assumed,
    warnings,
  };
}

export function readListing(name: string, file: Uint8Array | string, encoding?: Encoding): Listing {
  return readSource(name, file, encoding).listing;
}

/**
 * Recognises the language of a new listing, and names it unless it is the default. The content
 * decides. The file's extension counts only when the content is too short or too wrong to tell, so
 * that a compiler can say what is wrong.
 */
export function withDialect(listing: Listing): Listing {
  const { name, source } = listing;
  const named = source.trim() === '' ? undefined : languageByExtension(name);
  const dialect = (languageIn(source) ?? named)?.id;
  return dialect && dialect !== defaultDialect(listing) ? { ...listing, dialect } : listing;
}

/** The id of a listing's language, if its text holds a listing at all. */
export function dialectOf(listing: Listing): string | undefined {
  return listing.dialect ?? defaultDialect(listing);
}

/** @internal */
export function languageOf(listing: Listing): Language | undefined {
  return findLanguage(dialectOf(listing));
}

/** Whether pasted text holds a listing, in any language. */
export function looksLikeListing(text: string): boolean {
  return languageIn(plainText(text.slice(0, MAX_SOURCE_BYTES))) !== undefined;
}
