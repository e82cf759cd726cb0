// The cartridges' own source files, as text, and their quirks. Hosts load this on demand.

import { isPortOf } from './compare/outline.ts';
import type { Localized } from './console/text/locale.ts';
import type { Listing } from './languages/shared/listing.ts';

export interface SourceFile {
  /** The path from the cartridge's folder. */
  readonly name: string;
  readonly source: string;
}

const TRANSCRIPTION = 'port.ts';

const sources = import.meta.glob<string>(['./carts/*/**/*.ts', '../examples/*/*.ts'], {
  import: 'default',
  query: '?raw',
  eager: true,
});
const quirks = import.meta.glob<readonly Localized[]>(
  ['./carts/*/quirks.ts', '../examples/*/quirks.ts'],
  { import: 'quirks', eager: true },
);

function inFolder<Each>(files: Record<string, Each>, folder: string): [string, Each][] {
  return Object.entries(files).flatMap(([path, content]) => {
    const [, owner, name] = /\/(?:carts|examples)\/([^/]+)\/(.+)/.exec(path) ?? [];
    return owner === folder ? [[name, content]] : [];
  });
}

/** A cartridge's files, and then those of the shared ones that it imports. */
export function sourcesOf(id: string): SourceFile[] {
  const own = inFolder(sources, id).map(([name, source]) => ({ name, source }));
  const shared = inFolder(sources, 'shared')
    .filter(([name]) => own.some(({ source }) => source.includes(`/shared/${name}`)))
    .map(([name, source]) => ({ name: `../shared/${name}`, source }));
  return [...own, ...shared];
}

/** The file that follows the original listing routine by routine. Only a port has one. */
export function transcriptionOf(id: string): SourceFile | undefined {
  return sourcesOf(id).find(({ name }) => name === TRANSCRIPTION);
}

export function quirksOf(id: string): readonly Localized[] {
  return inFolder(quirks, id)[0]?.[1] ?? [];
}

/** Whether a listing is the original of a cartridge, whatever its file is called. */
export function isOriginalOf(id: string, listing: Listing): boolean {
  const port = transcriptionOf(id);
  return port !== undefined && isPortOf(port.source, listing);
}
