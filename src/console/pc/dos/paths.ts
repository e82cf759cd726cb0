// DOS's paths, as text. Every drive letter stands for the one disk.

import { upperCase } from '../ascii.ts';

export const ROOT = 'C:\\';

const LONGEST_PATH = 255;

/** With its closing `\`, or empty at the root. */
export const folderOf = (name: string): string =>
  name.slice(0, name.slice(0, -1).lastIndexOf('\\') + 1);

/** The last part of a file's name or of a folder's. */
export const leafOf = (name: string): string =>
  name.slice(folderOf(name).length).replace(/\\$/, '');

export const isAbsolute = (path: string): boolean => /^\s*(?:[a-z]:)?[\\/]/i.test(path);

/** The folders and the name that a path leads to from `current`. Nothing is above the root. */
export function partsOf(path: string, current: string): string[] {
  const parts = isAbsolute(path) ? [] : current.split('\\').slice(0, -1);
  for (const part of upperCase(path.trim().replace(/^[a-z]:/i, '')).split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part.replace(/\.$/, ''));
  }
  return parts;
}

export function areValid(parts: readonly string[]): boolean {
  const isName = (part: string): boolean => /^(?![. ]*$)[^:*?\n]+$/.test(part);
  return parts.every(isName) && parts.join('\\').length <= LONGEST_PATH;
}

/** A file's name on a disk without folders, or undefined if the path has some. */
export function flatName(path: string): string | undefined {
  const name = upperCase(path.trim().replace(/^(?:[a-z]:)?(?:\.?[\\/])?|\.$/gi, ''));
  return /^[^\\/:*?\n]+$/.test(name) ? name : undefined;
}

export function split(path: string): [folder: string, name: string, extension: string] {
  const start = Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':')) + 1;
  const dot = `${path}.`.indexOf('.', start);
  return [path.slice(0, start), path.slice(start, dot), path.slice(dot)];
}

/** DOS cuts a name to eight letters, and its extension to three. */
export function shortName(leaf: string): string {
  const [, name, extension] = split(leaf);
  return name.slice(0, 8) + extension.slice(0, 4);
}

/** In DOS a `*` stands for the rest of the name, or of the extension. */
function fits(part: string, pattern: string): boolean {
  const [start, rest] = pattern.split('*');
  if (rest === undefined && part.length > start.length) return false;
  return [...start].every((letter, index) => letter === '?' || letter === part[index]);
}

export function matches(leaf: string, pattern: string): boolean {
  const [[, name, extension], [, wantedName, wantedExtension]] = [split(leaf), split(pattern)];
  return fits(name, wantedName) && fits(extension.slice(1), wantedExtension.slice(1));
}
