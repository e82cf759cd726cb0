// Puts a listing that was brought in the menu, and plays it.

import { findEntry } from '../catalog.ts';
import type { EightBit } from '../console/text/encodings.ts';
import { withFiles } from '../folders/project.ts';
import { compileListing } from '../languages/index.ts';
import {
  type Listing,
  ListingError,
  type ListingWarning,
  type Project,
} from '../languages/shared/listing.ts';
import { languageOf, readSource } from '../languages/source.ts';
import { CLIPBOARD, safeName } from './page/files.ts';
import { tellReading } from './reading-notice.ts';
import type { Services } from './services.ts';
import { chosenEncoding, noteOfEncoding, slotFor } from './storage/bring.ts';
import { idOf } from './storage/projects.ts';

export interface Brought {
  /** Only its name is used. */
  readonly file: File;
  readonly bytes: Uint8Array;
  /** Adds the files that come with it. */
  readonly complete?: (listing: Listing, encoding?: EightBit) => Promise<Project>;
}

/** Pasted text takes the name that its program gives, and no listing may have a cartridge's address. */
function nameFor({ catalog }: Services, file: File, listing: Listing): string {
  const language = languageOf(listing);
  const extension = language?.extensions[0] ?? 'txt';
  if (findEntry(file.name, catalog)) return `${file.name}.${extension}`;
  if (file.name !== CLIPBOARD) return safeName(file);
  return `${language?.programName?.(listing.source) ?? 'programme'}.${extension}`;
}

async function keepAndPlay({ listings, router }: Services, project: Project): Promise<void> {
  await listings.keep(project);
  router.go({ view: 'play', name: idOf(project) });
}

/** Two different files may share a name. */
function offerEarlier(services: Services, earlier: Project): void {
  const undo = { words: { en: 'Undo', fr: 'Annuler' }, act: () => keepAndPlay(services, earlier) };
  services.notices.tell(
    {
      en: `This replaces the earlier ${earlier.name} in the menu.`,
      fr: `Ceci remplace l’ancien ${earlier.name} dans le menu.`,
    },
    { actions: [undo] },
  );
}

function tellOfNamesake({ notices }: Services, name: string, kept: string): void {
  notices.tell({
    en: `Your ${name} stays as it is, and this one is ${kept}.`,
    fr: `Votre ${name} reste tel quel, et celui-ci devient ${kept}.`,
  });
}

/** A listing with a fault is kept too, and its address opens the editor there. */
export async function openListing(
  services: Services,
  brought: Brought,
  chosen?: EightBit,
): Promise<void> {
  const { file, bytes, complete } = brought;
  const kept = await services.listings.inMenu();
  const stated = chosen ?? chosenEncoding(kept, bytes);
  const reading = readSource(file.name, bytes, stated);
  const isPasted = file.name === CLIPBOARD;
  const wanted = nameFor(services, file, reading.listing);
  const { name, id, earlier } = slotFor(kept, { ...reading.listing, name: wanted }, isPasted);
  const whole = await complete?.(reading.listing, stated);
  // Opening a file again edits the project that it began, which keeps its other files. A folder
  // replaces them, unless they were edited here.
  const own = whole && !earlier?.isOnlyCopy ? undefined : earlier?.files;
  const { files } = withFiles({ name, source: '', files: own }, whole?.files);
  const listing = {
    ...reading.listing,
    // The same text keeps the dialect that was chosen for it.
    ...(earlier?.dialect &&
      earlier.source === reading.listing.source && { dialect: earlier.dialect }),
    name,
    id,
    files,
    isOnlyCopy: earlier ? earlier.isOnlyCopy : isPasted,
    readAs: noteOfEncoding(bytes, stated),
  };
  const { offerComparison } = await import('./compare/adoption.ts');
  const warnings: ListingWarning[] = [...reading.warnings];
  try {
    await compileListing(listing, { warn: (warning) => warnings.push(warning) }).catch(
      (error: unknown) => {
        if (!(error instanceof ListingError)) throw error;
      },
    );
    await keepAndPlay(services, listing);
    if (earlier && earlier.source !== listing.source && !chosen) offerEarlier(services, earlier);
    else if (name !== wanted && !isPasted) tellOfNamesake(services, wanted, name);
  } finally {
    // A wrong encoding may be why it does not compile.
    tellReading(services.notices, {
      name,
      encoding: stated ?? reading.assumed,
      warnings,
      reread: (encoding) => openListing(services, brought, encoding),
    });
  }
  // Only the latest notice shows, and an original nearly always comes with a warning.
  offerComparison(services, listing, bytes);
}
