// From a file's bytes to its text. Every reader of users' files comes here, and loads on demand.

import { CP437, CP850, CP866, CP1252 } from 'iconv-tiny';

/** The 8-bit encodings that a user may choose from. */
export const EIGHT_BIT = ['cp437', 'cp850', 'cp866', 'windows-1252'] as const;

export type EightBit = (typeof EIGHT_BIT)[number];
export type Encoding = EightBit | 'utf-8';

const CODECS = { cp437: CP437, cp850: CP850, cp866: CP866, 'windows-1252': CP1252 };

export interface Decoded {
  readonly text: string;
  /** How an 8-bit file was read, if nobody said how to. The user must be told. */
  readonly assumed?: EightBit;
}

/** The encoding that a name such as `850`, `IBM850` or `Windows-1252` stands for. */
export function encodingNamed(name: string): Encoding | undefined {
  if (/^utf-?8$/i.test(name)) return 'utf-8';
  const number = /^(?:cp|ibm|dos|oem|win|windows)?[-_ ]?(\d{3,4})$/i.exec(name)?.[1];
  return EIGHT_BIT.find((encoding) => encoding.replace(/\D+/, '') === number);
}

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === 'utf-8') return new TextDecoder().decode(bytes);
  return CODECS[encoding].create().decode(bytes, { defaultCharUnicode: '?' });
}

/** Decodes UTF-16 with a byte-order mark, or UTF-8. Returns undefined for any other file. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const ACCENTED = '[àâäçéèêëîïôùûüœñáíóúãõ]';

const PLAUSIBLE = new RegExp(
  [
    `(?<=[a-z])${ACCENTED}|${ACCENTED}(?=[a-z])|(?<= )à(?= )|(?<=\\p{L})[öß](?=\\p{L})`,
    '(?<=[A-Z])[ÉÈ](?![ÉÈ])|[ÉÈÇÊ](?=[A-Za-z])',
    '(?<=[A-Za-z])’(?=\\p{L})|\u00a0(?=[:;!?])',
    // Quotes count only in pairs, since DOS reads “ and ” as letters.
    '[“«](?=[^“«\\n]{0,80}[”»])|(?<=[“«][^“«\\n]{0,80})[”»]',
    // Frames and blocks, which do not stand inside words.
    '(?<![A-Za-z\u00a0])[─-▓■](?![A-Za-z\u00a0])',
  ].join('|'),
  'gu',
);

const JUDGED_LENGTH = 200_000;

/** Each character counts once, so that a stray one repeated down a table does not decide. */
function plausibility(text: string): number {
  const start = Math.max(0, text.search(/\P{ASCII}/u) - 1);
  return new Set(text.slice(start, start + JUDGED_LENGTH).match(PLAUSIBLE)).size;
}

/** Chooses between DOS and Windows by which gives more French words and box-drawing characters. */
function defaultFor(bytes: Uint8Array): EightBit {
  const score = (encoding: EightBit): number => plausibility(decode(bytes, encoding));
  return score('windows-1252') > score('cp437') ? 'windows-1252' : 'cp437';
}

/** A byte-order mark overrides the encoding that the user chose. */
const hasByteOrderMark = ([first, second, third]: Uint8Array): boolean =>
  first + second === 0xff + 0xfe || (first === 0xef && second === 0xbb && third === 0xbf);

/** Decodes in the stated encoding, or else as Unicode, or else in the likelier 8-bit encoding. */
export function decodeFile(bytes: Uint8Array, stated?: Encoding): Decoded {
  const text = stated && !hasByteOrderMark(bytes) ? decode(bytes, stated) : decodeUnicode(bytes);
  if (text !== undefined) return { text };
  const assumed = defaultFor(bytes);
  return { text: decode(bytes, assumed), assumed };
}

/** For our own formats, which are in UTF-8 unless an editor saved them again as "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  return decodeUnicode(bytes) ?? decode(bytes, 'windows-1252');
}
