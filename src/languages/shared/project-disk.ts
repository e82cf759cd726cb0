// The disk that a project's program starts with.

import { fileNameIn } from '../../console/pc/disk.ts';
import type { InitialFiles } from '../../console/pc/initial-files.ts';
import { codePageOf } from './code-pages.ts';
import type { Project } from './listing.ts';

/** The disk has one folder, so it lacks the files of subfolders. Text gets DOS's line ends. */
export function initialFilesOf(project: Project): InitialFiles {
  const { toBytes } = codePageOf(project);
  return new Map(
    (project.files ?? []).flatMap((file) => {
      const name = fileNameIn(toBytes(file.name));
      const read = (): string =>
        'text' in file ? toBytes(file.text).replace(/\r?\n/g, '\r\n') : atob(file.base64);
      return name === undefined ? [] : [[name, read]];
    }),
  );
}
