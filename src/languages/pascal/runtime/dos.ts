// The Dos unit's view of the disk, which has one folder, and of an empty environment.

import { DOS_VERSION } from '../../../console/pc/bios.ts';
import { type Disk, fileNameIn, MAX_DISK_BYTES } from '../../../console/pc/disk.ts';
import { quote, unsupportedMessage } from '../faults.ts';
import { ERRORS, UnsupportedCall } from './errors.ts';
import { DOS_ERROR } from './layout.ts';
import type { Memory } from './memory.ts';
import { upperCase } from '../../../console/pc/ascii.ts';

export const ROOT = 'C:\\';

const NO_MORE_FILES = 18;
const ARCHIVE = 0x20;

/** Files have no dates, so all show noon on 1 January 1993. */
const FILE_TIME = 0x1a216000;

/** The parts of a SearchRec. As in DOS, its first bytes hold the search itself. */
const SEARCH = { pattern: 0, next: 16, attribute: 21, time: 22, size: 26, name: 30 };

function split(path: string): [folder: string, name: string, extension: string] {
  const start = Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':')) + 1;
  const dot = `${path}.`.indexOf('.', start);
  return [path.slice(0, start), path.slice(start, dot), path.slice(dot)];
}

/** In DOS a `*` stands for the rest of the name, or of the extension. */
function fits(part: string, pattern: string): boolean {
  const [start, rest] = pattern.split('*');
  if (rest === undefined && part.length > start.length) return false;
  return [...start].every((letter, index) => letter === '?' || letter === part[index]);
}

function matches(fileName: string, pattern: string): boolean {
  const [[, name, extension], [, wantedName, wantedExtension]] = [split(fileName), split(pattern)];
  return fits(name, wantedName) && fits(extension.slice(1), wantedExtension.slice(1));
}

export class Dos {
  readonly #memory: Memory;
  readonly #disk: Disk;

  constructor(memory: Memory, disk: Disk) {
    this.#memory = memory;
    this.#disk = disk;
  }

  dosVersion(): number {
    return DOS_VERSION;
  }

  /** A program that is not on the disk fails as under DOS. One that is there cannot be run. */
  exec(path: string, _commandLine: string, line: number): void {
    if (this.fSearch(path))
      throw new UnsupportedCall(line, unsupportedMessage(quote('Exec'), quote('Exec')));
    this.#report(ERRORS.fileNotFound);
  }

  dosExitCode(): number {
    return 0;
  }

  /** System has no handlers of its own to swap. */
  swapVectors(): void {}

  diskSize(): number {
    return MAX_DISK_BYTES;
  }

  diskFree(): number {
    return this.#disk.free;
  }

  envCount(): number {
    return 0;
  }

  envStr(): string {
    return '';
  }

  getEnv(): string {
    return '';
  }

  getDir(_drive: number, path: number, capacity: number): void {
    this.#memory.storeString(path, ROOT, capacity);
  }

  fExpand(path: string): string {
    return (ROOT + upperCase(path.replace(/^(?:[a-z]:)?(?:\.?\\)?/i, ''))).slice(0, 79);
  }

  fSearch(path: string): string {
    const name = fileNameIn(path);
    return name && this.#disk.find(name) ? path : '';
  }

  fSplit(path: string, ...addresses: number[]): void {
    for (const [index, part] of split(path).entries()) {
      this.#memory.storeString(addresses[index], part, [67, 8, 4][index]);
    }
  }

  findFirst(path: string, _attributes: number, search: number): void {
    const [folder, name, extension] = split(upperCase(path));
    this.#memory.storeString(search + SEARCH.pattern, name + extension, SEARCH.next - 1);
    this.#memory.view.setUint16(search + SEARCH.next, 0, true);
    if (fileNameIn(`${folder}X`)) this.findNext(search);
    else this.#report(ERRORS.pathNotFound);
  }

  findNext(search: number): void {
    const { view, loadString, storeString } = this.#memory;
    const [pattern, first] = [
      loadString(search + SEARCH.pattern),
      view.getUint16(search + SEARCH.next, true),
    ];
    const names = this.#disk.directory();
    const found = names.findIndex(
      (name, index) => index >= first && name !== '' && matches(name, pattern),
    );
    this.#report(found < 0 ? NO_MORE_FILES : 0);
    if (found < 0) return;
    view.setUint16(search + SEARCH.next, found + 1, true);
    view.setUint8(search + SEARCH.attribute, ARCHIVE);
    view.setInt32(search + SEARCH.time, FILE_TIME, true);
    view.setInt32(search + SEARCH.size, this.#disk.find(names[found])?.length ?? 0, true);
    storeString(search + SEARCH.name, names[found], 12);
  }

  #report(code: number): void {
    this.#memory.view.setInt16(DOS_ERROR, code, true);
  }
}
