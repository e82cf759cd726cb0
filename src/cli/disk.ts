// The --disk option, which gives a program a copy of a folder's files.

import { Option } from 'commander';
import type { ProjectFile } from '../console/storage/project-file.ts';
import type { Encoding } from '../console/text/encodings.ts';
import { dataFile } from '../folders/contents.ts';
import { withFiles } from '../folders/project.ts';
import { MAX_FILES, MAX_PROJECT_BYTES } from '../languages/project-limits.ts';
import type { Project } from '../languages/shared/listing.ts';
import type { DialectOption } from './dialect.ts';
import { about, badInput, loadFolder, loadListing, warnOfLeftOut } from './files.ts';

export interface DiskOption {
  readonly disk?: string;
}

export function diskOption(): Option {
  return new Option('--disk <folder-or-zip>', 'give the listing a copy of these files');
}

export async function loadDisk(path: string, encoding?: Encoding): Promise<ProjectFile[]> {
  const { files, leftOut } = await loadFolder(path, encoding);
  warnOfLeftOut(path, leftOut);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length >= MAX_FILES || size > MAX_PROJECT_BYTES)
    throw badInput(`${path}: this is more than a program's limit of 500 files and 8 MiB`);
  return about(path, () => files.map((file) => dataFile(file.path, file.read())));
}

/** A listing with the sources beside it and the files of `disk`, which may hold more sources. */
export async function loadProject(
  path: string,
  { disk, encoding, dialect }: DiskOption & DialectOption & { readonly encoding?: Encoding },
): Promise<Project> {
  const listing = await loadListing(path, encoding, dialect);
  return disk === undefined ? listing : withFiles(listing, await loadDisk(disk, encoding));
}
