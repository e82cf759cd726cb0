// Where a port's original comes from. It is other people's work, so the project has no copy: the
// user brings one, the page gives one to `mountConsole`, or the local server offers those of a folder.

import { EXAMPLES } from '../../catalog.ts';
import { isOriginalOf } from '../../cartridge-sources.ts';
import { toBase64 } from '../../console/text/bytes.ts';
import type { EightBit } from '../../console/text/encodings.ts';
import { InputError } from '../../console/text/locale.ts';
import { givenProject } from '../../languages/given-project.ts';
import { compileListing } from '../../languages/index.ts';
import type { Listing } from '../../languages/shared/listing.ts';
import { languageOf, readSource } from '../../languages/source.ts';
import type { Services } from '../services.ts';
import { type KeptListing, newId } from '../storage/database.ts';
import { slotFor } from '../storage/bring.ts';
import { EXAMPLE } from '../storage/projects.ts';
import { freeName } from '../storage/names.ts';
import type { LanguageSupport } from '../code/writing-aids.ts';

export type OriginalListing = Listing & Pick<KeptListing, 'eightBitFile'>;

export interface Original {
  readonly listing: OriginalListing;
  readonly support: LanguageSupport;
  /** The user brought it, and can delete it. */
  readonly isKept: boolean;
  /** The listing as the user left it in the editor. */
  readonly edited?: string;
}

export interface Published {
  readonly repository: string;
  readonly commit: string;
  readonly file: string;
}

/** Originals that their authors keep on GitHub, at the commit that was ported. */
export const PUBLISHED: Readonly<Record<string, Published | undefined>> = {
  breakout: {
    repository: 'gladir/7iles',
    commit: 'dacb0a74588735fac899e103043c7328baffd281',
    file: 'BREAKOUT.PAS',
  },
};

const MOST_OFFERED = 100;
const LOCAL_PATIENCE = 4000;
const REMOTE_PATIENCE = 15_000;

const editsOf = (id: string): string => `${id}/edited`;

export function eightBitFile(bytes: Uint8Array, encoding?: EightBit): KeptListing['eightBitFile'] {
  return encoding && { encoding, base64: toBase64(bytes) };
}

function readListing(name: string, bytes: Uint8Array): OriginalListing {
  const { listing, assumed } = readSource(name, bytes);
  return { ...listing, eightBitFile: eightBitFile(bytes, assumed) };
}

async function download(address: string, patience: number): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(patience);
  const response = await fetch(address, { signal, referrerPolicy: 'no-referrer' });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  throw new InputError({ en: `error ${response.status}`, fr: `erreur ${response.status}` });
}

/** What `npm start` and `co40 serve` offer; a bare listing comes before its article. */
async function offered(id: string): Promise<Listing | undefined> {
  const index = await download('originals/index.json', LOCAL_PATIENCE);
  const names = JSON.parse(new TextDecoder().decode(index)) as string[];
  const isLikely = (name: string): number => Number(name.toLowerCase().includes(id));
  const likeliest = names.sort((a, b) => isLikely(b) - isLikely(a)).slice(0, MOST_OFFERED);
  const files = await Promise.allSettled(
    likeliest.map(async (name) => {
      const bytes = await download(`originals/${encodeURIComponent(name)}`, LOCAL_PATIENCE);
      const listing = readListing(name, bytes);
      return { listing, prose: bytes.length - listing.source.length };
    }),
  );
  return files
    .flatMap((file) => (file.status === 'fulfilled' ? [file.value] : []))
    .sort((a, b) => a.prose - b.prose)
    .find(({ listing }) => isOriginalOf(id, listing))?.listing;
}

async function provided({ router, originals }: Services, id: string): Promise<Listing | undefined> {
  const given = originals.get(id);
  if (given) return givenProject(given);
  const example = EXAMPLES.find(({ label }) => label.id === id);
  if (example) return example.listing();
  if (!router.ownsAddress || location.protocol === 'file:') return undefined;
  // A static host has no such folder. That is normal, so the error is ignored.
  return offered(id).catch(() => undefined);
}

export async function findOriginal(services: Services, id: string): Promise<Original | undefined> {
  const kept = await services.listings.originalOf(id);
  const listing = kept ?? (await provided(services, id));
  const language = listing && languageOf(listing);
  // The page's own mistake is reported, as the compiler words it.
  if (listing && !language && services.originals.has(id)) await compileListing(listing);
  if (!listing || !language) return undefined;
  const edits = await services.listings.originalOf(editsOf(id));
  const edited = edits?.name === listing.name ? edits.source : undefined;
  const { loadSupport } = await import('../code/writing-aids.ts');
  return { listing, support: await loadSupport(language), isKept: kept !== undefined, edited };
}

/** Edits that have lost their original become a program of the menu. */
async function moveEditsToMenu(services: Services, id: string): Promise<void> {
  const { listings, notices } = services;
  const edits = await listings.originalOf(editsOf(id));
  if (!edits) return;
  const name = freeName(edits.name, await listings.inMenu());
  await listings.keep({ ...edits, eightBitFile: undefined, name, id: newId(), isOnlyCopy: true });
  await keepEdits(services, id);
  const words = {
    en: `Your edits of the earlier original are kept in the menu, as ${name}.`,
    fr: `Vos modifications de l’ancien original sont gardées au menu, sous le nom ${name}.`,
  };
  notices.tell(words, { lasting: true });
}

/** Puts a listing in the menu, unless it is there already, and plays it. */
export async function openAlone(
  { listings, router }: Services,
  listing: Listing,
  isEdited: boolean,
): Promise<void> {
  for (const example of isEdited ? [] : EXAMPLES.filter(({ file }) => file === listing.name)) {
    if ((await example.listing()).source === listing.source)
      return router.go({ view: 'play', name: EXAMPLE + example.file });
  }
  const { name, id, earlier } = slotFor(await listings.inMenu(), listing, true);
  if (!earlier)
    await listings.keep({ ...listing, eightBitFile: undefined, name, id, isOnlyCopy: isEdited });
  router.go({ view: 'play', name: id });
}

/** Stores a port's original, or deletes it if no listing is given. The same text keeps its edits. */
export async function keepOriginal(
  services: Services,
  id: string,
  listing?: Listing,
): Promise<void> {
  const { listings } = services;
  const earlier = await findOriginal(services, id);
  await (listing ? listings.keep(listing, id) : listings.forget('', id));
  if (listing && earlier?.edited !== undefined && earlier.listing.source === listing.source)
    await keepEdits(services, id, { ...listing, source: earlier.edited });
  else await moveEditsToMenu(services, id);
}

export async function keepEdits(
  { listings }: Services,
  id: string,
  edited?: Listing,
): Promise<void> {
  await (edited ? listings.keep(edited, editsOf(id)) : listings.forget('', editsOf(id)));
}

export async function fetchPublished({ repository, commit, file }: Published): Promise<Listing> {
  const address = `https://raw.githubusercontent.com/${repository}/${commit}/${file}`;
  const bytes = await download(address, REMOTE_PATIENCE).catch((error: unknown) => {
    const offline = { en: 'you seem to be offline', fr: 'vous semblez hors ligne' };
    const { en, fr } = error instanceof InputError ? error.words : offline;
    throw new InputError({
      en: `${file} could not be fetched from github.com/${repository}: ${en}. Try again, or drop your own copy here.`,
      fr: `Impossible d’obtenir ${file} sur github.com/${repository} : ${fr}. Réessayez, ou déposez ici votre copie.`,
    });
  });
  return readListing(file, bytes);
}
