// What a project may hold. Every project is checked before it is compiled, wherever it came from.

import type { ProjectFile } from '../console/storage/project-file.ts';
import { InputError, type Localized, printable } from '../console/text/locale.ts';
import { MAX_SOURCE_BYTES, type Project } from './shared/listing.ts';

export const MAX_FILES = 500;
export const MAX_PROJECT_BYTES = 8 * 2 ** 20;
const MAX_PATH_LENGTH = 255;
const MAX_FOLDERS = 8;

/** Neither empty, nor only dots, nor with a character that DOS gives a meaning to. */
const PATH_PART = /^(?![. ]*$)[^\\:*?\p{Cc}]+$/u;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

const TOO_MANY: Localized = {
  en: 'the project has more than the limit of 500 files',
  fr: 'le projet dépasse la limite de 500 fichiers',
};
const TOO_LARGE: Localized = {
  en: 'the project is larger than the limit of 8 MiB',
  fr: 'le projet dépasse la limite de 8 Mio',
};
const BAD_PATH: Localized = {
  en: 'is not a path inside the project, such as DATA/LEVEL.DAT',
  fr: 'n’est pas un chemin dans le projet, comme DATA/LEVEL.DAT',
};
const LONG_PATH: Localized = {
  en: 'has a path beyond the limit of 255 characters or 8 folders',
  fr: 'a un chemin qui dépasse la limite de 255 caractères ou de 8 dossiers',
};
export const TWICE: Localized = {
  en: 'is there twice, letter case aside',
  fr: 'figure deux fois, à la casse près',
};
export const LARGE_FILE: Localized = {
  en: 'is larger than the limit of 1 MiB',
  fr: 'dépasse la limite de 1 Mio',
};
const NOT_BASE64: Localized = { en: 'is not valid base 64', fr: 'n’est pas en base 64 valide' };

/** A text counts one byte for each character. */
function sizeOf(file: ProjectFile): number {
  if ('text' in file) return file.text.length;
  const padding = file.base64.endsWith('==') ? 2 : Number(file.base64.endsWith('='));
  return (file.base64.length / 4) * 3 - padding;
}

export function faultInPath(path: string): Localized | undefined {
  const parts = path.split('/');
  if (path.length > MAX_PATH_LENGTH || parts.length > MAX_FOLDERS + 1) return LONG_PATH;
  return parts.every((part) => PATH_PART.test(part)) ? undefined : BAD_PATH;
}

function faultIn(file: ProjectFile): Localized | undefined {
  const fault = faultInPath(file.name);
  if (fault) return fault;
  if (sizeOf(file) > MAX_SOURCE_BYTES) return LARGE_FILE;
  if ('text' in file || (file.base64.length % 4 === 0 && BASE64.test(file.base64)))
    return undefined;
  return NOT_BASE64;
}

function refuse(name: string, { en, fr }: Localized): never {
  throw new InputError({ en: `${name}: ${en}`, fr: `${name} : ${fr}` });
}

export function checkSourceSize(name: string, size: number): void {
  if (size <= MAX_SOURCE_BYTES) return;
  refuse(name, { en: `the listing ${LARGE_FILE.en}`, fr: `le programme ${LARGE_FILE.fr}` });
}

export function checkProject({ name, source, files = [] }: Project): void {
  checkSourceSize(name, source.length);
  if (files.length + 1 > MAX_FILES) refuse(name, TOO_MANY);
  const paths = new Set([name.toUpperCase()]);
  for (const file of files) {
    const fault = faultIn(file) ?? (paths.has(file.name.toUpperCase()) ? TWICE : undefined);
    if (fault) {
      const path = printable(file.name.slice(0, MAX_PATH_LENGTH));
      refuse(name, {
        en: `the file "${path}" ${fault.en}`,
        fr: `le fichier « ${path} » ${fault.fr}`,
      });
    }
    paths.add(file.name.toUpperCase());
  }
  const size = files.reduce((sum, file) => sum + sizeOf(file), source.length);
  if (size > MAX_PROJECT_BYTES) refuse(name, TOO_LARGE);
}
