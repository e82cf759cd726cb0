// The Dos unit's view of the disk and of the environment, and System's routines on folders.

import { upperCase } from '../../../console/pc/ascii.ts';
import { DOS_VERSION } from '../../../console/pc/bios.ts';
import { MAX_DISK_BYTES } from '../../../console/pc/disk.ts';
import { type Dos, ENVIRONMENT } from '../../../console/pc/dos/dos.ts';
import { attempt, refuse } from '../../../console/pc/dos/faults.ts';
import { ROOT, split } from '../../../console/pc/dos/paths.ts';
import { FOUND_NAME, LONGEST_FOUND_NAME } from '../../../console/pc/dos/search.ts';
import type { FileContent } from '../../../console/pc/file-content.ts';
import { quote, unsupportedMessage } from '../faults.ts';
import { ERRORS, UnsupportedCall } from './errors.ts';
import { type Files, LONGEST_PATH } from './files.ts';
import { DOS_ERROR } from './layout.ts';
import type { Memory } from './memory.ts';

export class DosRoutines {
  readonly #memory: Memory;
  readonly #dos: Dos;
  readonly #files: Files;
  readonly #environment: readonly string[];

  constructor(memory: Memory, dos: Dos, files: Files) {
    this.#memory = memory;
    this.#dos = dos;
    this.#files = files;
    this.#environment = dos.disk.isFlat ? [] : ENVIRONMENT;
  }

  dosVersion(): number {
    return DOS_VERSION;
  }

  /** A program that is not on the disk fails as under DOS. One that is there cannot be run. */
  exec(path: string, _commandLine: string, line: number): void {
    if (this.#dos.files.find(path))
      throw new UnsupportedCall(line, unsupportedMessage(quote('Exec'), quote('Exec')));
    this.#report(ERRORS.fileNotFound);
  }

  dosExitCode(): number {
    return 0;
  }

  /** System has no handlers of its own to swap. */
  swapVectors(): void {}

  getCBreak(address: number): void {
    this.#memory.bytes[address] = Number(this.#dos.settings.checksBreak);
  }

  setCBreak(isOn: number): void {
    this.#dos.set({ checksBreak: Boolean(isOn) });
  }

  getVerify(address: number): void {
    this.#memory.bytes[address] = Number(this.#dos.settings.verifies);
  }

  setVerify(isOn: number): void {
    this.#dos.set({ verifies: Boolean(isOn) });
  }

  diskSize(): number {
    return MAX_DISK_BYTES;
  }

  diskFree(): number {
    return this.#dos.disk.free;
  }

  envCount(): number {
    return this.#environment.length;
  }

  envStr(rank: number): string {
    return this.#environment[rank - 1] ?? '';
  }

  getEnv(name: string): string {
    const start = `${upperCase(name)}=`;
    return this.#environment.find((each) => each.startsWith(start))?.slice(start.length) ?? '';
  }

  getDir(_drive: number, path: number, capacity: number): void {
    this.#memory.storeString(path, this.#dos.files.currentPath, capacity);
  }

  chDir(path: string): void {
    this.#files.onDisk((files) => files.changeFolder(path));
  }

  mkDir(path: string): void {
    this.#files.onDisk((files) => files.makeFolder(path));
  }

  rmDir(path: string): void {
    this.#files.onDisk((files) => files.removeFolder(path));
  }

  fExpand(path: string): string {
    const full = this.#dos.disk.isFlat
      ? ROOT + upperCase(path.replace(/^(?:[a-z]:)?(?:\.?\\)?/i, ''))
      : this.#dos.files.fullPath(path);
    return full.slice(0, LONGEST_PATH);
  }

  /** A file that is where a path says comes before one that is only found by its name. */
  fSearch(path: string, folders: string): string {
    const { files, disk } = this.#dos;
    const starts = disk.isFlat ? [] : folders.split(';').filter(Boolean);
    const paths = [path, ...starts.map((start) => start.replace(/(?<![\\:])$/, '\\') + path)];
    const isExact = (each: string): boolean => ROOT + files.find(each) === files.fullPath(each);
    return paths.find(isExact) ?? paths.find((each) => files.find(each)) ?? '';
  }

  fSplit(path: string, ...addresses: number[]): void {
    for (const [index, part] of split(path).entries()) {
      this.#memory.storeString(addresses[index], part, [67, 8, 4][index]);
    }
  }

  findFirst(path: string, attributes: number, record: number): void {
    this.#found(record, () => this.#dos.search.first(path, attributes, record));
  }

  findNext(record: number): void {
    this.#found(record, () => this.#dos.search.next(record));
  }

  getFAttr(file: number, address: number): void {
    const { view } = this.#memory;
    view.setUint16(address, 0, true);
    this.#attempt(() => {
      const { attributes } = this.#dos.files.detailsOf(this.#files.nameAt(file));
      view.setUint16(address, attributes, true);
    });
  }

  setFAttr(file: number, attributes: number): void {
    this.#attempt(() => this.#dos.files.setAttributes(this.#files.nameAt(file), attributes));
  }

  getFTime(file: number, address: number): void {
    const { view } = this.#memory;
    view.setInt32(address, 0, true);
    this.#attempt(() => view.setInt32(address, this.#dos.files.timeOf(this.#opened(file)), true));
  }

  setFTime(file: number, time: number): void {
    this.#attempt(() => this.#dos.files.setTime(this.#opened(file), time));
  }

  #opened(file: number): FileContent {
    return this.#files.openAt(file)?.content ?? refuse('badHandle');
  }

  #found(record: number, find: () => string): void {
    this.#attempt(() => this.#memory.storeString(record + FOUND_NAME, find(), LONGEST_FOUND_NAME));
  }

  #attempt(work: () => void): void {
    this.#report(0);
    attempt(work, (code) => this.#report(code));
  }

  #report(code: number): void {
    this.#memory.view.setInt16(DOS_ERROR, code, true);
  }
}
