// From a file's text to lines that can be read one by one. Each keeps its number.

import { InputError } from '../../../console/text/locale.ts';
import { MAX_FILE_BYTES } from '../label.ts';
import { NOT_TEXT, TOO_LARGE } from './faults.ts';

const BLOCK_COMMENT = /^[ \t]*\/\*[^]*?\*\//gm;
/** A list of nine cells, to each of which a formatter has given a line. */
const SPREAD_ROW = /\[(?:[ \t]*\n[ \t]*[^\s[\]]{1,5}){9}\s*\]/g;

const lineEndsOf = (text: string): string => text.replace(/[^\n]+/g, '');

function withoutBlockComments(text: string): string {
  // Past the last `*/`, each search for one would run to the end of the file.
  const end = text.lastIndexOf('*/') + 2;
  return text.slice(0, end).replace(BLOCK_COMMENT, lineEndsOf) + text.slice(end);
}

export function checkSize(bytes: Uint8Array): void {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
}

export function linesOf(decoded: string): string[] {
  if (decoded.includes('\0')) throw new InputError(NOT_TEXT);
  // DOS ends a file with Ctrl+Z, and web pages leave characters that have no width.
  const text = decoded
    .replaceAll('\x1a', '')
    .replace(/\p{Cf}/gu, '')
    .replace(/\r{1,2}\n|[\r\f\u2028]/g, '\n');
  return withoutBlockComments(text)
    .replace(SPREAD_ROW, (row) => row.replace(/\s+/g, '') + lineEndsOf(row))
    .split('\n');
}
