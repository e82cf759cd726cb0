// Finds the cartridge that a name, or a tape's header, stands for.

import { type CatalogEntry, CATALOG } from './carts/index.ts';
import type { Cartridge } from './console/cartridge.ts';
import type { Label } from './console/label.ts';
import { faultAt, InputError } from './console/text/locale.ts';
import { label as promptLabel } from './languages/basic/prompt/label.ts';
import type { CompileOptions, Listing } from './languages/shared/listing.ts';
import { quote } from './tape/faults.ts';
import type { Header } from './tape/tape.ts';
import { projectOn, revisionFor } from './tape-cartridge.ts';

export { projectOn };

/** A game of our own in one of the languages. */
export interface ExampleListing {
  readonly label: Label;
  /** The listing's file name. */
  readonly file: string;
  /** Its language, in the one word that the menu has room for. */
  readonly kind: string;
  listing(): Promise<Listing>;
  /** Its port, if it has one. */
  readonly load?: CatalogEntry['load'];
}

/** One that has a port, to compare it with. */
export type Example = ExampleListing & CatalogEntry;

const labels = import.meta.glob<{ label: Label; kind?: string }>('../examples/*/label.ts', {
  eager: true,
});
const ports = import.meta.glob<Cartridge>('../examples/*/index.ts', { import: 'cartridge' });
const sources = import.meta.glob<string>(['../examples/*/*', '!**/*.{ts,md,tape}'], {
  import: 'default',
  query: '?raw',
});

export const ALL_EXAMPLES: readonly ExampleListing[] = Object.entries(sources).map(
  ([path, read]) => {
    const [folder, file] = path.split(/(?<=\/)(?=[^/]+$)/);
    const { label, kind = '' } = labels[`${folder}label.ts`];
    return {
      label,
      kind,
      load: ports[`${folder}index.ts`],
      file,
      async listing() {
        const [{ withDialect }, source] = await Promise.all([
          import('./languages/source.ts'),
          read(),
        ]);
        return withDialect({ name: file, source });
      },
    };
  },
);

export const EXAMPLES: readonly Example[] = ALL_EXAMPLES.filter(
  (each): each is Example => !!each.load,
);

/** BASIC's Ok prompt. */
export const PROMPT: CatalogEntry = {
  label: promptLabel,
  load: async () => (await import('./languages/basic/prompt/index.ts')).cartridge,
};

export function findEntry(
  id: string,
  catalog: readonly CatalogEntry[] = CATALOG,
): CatalogEntry | undefined {
  return [...catalog, ...EXAMPLES, PROMPT].find(({ label }) => label.id === id);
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

/** A listing is compiled for the tape's revision, or for the latest if the tape's is later still. */
async function latestFor(
  header: Header,
  catalog: readonly CatalogEntry[],
  options?: CompileOptions,
): Promise<Cartridge> {
  const { cart, revision } = header;
  const project = projectOn(header);
  if (project) {
    const { compileListing } = await import('./languages/index.ts');
    return compileListing(project, { ...options, revision });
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
  return revisionFor(header, await latestFor(header, catalog, options));
}
