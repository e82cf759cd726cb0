// A project line is one number that names a line of any file of a project. In the entry it is the
// line's own number, so a listing alone never sees the difference. Pascal's tokens, emitted code,
// run-time errors and `console.listing.line` all hold project lines.

import type { Place, Project } from './listing.ts';

/** More lines than a file can have. With 500 files, a project line is still a small integer. */
const LINES_PER_FILE = 2 ** 21;

/** `file` is one of the project's `files`; any other name, or none, stands for the entry. */
export function projectLine(
  { files = [] }: Project,
  { file, line }: Omit<Place, 'column'>,
): number {
  return (files.findIndex(({ name }) => name === file) + 1) * LINES_PER_FILE + line;
}

/** The line's number within its own file. */
export function lineInFile(line: number): number {
  return line % LINES_PER_FILE;
}

export const isInEntry = (line: number): boolean => line < LINES_PER_FILE;

/** The file and the line that a project line names. The entry has no `file`. */
export function fileAndLine({ files }: Project, line: number): Omit<Place, 'column'> {
  const file = files?.[Math.floor(line / LINES_PER_FILE) - 1]?.name;
  return { ...(file === undefined ? {} : { file }), line: lineInFile(line) };
}

/** For a message: `12`, or `12 (TOOLS.PAS)`. */
export function lineName(project: Project, line: number): string {
  const { file } = fileAndLine(project, line);
  return file === undefined ? String(line) : `${lineInFile(line)} (${file})`;
}
