// The disk that a project's program starts with.

import { upperCase } from '../../console/pc/ascii.ts';
import { areValid } from '../../console/pc/dos/paths.ts';
import type { InitialFile, InitialFiles } from '../../console/pc/initial-files.ts';
import type { ProjectFile } from '../../console/storage/project-file.ts';
import { codePageOf } from './code-pages.ts';
import type { Project } from './listing.ts';

/** A text is in the project's code page, with DOS's line ends. */
export function initialFileOf(project: Project, file: ProjectFile): InitialFile {
  const path = file.name;
  if ('base64' in file && file.size !== undefined)
    return { path, size: () => Number(file.size), read: () => undefined };
  const { toBytes } = codePageOf(project);
  let bytes: string | undefined;
  const read = (): string =>
    (bytes ??= 'text' in file ? toBytes(file.text).replace(/\r?\n/g, '\r\n') : atob(file.base64));
  return { path, size: () => read().length, read };
}

/** It lacks a file whose name the code page cannot spell. */
export function initialFilesOf(project: Project): InitialFiles {
  const { toBytes } = codePageOf(project);
  return new Map(
    (project.files ?? []).flatMap((file) => {
      const parts = upperCase(toBytes(file.name)).split('/');
      const name = parts.map((part) => part.replace(/\.$/, '')).join('\\');
      return areValid(parts) ? [[name, initialFileOf(project, file)]] : [];
    }),
  );
}
