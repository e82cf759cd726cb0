// Finds a listing's units and include files in its folder, and in the folders below.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ProjectFile } from '../console/storage/project-file.ts';
import { decodeFile, type Encoding } from '../console/text/encodings.ts';
import { checkSourceSize } from '../languages/project-limits.ts';
import { plainText } from '../languages/reading/plain-text.ts';
import { type Listing, ListingError, type Project } from '../languages/shared/listing.ts';
import { languageOf } from '../languages/source.ts';

/** A listing may lie in a home folder, which is too large to search whole. */
const MAX_SEARCHED_FOLDERS = 500;

/** The nearest come first. Hidden folders, and those that cannot be read, are passed over. */
function pathsUnder(root: string): string[] {
  const [folders, paths] = [[''], [] as string[]];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (entry.name.startsWith('.')) continue;
        if (!entry.isDirectory()) paths.push(folder + entry.name);
        else if (folders.length < MAX_SEARCHED_FOLDERS) folders.push(`${folder}${entry.name}/`);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw error;
    }
  }
  return paths;
}

/** A file that is read only if the compiler asks for its text. */
function unreadFile(root: string, name: string, encoding?: Encoding): ProjectFile {
  let text: string | undefined;
  return {
    name,
    get text() {
      const path = join(root, name);
      checkSourceSize(name, statSync(path).size);
      return (text ??= plainText(decodeFile(readFileSync(path), encoding).text));
    },
  };
}

/** The listing at `path`, with the sources that it needs. */
export async function withSourcesBeside(
  path: string,
  listing: Listing,
  encoding?: Encoding,
): Promise<Project> {
  const compile = await languageOf(listing)?.compiler?.();
  const root = dirname(path);
  let all: ProjectFile[] = [];
  const folder = {
    ...listing,
    get files() {
      if (all.length > 0) return all;
      const paths = pathsUnder(root).filter((name) => name !== basename(path));
      return (all = paths.map((name) => unreadFile(root, name, encoding)));
    },
  };
  const used = new Set<string>();
  try {
    compile?.(folder, { acceptsUnit: true, onRead: (name) => used.add(name) });
  } catch (error) {
    // The caller meets it again, when it compiles the project.
    if (!(error instanceof ListingError)) throw error;
  }
  const files = all.filter(({ name }) => used.has(name)).map((file) => ({ ...file }));
  return files.length > 0 ? { ...listing, files } : listing;
}
