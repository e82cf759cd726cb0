// Finds the cartridge that a name, or a tape's header, stands for.

import { type CatalogEntry, CATALOG } from './carts/index.ts';
import type { Cartridge } from './console/cartridge.ts';
import type { Label } from './console/label.ts';
import { faultAt, InputError } from './console/text/locale.ts';
import type { CompileOptions, Listing } from './languages/shared/listing.ts';
import { quote } from './tape/faults.ts';
import type { Header } from './tape/tape.ts';

/** A game of our own in one of the languages, with its port. */
export interface Example extends CatalogEntry {
  /** The listing's file name. */
  readonly file: string;
  listing(): Promise<Listing>;
}

const labels = import.meta.glob<Label>('../examples/*/label.ts', { import: 'label', eager: true });
const ports = import.meta.glob<Cartridge>('../examples/*/index.ts', { import: 'cartridge' });
const sources = import.meta.glob<string>('../examples/*/*.{PAS,pseudo}', {
  import: 'default',
  query: '?raw',
});

export const EXAMPLES: readonly Example[] = Object.entries(sources).map(([path, read]) => {
  const [folder, file] = path.split(/(?<=\/)(?=[^/]+$)/);
  return {
    label: labels[`${folder}label.ts`],
    load: ports[`${folder}index.ts`],
    file,
    listing: async () => ({ name: file, source: await read() }),
  };
});

export function findEntry(
  id: string,
  catalog: readonly CatalogEntry[] = CATALOG,
): CatalogEntry | undefined {
  return [...catalog, ...EXAMPLES].find(({ label }) => label.id === id);
}

export function unknownCartridge(
  id: string,
  catalog: readonly CatalogEntry[] = CATALOG,
): InputError {
  const known = catalog.map(({ label }) => label.id).join(', ');
  return new InputError({
    en: `unknown cartridge ${quote(id)}; this console has ${known}`,
    fr: `cartouche inconnue ${quote(id)} ; cette console a ${known}`,
  });
}

async function latestFor(
  { cart, source, encoding }: Header,
  catalog: readonly CatalogEntry[],
  options?: CompileOptions,
): Promise<Cartridge> {
  if (source !== undefined) {
    const { compileListing } = await import('./languages/index.ts');
    return compileListing({ name: cart, source, encoding }, options);
  }
  const entry = findEntry(cart, catalog);
  if (!entry) throw faultAt(1, unknownCartridge(cart, catalog).words);
  return entry.load();
}

export async function cartridgeFor(
  header: Header,
  catalog = CATALOG,
  options?: CompileOptions,
): Promise<Cartridge> {
  const latest = await latestFor(header, catalog, options);
  const revisions = [latest, ...(latest.earlier ?? [])];
  const cartridge = revisions.find(({ revision }) => revision === header.revision);
  if (cartridge) return cartridge;
  const [cart, wanted] = [quote(header.cart), header.revision];
  throw faultAt(1, {
    en: `the tape needs revision ${wanted} of ${cart}, and this console has ${latest.revision}: update CO40`,
    fr: `la cassette demande la révision ${wanted} de ${cart}, et cette console a la ${latest.revision} : mettez CO40 à jour`,
  });
}
