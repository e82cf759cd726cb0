// What the languages have in common: a listing goes in, and a cartridge or a located error comes out.

import type { Cartridge } from '../../console/cartridge.ts';
import type { OtherCodePage } from '../../console/text/cp437.ts';
import { InputError, type Localized } from '../../console/text/locale.ts';

export const MAX_SOURCE_BYTES = 2 ** 20;
export const MAX_NESTING = 200;

export interface Listing {
  /** The file's name, without its folders. It is the `cart` of the listing's tapes. */
  readonly name: string;
  /** Decoded text, with `\n` between lines, which are numbered as in the user's file. */
  readonly source: string;
  /** The code page that it runs in, if that is not 437. */
  readonly encoding?: OtherCodePage;
}

export interface CompileOptions {
  /**
   * Keep `console.listing.line` up to date before each statement, at some cost in speed.
   * @internal
   */
  readonly traceLines?: boolean;
  /** Hears of what compiles, but may not do what was meant. @internal */
  readonly warn?: (warning: ListingWarning) => void;
}

export type Compiler = (listing: Listing, options?: CompileOptions) => Cartridge;

/** Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Something that does not stop a listing from running, but that its author must know. */
export interface ListingWarning {
  readonly place: Place;
  readonly reason: Localized;
}

/** A fault in a listing, found when compiling it or when running it. */
export class ListingError extends InputError {
  readonly place: Place;
  /** @internal */
  readonly reason: Localized;
  /** The line itself. @internal */
  readonly excerpt: string;

  constructor({ name, source }: Listing, place: Place, reason: Localized) {
    const where = `${name}:${place.line}:${place.column}`;
    super({ en: `${where}: ${reason.en}`, fr: `${where}: ${reason.fr}` });
    this.place = place;
    this.reason = reason;
    this.excerpt = source.split('\n', place.line)[place.line - 1] ?? '';
  }
}
