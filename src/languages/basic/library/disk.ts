// The disk's folders and their files.

import { FOLDER, HIDDEN, SYSTEM } from '../../../console/pc/dos/details.ts';
import { folderOf, leafOf, matches, split } from '../../../console/pc/dos/paths.ts';
import type { Basic } from '../runtime/basic.ts';
import { diskName, onDisk } from '../runtime/files.ts';
import { fail, quote } from '../values/errors.ts';
import { type Builtin, statement } from './builtin.ts';

const COLUMN = 18;
const DISK_COST = { cost: 50_000 };

/** The names that a pattern matches, but for those that have one of the `unwanted` attributes. */
export function matching({ pc }: Basic, path: string, unwanted = HIDDEN | SYSTEM): string[] {
  const { directory, details } = pc.disk;
  const [start, name, extension] = split(path.trim().toUpperCase());
  const folder = onDisk(path, () => pc.dos.files.finder.folder(start));
  return directory
    .places()
    .filter((each) => folderOf(each) === folder && matches(leafOf(each), name + extension || '*.*'))
    .filter((each) => directory.has(each) && !(details.of(each).attributes & unwanted));
}

const some = (names: string[], path: string): string[] =>
  names.length > 0 ? names : fail('fileNotFound', quote(path));

export function listFiles(basic: Basic, path = ''): void {
  const { screen, pc } = basic;
  screen.write(`${pc.dos.files.currentPath}\r`);
  for (const each of some(matching(basic, path), path)) {
    const [, name, extension] = split(leafOf(each));
    const mark = each.endsWith('\\') ? '<DIR>' : '';
    if (screen.column + COLUMN > screen.width) screen.newLine();
    screen.write(`${name.padEnd(8)}${extension.padEnd(4)}${mark}`.padEnd(COLUMN));
  }
  screen.write(`\r ${pc.disk.free} Bytes free\r\r`);
}

function checkClosed({ files }: Basic, name: string | undefined): void {
  if (name && files.all.some(({ content }) => content.name === name))
    fail('fileAlreadyOpen', quote(name));
}

function kill(basic: Basic, path: string): void {
  if (path.trim() === '') fail('badFileName');
  for (const name of some(matching(basic, path, HIDDEN | SYSTEM | FOLDER), path)) {
    checkClosed(basic, name);
    onDisk(name, () => basic.pc.dos.files.erase(`\\${name}`));
  }
}

function rename(basic: Basic, oldPath: string, newPath: string): void {
  const { files } = basic.pc.dos;
  const [from, to] = [diskName(oldPath), diskName(newPath)];
  checkClosed(basic, basic.files.existing(from).name);
  if (files.disk.hasFile(onDisk(to, () => files.finder.target(to)))) fail('fileExists', quote(to));
  onDisk(to, () => files.rename(from, to));
}

const onFolder =
  (action: 'changeFolder' | 'makeFolder' | 'removeFolder') =>
  ({ pc }: Basic, path: string): void =>
    onDisk(path, () => pc.dos.files[action](path));

export const DISK: readonly Builtin[] = [
  statement('FILES string?', listFiles, DISK_COST),
  statement('KILL string', kill, DISK_COST),
  statement('NAME string AS string', rename, DISK_COST),
  statement('CHDIR string', onFolder('changeFolder')),
  statement('MKDIR string', onFolder('makeFolder'), DISK_COST),
  statement('RMDIR string', onFolder('removeFolder'), DISK_COST),
];
