// The disk's directory.

import type { Basic } from '../runtime/basic.ts';
import { diskName } from '../runtime/files.ts';
import { fail, quote } from '../values/errors.ts';
import { type Builtin, ignore, statement } from './builtin.ts';

const COLUMN = 18;
const DISK_COST = { cost: 50_000 };

function partsOf(name: string): [string, string] {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot + 1)];
}

/** As in DOS, `*` stands for the rest of the name or of the extension. */
function fits(part: string, pattern: string): boolean {
  const [start] = pattern.split('*');
  const agrees = [...start].every((letter, at) => letter === '?' || letter === part[at]);
  return agrees && (start !== pattern || part.length <= pattern.length);
}

function matching({ pc }: Basic, path: string): string[] {
  const pattern = partsOf(
    path
      .replace(/^.*[\\:]/, '')
      .trim()
      .toUpperCase() || '*.*',
  );
  const isMatch = (name: string): boolean =>
    name !== '' && partsOf(name).every((part, index) => fits(part, pattern[index]));
  const names = pc.disk.directory().filter(isMatch);
  return names.length > 0 ? names : fail('fileNotFound', quote(path));
}

export function listFiles(basic: Basic, path = ''): void {
  const { screen, pc } = basic;
  screen.write('C:\\\r');
  for (const [name, extension] of matching(basic, path).map(partsOf)) {
    if (screen.column + COLUMN > screen.width) screen.newLine();
    screen.write(`${name.padEnd(8)}${extension && '.'}${extension}`.padEnd(COLUMN));
  }
  screen.write(`\r ${pc.disk.free} Bytes free\r\r`);
}

function checkClosed({ files }: Basic, name: string): void {
  if (files.all.some(({ content }) => content.name === name)) fail('fileAlreadyOpen', quote(name));
}

function kill(basic: Basic, path: string): void {
  if (path.trim() === '') fail('badFileName');
  for (const name of matching(basic, path)) {
    checkClosed(basic, name);
    basic.pc.disk.put(name, undefined);
  }
}

function rename(basic: Basic, oldPath: string, newPath: string): void {
  const { disk } = basic.pc;
  const [from, to] = [diskName(oldPath), diskName(newPath)];
  const content = basic.files.existing(from);
  checkClosed(basic, from);
  if (disk.find(to)) fail('fileExists', quote(to));
  if (!disk.put(to, content)) fail('tooManyFiles');
  disk.put(from, undefined);
}

export const DISK: readonly Builtin[] = [
  statement('FILES string?', listFiles, DISK_COST),
  statement('KILL string', kill, DISK_COST),
  statement('NAME string AS string', rename, DISK_COST),
  // The disk's one folder stands for all.
  statement('CHDIR string', ignore),
  statement('MKDIR string', ignore),
  statement('RMDIR string', ignore),
];
