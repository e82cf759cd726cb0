// A folder of files as a user brings it: from a disk, from a zip, or several files at once.

import { InputError, type Localized, printable } from '../console/text/locale.ts';
import { faultInPath, LARGE_FILE, TWICE } from '../languages/project-limits.ts';
import { MAX_SOURCE_BYTES } from '../languages/shared/listing.ts';

export const MAX_ENTRIES = 10_000;
export const MAX_FOLDER_BYTES = 128 * 2 ** 20;

const LONGEST_SHOWN_PATH = 255;

export interface Entry {
  /** As its source spells it. In a `Folder` it is checked, and has `/` between folders. */
  readonly path: string;
  readonly size: number;
  /** Why it cannot be read, if that is known beforehand. It follows the file's name in a sentence. */
  readonly fault?: Localized;
}

export interface FolderFile extends Entry {
  /** Throws an `InputError` that names the file, if it proves to be damaged. */
  read(): Uint8Array;
}

export interface LeftOut {
  readonly path: string;
  readonly reason: Localized;
}

export interface Folder<File extends Entry = FolderFile> {
  /** In alphabetical order. No two paths differ only by letter case. */
  readonly files: readonly File[];
  readonly leftOut: readonly LeftOut[];
}

export const TOO_MANY_FILES: Localized = {
  en: 'there are more than the limit of 10,000 files and folders',
  fr: 'il y a plus que la limite de 10 000 fichiers et dossiers',
};
export const UNREADABLE: Localized = { en: 'cannot be read', fr: 'est illisible' };
const TOO_LARGE: Localized = {
  en: 'the files are larger in all than the limit of 128 MiB',
  fr: 'les fichiers dépassent en tout la limite de 128 Mio',
};

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its closing `/`, or empty at the top. */
export const folderName = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** What a system or a tool keeps beside a user's files. */
export function isClutter(name: string): boolean {
  return /^(?:\.[^.]|(?:__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

export function aboutFile(path: string, { en, fr }: Localized): Localized {
  const shown = printable(path.slice(0, LONGEST_SHOWN_PATH)).replaceAll('\n', ' ');
  return { en: `the file "${shown}" ${en}`, fr: `le fichier « ${shown} » ${fr}` };
}

/** Old zips have backslashes and drive letters, and macOS writes an accent apart from its letter. */
function partsOf(path: string): string[] {
  const parts = path
    .normalize('NFC')
    .replace(/^[a-z]:/i, '')
    .split(/[\\/]/);
  return parts.filter((part) => part !== '' && part !== '.');
}

/** How many folders at the top hold everything, and so say nothing. */
function sharedDepth(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  const isShared = (depth: number): boolean =>
    first[depth] !== '..' &&
    paths.every((parts) => depth < parts.length - 1 && parts[depth] === first[depth]);
  let depth = 0;
  while (paths.length > 0 && isShared(depth)) depth++;
  return depth;
}

function byPath(a: Entry, b: Entry): number {
  const [one, other] = [a, b].map(({ path }) => `${path.toUpperCase()}\0${path}`);
  return one < other ? -1 : Number(one > other);
}

/** Checks names and sizes, and reads nothing. It refuses the whole only for its count or its size. */
export function folderOf<File extends Entry>(
  entries: readonly File[],
  { keepsTop = false } = {},
): Folder<File> {
  const named = entries
    .map((entry) => ({ entry, parts: partsOf(entry.path) }))
    .filter(({ parts }) => !parts.some(isClutter));
  const depth = keepsTop ? 0 : sharedDepth(named.map(({ parts }) => parts));
  const [files, leftOut, taken] = [[] as File[], [] as LeftOut[], new Set<string>()];
  const renamed = named.map(({ entry, parts }) => ({
    ...entry,
    path: parts.slice(depth).join('/'),
  }));
  for (const file of renamed.sort(byPath)) {
    const { path, size } = file;
    const fault =
      faultInPath(path) ??
      file.fault ??
      (size > MAX_SOURCE_BYTES ? LARGE_FILE : undefined) ??
      (taken.has(path.toUpperCase()) ? TWICE : undefined);
    if (fault) leftOut.push({ path, reason: aboutFile(path, fault) });
    else {
      files.push(file);
      taken.add(path.toUpperCase());
    }
  }
  return { files, leftOut };
}

/** For a folder that will be read whole. */
export function withinLimits<File extends Entry>(
  entries: readonly File[],
  { keepsTop = false } = {},
): Folder<File> {
  if (entries.length > MAX_ENTRIES) throw new InputError(TOO_MANY_FILES);
  const folder = folderOf(entries, { keepsTop });
  const total = folder.files.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_FOLDER_BYTES) throw new InputError(TOO_LARGE);
  return folder;
}
