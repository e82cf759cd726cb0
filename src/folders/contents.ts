// From a folder's file to a project's.

import type { ProjectFile } from '../console/storage/project-file.ts';
import { toBase64 } from '../console/text/bytes.ts';
import { decodeFile, decodeUnicode, type Encoding } from '../console/text/encodings.ts';
import { plainText } from '../languages/reading/plain-text.ts';
import { languageByExtension } from '../languages/registry.ts';
import type { FolderFile } from './folder.ts';

const TEXT_NAME = /\.(?:txt|csv|ini|cfg)$/i;
const CONTROL = /[^\P{Cc}\t\r\n]/u;
/** With no other line ends than DOS's, it reaches the disk unchanged as a text. */
const NOT_DOS_TEXT = /\r(?!\n)|(?<!\r)\n|[^\t\r\n -~]/;

export function sourceText(file: FolderFile, encoding?: Encoding): string {
  return plainText(decodeFile(file.read(), encoding).text);
}

/**
 * A file reaches the disk byte for byte, but for a text that was saved in Unicode with letters
 * beyond ASCII: the program reads that in its own code page.
 */
export function dataFile(name: string, bytes: Uint8Array): ProjectFile {
  const text = decodeUnicode(bytes) ?? '\0';
  const isAscii = text.length === bytes.length;
  const isText = isAscii
    ? !NOT_DOS_TEXT.test(text)
    : (TEXT_NAME.test(name) || languageByExtension(name)) && !CONTROL.test(text);
  return isText ? { name, text: text.replace(/\r\n?/g, '\n') } : { name, base64: toBase64(bytes) };
}
