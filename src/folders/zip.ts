// Lists a zip's files, and unpacks each when it is read. fflate's own reader of zips tells neither
// an encrypted file nor a damaged one from a good one, so only its inflater is used.

import { Inflate } from 'fflate';
import { decode, decodeUnicode, type Encoding } from '../console/text/encodings.ts';
import { InputError, type Localized } from '../console/text/locale.ts';
import { crc32 } from '../render/export/crc32.ts';
import { joined } from '../tape/joined.ts';
import {
  aboutFile,
  type Folder,
  type FolderFile,
  MAX_ENTRIES,
  MAX_FOLDER_BYTES,
  TOO_MANY_FILES,
  withinLimits,
} from './folder.ts';

export const MAX_ZIP_BYTES: number = MAX_FOLDER_BYTES;

/** Each record's signature, and its size without the texts that follow it. */
const END = { signature: 0x06054b50, size: 22 };
const LISTED = { signature: 0x02014b50, size: 46 };
const LOCAL = { signature: 0x04034b50, size: 30 };
const ZIP64 = { signature: 0x07064b50, size: 20 };

const LONGEST_COMMENT = 0xffff;
const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED_FLAG = 1;
const UNIX_LINK = 0xa;

/** Deflate expands at most a thousandfold, so a slice cannot overshoot a file's size by much. */
const SLICE = 1024;

const METHODS: Readonly<Record<number, string | undefined>> = {
  1: 'Shrink',
  2: 'Reduce',
  3: 'Reduce',
  4: 'Reduce',
  5: 'Reduce',
  6: 'Implode',
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

const TOO_LARGE = {
  en: 'the zip is larger than the limit of 128 MiB',
  fr: 'le zip dépasse la limite de 128 Mio',
};
const NOT_WHOLE = {
  en: 'this is not a zip, or it is damaged or cut short',
  fr: 'ce n’est pas un zip, ou il est abîmé ou tronqué',
};
const OTHER_FORM = {
  en: 'the zip is in several parts or in the Zip64 format: unpack it, and open its folder',
  fr: 'le zip est en plusieurs parties ou au format Zip64 : décompressez-le, et ouvrez son dossier',
};
const DAMAGED = { en: 'is damaged in the zip', fr: 'est abîmé dans le zip' };
const ENCRYPTED = {
  en: 'is encrypted: unpack the zip with its password, and open its folder',
  fr: 'est chiffré : décompressez le zip avec son mot de passe, et ouvrez son dossier',
};
export const IS_A_LINK: Localized = {
  en: 'is only a link to another place',
  fr: 'n’est qu’un lien vers un autre endroit',
};

function faultOfMethod(method: number): Localized | undefined {
  if (method === STORED || method === DEFLATED) return undefined;
  const name = METHODS[method] ?? method;
  return {
    en: `is packed by the method ${name}, which CO40 lacks: unpack the zip with 7-Zip, and open its folder`,
    fr: `est compressé par la méthode ${name}, que CO40 n’a pas : décompressez le zip avec 7-Zip, et ouvrez son dossier`,
  };
}

/** Gives undefined as soon as the result is longer than `size`, or if the data is not valid. */
function inflated(packed: Uint8Array, size: number): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((chunk) => {
    length += chunk.length;
    chunks.push(chunk);
  });
  try {
    for (let start = 0; start < packed.length; start += SLICE) {
      inflater.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
      if (length > size) return undefined;
    }
  } catch {
    return undefined;
  }
  return joined(chunks);
}

class Zip {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  entries(encoding: Encoding): FolderFile[] {
    const end = this.#findEnd();
    if (this.#word(end + 4) > 0 || this.#has(ZIP64, end - ZIP64.size))
      throw new InputError(OTHER_FORM);
    const count = this.#word(end + 10);
    if (count > MAX_ENTRIES) throw new InputError(TOO_MANY_FILES);
    let at = end - this.#long(end + 12);
    // A self-extracting zip has a program before it, which its offsets may not count.
    const origin = at - this.#long(end + 16);
    const entries: FolderFile[] = [];
    while (entries.length < count) {
      if (!this.#has(LISTED, at)) throw new InputError(NOT_WHOLE);
      entries.push(this.#entryAt(at, origin, encoding));
      at += LISTED.size + this.#word(at + 28) + this.#word(at + 30) + this.#word(at + 32);
    }
    if (at !== end) throw new InputError(NOT_WHOLE);
    return entries.filter(({ path }) => !/[\\/]$/.test(path));
  }

  #entryAt(at: number, origin: number, encoding: Encoding): FolderFile {
    const name = this.#bytes.subarray(at + LISTED.size, at + LISTED.size + this.#word(at + 28));
    // macOS writes UTF-8 without setting the flag that says so.
    const path = decodeUnicode(name) ?? decode(name, encoding);
    const [method, sum, size] = [this.#word(at + 10), this.#long(at + 16), this.#long(at + 24)];
    const isEncrypted = (this.#word(at + 8) & ENCRYPTED_FLAG) !== 0;
    const isLink = this.#long(at + 38) >>> 28 === UNIX_LINK;
    const read = (): Uint8Array => {
      const packed = this.#dataAt(origin + this.#long(at + 42), this.#long(at + 20));
      const bytes = packed && method === DEFLATED ? inflated(packed, size) : packed;
      if (bytes?.length === size && crc32(bytes) === sum) return bytes;
      throw new InputError(aboutFile(path, DAMAGED));
    };
    const fault = isEncrypted ? ENCRYPTED : isLink ? IS_A_LINK : faultOfMethod(method);
    return { path, size, fault, read };
  }

  #dataAt(at: number, length: number): Uint8Array | undefined {
    if (!this.#has(LOCAL, at)) return undefined;
    const start = at + LOCAL.size + this.#word(at + 26) + this.#word(at + 28);
    return this.#bytes.subarray(start, start + length);
  }

  #findEnd(): number {
    const last = this.#bytes.length - END.size;
    for (let at = last; at >= last - LONGEST_COMMENT; at--) if (this.#has(END, at)) return at;
    throw new InputError(NOT_WHOLE);
  }

  #has({ signature, size }: typeof END, at: number): boolean {
    return at >= 0 && at + size <= this.#bytes.length && this.#long(at) === signature;
  }

  #word(at: number): number {
    return this.#view.getUint16(at, true);
  }

  #long(at: number): number {
    return this.#view.getUint32(at, true);
  }
}

/** A name that is not in UTF-8 is in a code page of DOS: 437, unless `stated` is another. */
export function folderInZip(bytes: Uint8Array, stated?: Encoding): Folder {
  if (bytes.length > MAX_ZIP_BYTES) throw new InputError(TOO_LARGE);
  const folder = withinLimits(new Zip(bytes).entries(stated?.startsWith('cp') ? stated : 'cp437'));
  const [first] = folder.leftOut;
  if (first && folder.files.length === 0) throw new InputError(first.reason);
  return folder;
}
