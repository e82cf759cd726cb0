// Handles files that are dropped, picked or pasted on the compare view. The content decides which
// port a file belongs to. A refused file changes nothing.

import { cartridgeFor, EXAMPLES, projectOn } from '../../catalog.ts';
import { isOriginalOf, transcriptionOf } from '../../cartridge-sources.ts';
import type { EightBit } from '../../console/text/encodings.ts';
import { compileListing } from '../../languages/index.ts';
import {
  type CompileOptions,
  type Listing,
  type ListingWarning,
  MAX_SOURCE_BYTES,
} from '../../languages/shared/listing.ts';
import { languageOf, readSource } from '../../languages/source.ts';
import { readTape } from '../../tape/read.ts';
import { MAX_BYTES, type Tape } from '../../tape/tape.ts';
import { bytesOf, CLIPBOARD } from '../page/files.ts';
import { tellReading } from '../reading-notice.ts';
import type { Services } from '../services.ts';
import { chosenEncoding, noteOfEncoding } from '../storage/bring.ts';
import { COMPARABLE } from './bar.ts';
import { keepOriginal } from './originals.ts';

/** The view that is open, if it compares a port. */
export interface OpenComparison {
  readonly id: string;
  readonly hasOriginal: boolean;
  useTape(name: string, tape: Tape): unknown;
  useKeptOriginal(): Promise<void>;
}

function portOf(listing: Listing): string | undefined {
  return COMPARABLE.find(({ label }) => isOriginalOf(label.id, listing))?.label.id;
}

/** A recording of the listing itself is as good as one of its port. */
function portOfTape({ header }: Tape): string | undefined {
  const [{ cart }, project] = [header, projectOn(header)];
  if (project) return portOf(project);
  return transcriptionOf(cart) ? cart : EXAMPLES.find(({ file }) => file === cart)?.label.id;
}

async function takeTape(services: Services, file: File, open?: OpenComparison): Promise<boolean> {
  const { tape: brought, warning } = readTape(await bytesOf(file, MAX_BYTES));
  const id = portOfTape(brought);
  if (id === undefined) return false;
  const noProject = { source: undefined, dialect: undefined, files: undefined, project: undefined };
  const tape = { ...brought, header: { ...brought.header, ...noProject, cart: id } };
  await cartridgeFor(tape.header);
  if (open?.id === id) open.useTape(file.name, tape);
  else {
    const recording = await services.library.add(tape, file.name);
    services.router.go({ view: 'compare', name: id, recording });
  }
  if (warning) services.notices.tell(warning, { lasting: true });
  return true;
}

/** Makes a listing a port's original, if it can be run or is one that is only shown. */
export async function adopt(
  services: Services,
  id: string,
  listing: Listing,
  open?: OpenComparison,
  options?: CompileOptions,
): Promise<void> {
  const isOnlyShown = !languageOf(listing)?.compiler && isOriginalOf(id, listing);
  if (!isOnlyShown) await compileListing(listing, options);
  await keepOriginal(services, id, listing);
  if (open?.id === id) await open.useKeptOriginal();
  else services.router.go({ view: 'compare', name: id });
}

/**
 * Asks first: it may be a pupil's own version, or a wrong file that would replace the kept
 * original.
 */
function askAbout({ notices }: Services, listing: Listing, accept: () => Promise<void>): void {
  const act = (): Promise<void> => accept().catch((error: unknown) => notices.fail(error));
  notices.tell(
    {
      en: `${listing.name} does not look like this game’s original: few of its routines are the port’s.`,
      fr: `${listing.name} ne ressemble pas à l’original de ce jeu : peu de ses routines sont celles du portage.`,
    },
    {
      lasting: true,
      actions: [{ words: { en: 'Compare it anyway', fr: 'Comparer quand même' }, act }],
    },
  );
}

async function takeListing(
  services: Services,
  file: File,
  open?: OpenComparison,
): Promise<boolean> {
  const bytes = await bytesOf(file, MAX_SOURCE_BYTES);
  const { listing: brought } = readSource(file.name, bytes);
  const [port, language] = [portOf(brought), languageOf(brought)];
  const id = port ?? open?.id;
  if (id === undefined || !language) return false;
  const name =
    file.name === CLIPBOARD ? `${id}.${language.extensions[0].toLowerCase()}` : file.name;

  const readAs = async (chosen?: EightBit): Promise<void> => {
    const stated = chosen ?? chosenEncoding(await services.listings.all(), bytes);
    const reading = readSource(name, bytes, stated);
    const warnings: ListingWarning[] = [...reading.warnings];
    try {
      const listing = { ...reading.listing, readAs: noteOfEncoding(bytes, stated) };
      await adopt(services, id, listing, open, { warn: (found) => warnings.push(found) });
    } finally {
      const encoding = stated ?? reading.assumed;
      tellReading(services.notices, { name, encoding, warnings, reread: readAs });
    }
  };
  if (port === undefined && open?.hasOriginal) askAbout(services, { ...brought, name }, readAs);
  else await readAs();
  return true;
}

export async function takeFile(
  services: Services,
  file: File,
  isTape: boolean,
  open?: OpenComparison,
): Promise<boolean> {
  if (isTape) return takeTape(services, file, open);
  return takeListing(services, file, open);
}
