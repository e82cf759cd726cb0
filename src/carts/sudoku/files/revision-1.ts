// How revision 1 read a file. A tape holds the file's bytes, so its replay needs the same reading.
// No new game comes here.

import { byteString } from '../../../console/text/bytes.ts';
import { decode, decodeUnicode } from '../../../console/text/encodings.ts';
import type { Program } from '../../../console/program.ts';
import { gridsInLines } from './read.ts';
import type { FoundGrid } from './stack.ts';
import { checkSize, linesOf } from './text.ts';

function eightBitText(bytes: Uint8Array): string {
  const latin1 = byteString(bytes);
  return /\xc4{3}|\xcd{3}/.test(latin1) ? decode(bytes, 'cp437') : latin1;
}

export function* readGridsOfRevision1(bytes: Uint8Array): Program<FoundGrid[]> {
  checkSize(bytes);
  return yield* gridsInLines(linesOf(decodeUnicode(bytes) ?? eightBitText(bytes)));
}
