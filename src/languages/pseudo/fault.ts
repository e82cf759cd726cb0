// What is wrong with a listing, before it is known which listing that is.

import type { Localized } from '../../console/text/locale.ts';
import { type Listing, ListingError, type Place } from '../shared/listing.ts';

export class Fault extends Error {
  readonly reason: Localized;
  /** A fault met while running has none: it takes the place of the step that was running. */
  readonly place: Place | undefined;

  constructor(reason: Localized, place?: Place) {
    super(reason.en);
    this.reason = reason;
    this.place = place && { line: place.line, column: place.column };
  }
}

/** A fault as the user is told it. Any other error is ours, and stays as it is. */
export function locate(error: unknown, listing: Listing, otherwise: Place): unknown {
  if (!(error instanceof Fault)) return error;
  return new ListingError(listing, error.place ?? otherwise, error.reason);
}
