// Reads what was dropped or picked into a folder.

import { InputError } from '../../console/text/locale.ts';
import {
  aboutFile,
  type Folder,
  type FolderFile,
  isClutter,
  MAX_ENTRIES,
  TOO_MANY_FILES,
  UNREADABLE,
  withinLimits,
} from '../../folders/folder.ts';
import type { Item } from '../page/files.ts';

/** How many files are read at once. */
const BATCH = 50;

interface Found {
  readonly path: string;
  /** A file that the browser would not give has none. */
  readonly file?: File;
}

const isFolder = (item: Item): item is FileSystemDirectoryEntry =>
  !(item instanceof File) && item.isDirectory;

/** A reader gives a folder's entries some at a time, and then none. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  while (entries.length <= MAX_ENTRIES) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) break;
    entries.push(...some);
  }
  return entries.filter(({ name }) => !isClutter(name));
}

export async function fileOf(item: Item): Promise<File | undefined> {
  if (item instanceof File) return item;
  return new Promise((resolve) =>
    (item as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
  );
}

const pathOf = (item: Item): string =>
  item instanceof File ? item.webkitRelativePath || item.name : item.fullPath;

/** The name of the one folder that holds them all, if there is one. */
export function folderNameOf(items: readonly Item[]): string | undefined {
  const [first] = items;
  if (isFolder(first)) return items.length === 1 ? first.name : undefined;
  return (first instanceof File && first.webkitRelativePath.split('/')[0]) || undefined;
}

async function filesIn(items: readonly Item[]): Promise<Found[]> {
  const all = items.filter((item) => !pathOf(item).split('/').some(isClutter));
  const unread: Found[] = [];
  for (const item of all) {
    if (all.length > MAX_ENTRIES) throw new InputError(TOO_MANY_FILES);
    if (!isFolder(item)) continue;
    const entries = await entriesOf(item).catch(() => undefined);
    if (entries) all.push(...entries);
    else unread.push({ path: item.fullPath });
  }
  const files = all
    .filter((item) => !isFolder(item))
    .map(async (item) => ({ path: pathOf(item), file: await fileOf(item) }));
  return [...(await Promise.all(files)), ...unread];
}

/** A compiler cannot wait for a file, so all are read now, once they are known to be within the limits. */
export async function readFolder(items: readonly Item[]): Promise<Folder> {
  const entries = (await filesIn(items)).map(({ path, file }) => ({
    path,
    file,
    size: file?.size ?? 0,
    fault: file ? undefined : UNREADABLE,
  }));
  const folder = withinLimits(entries);
  const [files, leftOut] = [[] as FolderFile[], [...folder.leftOut]];
  for (let start = 0; start < folder.files.length; start += BATCH) {
    const batch = folder.files.slice(start, start + BATCH);
    const buffers = await Promise.all(
      batch.map(async ({ file }) => file?.arrayBuffer().catch(() => undefined)),
    );
    for (const [index, { path, size }] of batch.entries()) {
      const buffer = buffers[index];
      if (buffer) files.push({ path, size, read: () => new Uint8Array(buffer) });
      else leftOut.push({ path, reason: aboutFile(path, UNREADABLE) });
    }
  }
  return { files, leftOut };
}
