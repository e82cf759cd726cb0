// What the address in `src` holds: a listing, a tape, or a link that carries either.

import { decodeText } from '../../console/text/encodings.ts';
import { InputError, type Localized, printable } from '../../console/text/locale.ts';
import type { Project } from '../../languages/shared/listing.ts';
import { readListing } from '../../languages/source.ts';
import { readTape } from '../../tape/read.ts';
import type { Tape } from '../../tape/tape.ts';
import { decode, routeOf } from '../routes.ts';

export interface Download {
  readonly listing?: Project;
  readonly tape?: Tape;
  readonly warning?: Localized;
  /** The tape only gives the program and its settings, for a new game. */
  readonly isToPlay?: boolean;
  /** Where a link says to start, in milliseconds. */
  readonly at?: number;
}

const NO_ANSWER = {
  en: 'no answer, or its site does not let other sites read it',
  fr: 'pas de réponse, ou son site ne laisse pas les autres le lire',
};
const NO_PROGRAM = {
  en: 'this link holds no program; make one with the Share button',
  fr: 'ce lien ne contient pas de programme ; faites-en un avec le bouton Partager',
};

export const startsAsTape = (text: string): boolean => /^\s*\{\s*"co40"/.test(text);

function about(name: string, { en, fr }: Localized): InputError {
  return new InputError({ en: `${printable(name)}: ${en}`, fr: `${printable(name)} : ${fr}` });
}

async function unpack(link: URL): Promise<Download> {
  const { view, name, at } = routeOf(link.hash);
  if (!['tape', 'run', 'code'].includes(view)) throw about(link.hash, NO_PROGRAM);
  const { unpackTape } = await import('../../tape/link.ts');
  return { tape: unpackTape(name), isToPlay: view !== 'tape', at };
}

async function bytesAt(address: URL, name: string): Promise<Uint8Array> {
  const noAnswer = (): Promise<never> => Promise.reject(about(name, NO_ANSWER));
  const response = await fetch(address).catch(noAnswer);
  const { ok, status } = response;
  if (!ok) throw about(name, { en: `error ${status}`, fr: `erreur ${status}` });
  return new Uint8Array(await response.arrayBuffer().catch(noAnswer));
}

export async function download(src: string): Promise<Download> {
  const address = new URL(src, document.baseURI);
  if (address.hash.startsWith('#/')) return unpack(address);
  const name = decode(address.pathname.split('/').at(-1) || src);
  const bytes = await bytesAt(address, name);
  if (!/\.tape$/i.test(name) && !startsAsTape(decodeText(bytes.subarray(0, 64))))
    return { listing: readListing(name, bytes) };
  try {
    return readTape(bytes);
  } catch (error) {
    throw error instanceof InputError ? about(name, error.words) : error;
  }
}
