// The text of a program that GW-BASIC saved tokenised, or protected.

import { byteString } from '../../../console/text/bytes.ts';
import { InputError } from '../../../console/text/locale.ts';
import { fromMbf } from '../values/mbf.ts';
import { numberText } from '../values/numerals.ts';
import { DOUBLE, SINGLE, type Type } from '../values/types.ts';
import { TOKENS } from './tokens.ts';

const [QUICKBASIC, BSAVE, PROTECTED, TOKENISED] = [0xfc, 0xfd, 0xfe, 0xff];

/** The two keys of SAVE's P option, as Paul Kocher published them in 1994. */
const KEY_13 = [0xa9, 0x84, 0x8d, 0xcd, 0x75, 0x83, 0x43, 0x63, 0x24, 0x83, 0x19, 0xf7, 0x9a];
const KEY_11 = [0x1e, 0x1d, 0xc4, 0x77, 0x26, 0x97, 0xe0, 0x74, 0x59, 0x88, 0x7c];

const REFUSALS = {
  quickBasic: {
    en: 'this file is in QuickBASIC’s binary format; in QuickBASIC, choose Save As, then Text',
    fr: 'ce fichier est au format binaire de QuickBASIC ; dans QuickBASIC, choisissez Enregistrer sous, puis Texte',
  },
  image: {
    en: 'this file is a copy of memory made by BSAVE, not a program; open it with the program that loads it',
    fr: 'ce fichier est une copie de mémoire faite par BSAVE, pas un programme ; ouvrez-le avec le programme qui le charge',
  },
  damaged: {
    en: 'this tokenised BASIC file is damaged, or is not GW-BASIC’s',
    fr: 'ce fichier BASIC binaire est abîmé, ou ne vient pas de GW-BASIC',
  },
};

function unprotect(bytes: Uint8Array): Uint8Array {
  return bytes.map((byte, at) => {
    const [i, j] = [at % KEY_11.length, at % KEY_13.length];
    return ((byte - (KEY_11.length - i)) ^ KEY_11[i] ^ KEY_13[j]) + (KEY_13.length - j);
  });
}

/** Spelt so that it reads back with the same type. */
function realText(bytes: string, type: Type): string {
  const text = numberText(fromMbf(bytes), type, 'gwbasic').trimStart();
  if (type === DOUBLE) return text.includes('D') ? text : `${text}#`;
  return /[.E]/.test(text) ? text : `${text}!`;
}

const wordAt = (bytes: string, at: number): number =>
  bytes.charCodeAt(at) | (bytes.charCodeAt(at + 1) << 8);

/** A number's text, and how many bytes it takes. */
function numberAt(bytes: string, at: number): [string, number] | undefined {
  const byte = bytes.charCodeAt(at);
  const word = wordAt(bytes, at + 1);
  if (byte === 0x0b) return [`&O${word.toString(8)}`, 3];
  if (byte === 0x0c) return [`&H${word.toString(16).toUpperCase()}`, 3];
  if (byte === 0x0d || byte === 0x0e) return [String(word), 3];
  if (byte === 0x0f) return [String(word & 0xff), 2];
  if (byte >= 0x11 && byte <= 0x1b) return [String(byte - 0x11), 1];
  if (byte === 0x1c) return [String((word << 16) >> 16), 3];
  if (byte === 0x1d) return [realText(bytes.slice(at + 1, at + 5), SINGLE), 5];
  return byte === 0x1f ? [realText(bytes.slice(at + 1, at + 9), DOUBLE), 9] : undefined;
}

const LITERALS = { string: /"[^"\0]*"?/y, remark: /[^\0]*/y, data: /(?:"[^"\0]*"?|[^":\0])*/y };

/** What is stored for `'`, ELSE and WHILE holds a token that LIST does not show. */
const COMPOUNDS = [
  [':\x8f\xd9', "'"],
  [':\xa1', 'ELSE'],
  ['\xb1\xe9', 'WHILE'],
];

function tokenAt(bytes: string, at: number): [string, number] | undefined {
  const compound = COMPOUNDS.find(([stored]) => bytes.startsWith(stored, at));
  if (compound) return [compound[1], compound[0].length];
  const byte = bytes.charCodeAt(at);
  const word = TOKENS.get(byte < 0xfd ? byte : (byte << 8) | bytes.charCodeAt(at + 1));
  return word === undefined ? undefined : [word, byte < 0xfd ? 1 : 2];
}

/** One line's text, and where the next begins. */
function lineAt(bytes: string, start: number): [string, number] {
  let [text, at, wasWord] = ['', start, false];
  function copy(pattern: RegExp): void {
    pattern.lastIndex = at;
    const literal = pattern.exec(bytes)?.[0] ?? '';
    text += literal;
    at += literal.length;
  }
  let last = '';
  while (at < bytes.length && bytes[at] !== '\0') {
    const token = tokenAt(bytes, at);
    const [piece, length] = token ?? numberAt(bytes, at) ?? [bytes[at], 1];
    // Nothing parts a token from its neighbour but its being a token.
    if ((token || wasWord) && /[\w.]/.test(last) && /^[\w.]/.test(piece)) text += ' ';
    wasWord = token !== undefined && piece !== 'FN' && piece !== 'USR';
    last = piece.slice(-1);
    if (piece === '"') copy(LITERALS.string);
    else [text, at] = [text + piece, at + length];
    if (piece === 'REM' && /\w/.test(bytes[at] ?? '')) text += ' ';
    if (piece === 'DATA' && /[\w.]/.test(bytes[at] ?? '')) text += ' ';
    if (piece === 'REM' || piece === "'") copy(LITERALS.remark);
    else if (piece === 'DATA') copy(LITERALS.data);
  }
  return [text.replace(/[\n\r]/g, ' ').replaceAll('\x1a', ' '), at + 1];
}

function listingOf(bytes: string): string {
  let listing = '';
  // Each line starts with the address of the next, then its number.
  for (let at = 0; at + 4 < bytes.length && wordAt(bytes, at) !== 0;) {
    const [text, next] = lineAt(bytes, at + 4);
    if (next > bytes.length && listing === '') break;
    listing += `${wordAt(bytes, at + 2)} ${text}\r\n`;
    at = next;
  }
  if (listing === '' && wordAt(bytes, 0) !== 0) throw new InputError(REFUSALS.damaged);
  return listing;
}

/** UTF-16 starts with the same bytes, but has a zero in each of its first characters. */
function isUtf16(bytes: Uint8Array): boolean {
  const high = bytes[0] === TOKENISED ? 3 : 2;
  return (
    bytes[0] + bytes[1] === TOKENISED + PROTECTED && bytes[high] === 0 && bytes[high + 2] === 0
  );
}

/** Gives the file that `SAVE "NAME",A` would have made, or undefined if the file is text already. */
export function unpack(file: Uint8Array): Uint8Array | undefined {
  const [mark] = file;
  if (mark === QUICKBASIC && file[1] <= 1) throw new InputError(REFUSALS.quickBasic);
  if (mark === BSAVE) throw new InputError(REFUSALS.image);
  if ((mark !== TOKENISED && mark !== PROTECTED) || isUtf16(file)) return undefined;
  const body = file.subarray(1);
  const listing = listingOf(byteString(mark === PROTECTED ? unprotect(body) : body));
  return Uint8Array.from(listing, (character) => character.charCodeAt(0));
}
