// How a listing becomes a port's original. Its content decides which port that is.

import { isOriginalOf } from '../../cartridge-sources.ts';
import type { EightBit } from '../../console/text/encodings.ts';
import { compileListing } from '../../languages/index.ts';
import type { CompileOptions, Listing, ListingWarning } from '../../languages/shared/listing.ts';
import { readSource } from '../../languages/source.ts';
import type { Tape } from '../../tape/tape.ts';
import { tellReading } from '../reading-notice.ts';
import type { Services } from '../services.ts';
import { chosenEncoding, noteOfEncoding } from '../storage/bring.ts';
import { COMPARABLE } from './bar.ts';
import { eightBitFile, keepOriginal } from './originals.ts';

/** The view that is open, if it compares a port. */
export interface OpenComparison {
  readonly id: string;
  useTape(name: string, tape: Tape): unknown;
  useKeptOriginal(): Promise<void>;
}

/** A file that is to be the original of the port `id`. */
export interface Brought {
  readonly id: string;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function portOf(listing: Listing): string | undefined {
  return COMPARABLE.find(({ label }) => isOriginalOf(label.id, listing))?.label.id;
}

/** Makes a listing a port's original, if it compiles. */
export async function adopt(
  services: Services,
  id: string,
  listing: Listing,
  open?: OpenComparison,
  options?: CompileOptions,
): Promise<void> {
  await compileListing(listing, options);
  await keepOriginal(services, id, listing);
  if (open?.id === id) await open.useKeptOriginal();
  else services.router.go({ view: 'compare', name: id });
}

export async function adoptFile(
  services: Services,
  brought: Brought,
  open?: OpenComparison,
  chosen?: EightBit,
): Promise<void> {
  const { id, name, bytes } = brought;
  const stated = chosen ?? chosenEncoding(await services.listings.all(), bytes);
  const reading = readSource(name, bytes, stated);
  const encoding = stated ?? reading.assumed;
  const warnings: ListingWarning[] = [...reading.warnings];
  try {
    const listing = {
      ...reading.listing,
      readAs: noteOfEncoding(bytes, stated),
      eightBitFile: eightBitFile(bytes, encoding),
    };
    await adopt(services, id, listing, open, { warn: (found) => warnings.push(found) });
  } finally {
    const reread = (other: EightBit): Promise<void> => adoptFile(services, brought, open, other);
    tellReading(services.notices, { name, encoding, warnings, reread });
  }
}

/** For a file that was opened outside the compare view. */
export function offerComparison(services: Services, listing: Listing, bytes: Uint8Array): void {
  const label = COMPARABLE.find((entry) => isOriginalOf(entry.label.id, listing))?.label;
  if (!label) return;
  const { notices } = services;
  const { name } = listing;
  const act = (): Promise<void> =>
    adoptFile(services, { id: label.id, name, bytes }).catch((error: unknown) =>
      notices.fail(error),
    );
  notices.tell(
    {
      en: `${name} looks like the original of ${label.title.en}.`,
      fr: `${name} ressemble à l’original de ${label.title.fr}.`,
    },
    {
      actions: [
        { words: { en: 'Run it beside the port', fr: 'Le lancer à côté du portage' }, act },
      ],
    },
  );
}
