// An error in a listing's source, as a compiler or an evaluator throws it. `locate` adds the file.

import type { Localized } from '../../console/text/locale.ts';
import { ListingError, type Place, type Project } from './listing.ts';
import { fileAndLine } from './project-line.ts';

const START: Place = { line: 1, column: 1 };

export class SourceError extends Error {
  readonly reason: Localized;
  /** A run-time error has none, and is given the place of the step that was running. */
  readonly place: Place | undefined;

  constructor(reason: Localized, place?: Place) {
    super(reason.en);
    this.reason = reason;
    this.place = place && { line: place.line, column: place.column };
  }
}

/**
 * Turns a `SourceError` into the error shown to the user. Any other error is returned unchanged.
 */
export function locate(error: unknown, project: Project, otherwise: Place = START): unknown {
  if (!(error instanceof SourceError)) return error;
  const { line, column } = error.place ?? otherwise;
  return new ListingError(project, { ...fileAndLine(project, line), column }, error.reason);
}
