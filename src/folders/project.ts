// Makes a project of one program in a folder: its sources, and then its data.

import type { ProjectFile } from '../console/storage/project-file.ts';
import type { Encoding } from '../console/text/encodings.ts';
import { InputError } from '../console/text/locale.ts';
import { MAX_FILES, MAX_PROJECT_BYTES } from '../languages/project-limits.ts';
import { languageByExtension } from '../languages/registry.ts';
import { type Listing, ListingError, type Project } from '../languages/shared/listing.ts';
import { languageOf } from '../languages/source.ts';
import { dataFile, sourceText } from './contents.ts';
import { aboutFile, baseName, type FolderFile, folderName, type LeftOut } from './folder.ts';

/** A file, with its path from the entry's folder. */
export interface Neighbour {
  readonly name: string;
  readonly file: FolderFile;
  /** It is neither in the entry's folder nor below it. */
  readonly isOutside: boolean;
}

const NO_ROOM = {
  en: 'does not fit in the limit of 500 files and 8 MiB for one program',
  fr: 'ne tient pas dans la limite de 500 fichiers et 8 Mio par programme',
};

/** What a compiler made, and what no program of the time could read. */
const NOT_DATA = /\.(?:exe|com|tpu|obj|o|ppu|bak|bgi|zip|png|jpe?g|pdf|md|html?)$/i;

const depthOf = (path: string): number => path.split('/').length;

/**
 * The other files, the nearest first. A project has no path that leads upwards, so a file outside
 * the entry's folder is named from the folder that holds them both, and a nearer namesake hides it.
 */
export function neighboursOf(files: readonly FolderFile[], entry: string): Neighbour[] {
  const home = folderName(entry).toUpperCase().split('/').slice(0, -1);
  const placed = files.map((file) => {
    const parts = file.path.split('/');
    let shared = 0;
    while (shared < parts.length - 1 && parts[shared].toUpperCase() === home[shared]) shared++;
    const name = parts.slice(shared).join('/');
    return { name, file, isOutside: shared < home.length, shared, depth: parts.length };
  });
  const met = new Set<string>();
  return placed
    .sort((a, b) => b.shared - a.shared || a.depth - b.depth)
    .filter(({ name, isOutside }) => {
      const base = baseName(name).toUpperCase();
      const isHidden = isOutside && met.has(base);
      met.add(base);
      return !isHidden && name.toUpperCase() !== baseName(entry).toUpperCase();
    });
}

/** A file that is read only if the compiler asks for its text. */
function unreadFile({ name, file }: Neighbour, encoding?: Encoding): ProjectFile {
  let text: string | undefined;
  return {
    name,
    get text() {
      return (text ??= sourceText(file, encoding));
    },
  };
}

/** The listing with its units and include files. `around` is called only if it asks for some. */
export async function withSources(
  listing: Listing,
  around: () => readonly Neighbour[],
  encoding?: Encoding,
): Promise<Project> {
  const compile = await languageOf(listing)?.compiler?.();
  let all: ProjectFile[] | undefined;
  const whole = {
    ...listing,
    get files() {
      return (all ??= around().map((neighbour) => unreadFile(neighbour, encoding)));
    },
  };
  const used = new Set<string>();
  try {
    compile?.(whole, { acceptsUnit: true, onRead: (name) => used.add(name) });
  } catch (error) {
    // The caller meets it again, when it compiles the project.
    if (!(error instanceof ListingError)) throw error;
  }
  const files = (all ?? []).filter(({ name }) => used.has(name)).map((file) => ({ ...file }));
  return files.length > 0 ? { ...listing, files } : listing;
}

/** A word without the number at its end, so that `'LEVEL' + N` names LEVEL1.DAT. */
const stemOf = (word: string): string =>
  word
    .slice(0, 8)
    .toUpperCase()
    .replace(/(?<=\D)\d+$/, '');

const textsOf = ({ source, files = [] }: Project): string[] => [
  source,
  ...files.map((file) => ('text' in file ? file.text : '')),
];

/** Tells whether a file's name is a word of the program's strings or DATA lines. */
export function namingOf(project: Project): (path: string) => boolean {
  const quoted = textsOf(project).flatMap(
    (text) => text.match(/'[^'\n]*'|"[^"\n]*"?|\bDATA .*/g) ?? [],
  );
  const stems = new Set(quoted.flatMap((text) => text.match(/[\p{L}\d_-]+/gu) ?? []).map(stemOf));
  return (path) => stems.has(stemOf(baseName(path).split('.')[0]));
}

export interface Gathered {
  readonly project: Project;
  /** The files that it seems to need, and lacks. */
  readonly leftOut: readonly LeftOut[];
}

/**
 * Adds the files that the program may open: those that its text names, wherever they are, and then
 * the data in its folder and below, while there is room. `takesAll` adds other programs there too.
 */
export function withData(
  project: Project,
  around: readonly Neighbour[],
  { takesAll = false } = {},
): Gathered {
  const files = [...(project.files ?? [])];
  const [names, taken] = [namingOf(project), new Set(files.map(({ name }) => name))];
  const isNamed = ({ name }: Neighbour): boolean => names(name);
  const isData = ({ name }: Neighbour): boolean =>
    !NOT_DATA.test(name) && !languageByExtension(name);
  const isWanted = (each: Neighbour): boolean =>
    each.isOutside
      ? isNamed(each) && isData(each) && depthOf(each.name) <= 2
      : takesAll || isData(each) || (isNamed(each) && !NOT_DATA.test(each.name));
  const wanted = around.filter((each) => !taken.has(each.name) && isWanted(each));
  const leftOut: LeftOut[] = [];
  let room = MAX_PROJECT_BYTES - textsOf(project).reduce((sum, text) => sum + text.length, 0);
  for (const each of [...wanted.filter(isNamed), ...wanted.filter((other) => !isNamed(other))]) {
    const { path, size } = each.file;
    try {
      if (size > room || files.length + 1 >= MAX_FILES) {
        if (isNamed(each)) leftOut.push({ path, reason: aboutFile(path, NO_ROOM) });
        continue;
      }
      files.push(dataFile(each.name, each.file.read()));
      room -= size;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      leftOut.push({ path, reason: error.words });
    }
  }
  return { project: files.length > 0 ? { ...project, files } : project, leftOut };
}

/** Those of a folder's unread files that the program's text names. */
export function namedBy(project: Project, leftOut: readonly LeftOut[]): LeftOut[] {
  const names = namingOf(project);
  return leftOut.filter(({ path }) => !NOT_DATA.test(path) && names(path));
}

/** The project, with those of `files` whose names it does not have yet. */
export function withFiles(project: Project, files: readonly ProjectFile[] = []): Project {
  const own = project.files ?? [];
  const taken = new Set([project, ...own].map(({ name }) => name.toUpperCase()));
  const added = files.filter(({ name }) => !taken.has(name.toUpperCase()));
  return added.length > 0 ? { ...project, files: [...own, ...added] } : project;
}
