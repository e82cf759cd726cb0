// A line of a listing among its neighbours, as plain text.

import { type Project, textOf } from '../languages/shared/listing.ts';
import { fileAndLine } from '../languages/shared/project-line.ts';

const LINES_AROUND = 2;
const LONGEST_LINE = 120;

export function excerpt(listing: Project, projectLine: number): string {
  const { file, line } = fileAndLine(listing, projectLine);
  const source = textOf(listing, file);
  const first = Math.max(1, line - LINES_AROUND);
  const lines = source.split('\n').slice(first - 1, line + LINES_AROUND);
  const numbered = lines.map((text, index) => {
    const number = `${first + index === line ? '>' : ' '}${String(first + index).padStart(5)}`;
    return `${number} | ${text.replaceAll('\t', ' ').slice(0, LONGEST_LINE)}`.trimEnd();
  });
  return numbered.join('\n');
}
