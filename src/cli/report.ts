// Messages and exit statuses: 1 for a difference or a run-time error, 2 for bad input or usage.

import { explain, InputError, printable } from '../console/text/locale.ts';
import { ListingError, type ListingWarning } from '../languages/shared/listing.ts';

const LONGEST_EXCERPT = 160;

/** The input was fine, but the run failed or differed. */
export class RunFailure extends Error {}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function warnAt(path: string, { place, reason }: ListingWarning): void {
  warn(`${place.file ?? path}:${place.line}:${place.column}: warning: ${reason.en}`);
}

export function describe(error: unknown): string {
  const message = explain(error, 'en');
  if (!(error instanceof ListingError)) return message;
  const column = Math.max(0, error.place.column - 1);
  const start = column < LONGEST_EXCERPT ? 0 : column - LONGEST_EXCERPT / 2;
  const excerpt = error.excerpt.slice(start, start + LONGEST_EXCERPT).replaceAll('\t', ' ');
  return `${message}\n  ${excerpt}\n  ${' '.repeat(column - start)}^`;
}

/** Tells the user, and raises the exit status. */
export function report(error: unknown): void {
  warn(describe(error));
  process.exitCode = Math.max(Number(process.exitCode ?? 0), error instanceof InputError ? 2 : 1);
}
