// Reads the user's folders. Nothing here writes to them, or follows a link that leads out of one.

import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../console/text/locale.ts';
import {
  aboutFile,
  type Folder,
  type FolderFile,
  folderOf,
  isClutter,
  MAX_ENTRIES,
  TOO_MANY_FILES,
  UNREADABLE,
  withinLimits,
} from '../folders/folder.ts';
import { IS_A_LINK } from '../folders/zip.ts';

/** A listing may lie in a home folder, which is too large to search whole. */
const MAX_SEARCHED_FOLDERS = 500;

function fileAt(root: string, path: string): FolderFile {
  const place = join(root, path);
  const read = (): Uint8Array => {
    try {
      return readFileSync(place);
    } catch {
      throw new InputError(aboutFile(path, UNREADABLE));
    }
  };
  try {
    const stats = statSync(place);
    const isInside = realpathSync(place).startsWith(join(root, sep));
    const fault = stats.isFile() && isInside ? undefined : IS_A_LINK;
    return { path, size: stats.size, fault, read };
  } catch {
    return { path, size: 0, fault: UNREADABLE, read };
  }
}

/** The nearest first. It stops once it has met more entries than a folder may have. */
function walk(start: string, mostFolders: number): { files: FolderFile[]; isWhole: boolean } {
  const root = realpathSync(start);
  const [folders, files] = [[''], [] as FolderFile[]];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (isClutter(entry.name)) continue;
        if (!entry.isDirectory()) files.push(fileAt(root, folder + entry.name));
        else if (folders.length < mostFolders) folders.push(`${folder}${entry.name}/`);
        if (folders.length - 1 + files.length > MAX_ENTRIES) return { files, isWhole: false };
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw error;
      files.push({ ...fileAt(root, folder), fault: UNREADABLE });
    }
  }
  return { files, isWhole: true };
}

/** A folder that the user named. Its paths stay as they are, so that messages lead to its files. */
export function folderAt(path: string): Folder {
  const { files, isWhole } = walk(path, Infinity);
  if (!isWhole) throw new InputError(TOO_MANY_FILES);
  return withinLimits(files, { keepsTop: true });
}

/** The folder that a listing lies in, as far as it can be searched quickly. */
export function folderAround(path: string): Folder {
  return folderOf(walk(path, MAX_SEARCHED_FOLDERS).files, { keepsTop: true });
}
