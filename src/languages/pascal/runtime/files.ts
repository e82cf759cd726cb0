// File variables: naming, opening and closing them. A variable is known by its
// address, and keeps its mode and its name where Turbo Pascal's FileRec has them.

import { far } from '../../../console/pc/addresses.ts';
import { FileContent, type ContentCopier } from '../../../console/pc/file-content.ts';
import type { Disk } from '../../../console/pc/disk.ts';
import type { Dos } from '../../../console/pc/dos/dos.ts';
import { attempt } from '../../../console/pc/dos/faults.ts';
import type { FileSystem } from '../../../console/pc/dos/file-system.ts';
import { isPrinter, type Printer } from '../../../console/pc/dos/printer.ts';
import { ERRORS } from './errors.ts';
import { FILE_MODE, IN_OUT_RES, INPUT, LST, OUTPUT } from './layout.ts';
import type { Memory } from './memory.ts';

export interface OpenFile {
  /** For the keyboard, the line that was last typed. */
  content: FileContent;
  position: number;
  /** 0 for a text file. */
  readonly recordSize: number;
  readonly access: Access;
  readonly isConsole: boolean;
  readonly isPrinter: boolean;
  /** The items of a Write that has not ended. */
  held: string;
}

/** The open files, by the address of their variable. */
export type FilesSnapshot = Map<number, OpenFile>;

const MODES = { closed: 0xd7b0, input: 0xd7b1, output: 0xd7b2, both: 0xd7b3 };

type Access = 'input' | 'output' | 'both';

const MAX_OPEN_FILES = 64;
const MODE_OFFSET = 2;
const NAME_OFFSET = 48;
export const LONGEST_PATH = 79;
const CONSOLE = /^(?:CON:?)?$/i;
const NOTHING = /^NUL:?$/i;

function copyOf(open: FilesSnapshot, copier: ContentCopier): FilesSnapshot {
  const copy = (file: OpenFile): OpenFile => ({ ...file, content: copier.copy(file.content) });
  return new Map(Array.from(open, ([address, file]) => [address, copy(file)]));
}

export class Files {
  readonly disk: Disk;
  readonly printer: Printer;
  readonly #system: FileSystem;
  readonly #memory: Memory;
  #open = new Map<number, OpenFile>();

  constructor(memory: Memory, { disk, files, printer }: Dos) {
    this.#system = files;
    this.printer = printer;
    this.#memory = memory;
    this.disk = disk;
    memory.bytes[FILE_MODE] = 2;
    for (const file of [INPUT, OUTPUT]) this.assignFile(file, '');
    this.reset(INPUT, 0);
    this.rewrite(OUTPUT, 0);
    if (disk.isFlat) return;
    this.assignFile(LST, 'LPT1');
    this.rewrite(LST, 0);
  }

  /** InOutRes. While it is not 0, all input and output is dropped. */
  get error(): number {
    return this.#memory.view.getInt16(IN_OUT_RES, true);
  }

  set error(code: number) {
    this.#memory.view.setInt16(IN_OUT_RES, code, true);
  }

  /** The open file at an address, if it allows this and no error is pending. */
  use(address: number, access?: 'input' | 'output'): OpenFile | undefined {
    if (this.error !== 0) return undefined;
    const file = this.#open.get(address);
    if (!file) return this.#fail(ERRORS.notOpen);
    if (!access || file.access === access || file.access === 'both') return file;
    if (file.recordSize > 0) return this.#fail(ERRORS.accessDenied);
    return this.#fail(access === 'input' ? ERRORS.notForInput : ERRORS.notForOutput);
  }

  openAt(address: number): OpenFile | undefined {
    return this.#open.get(address);
  }

  nameAt(address: number): string {
    return this.#memory.loadUntilZero(far(address + NAME_OFFSET), LONGEST_PATH);
  }

  /** Does some work on the disk, unless an error is pending. What DOS refuses becomes the error. */
  onDisk<Result>(work: (files: FileSystem) => Result): Result | undefined {
    if (this.error !== 0) return undefined;
    return attempt(
      () => work(this.#system),
      (code) => this.#fail(code),
    );
  }

  assignFile(address: number, path: string): void {
    this.#release(address);
    this.#memory.storeWithZero(address + NAME_OFFSET, path, LONGEST_PATH);
  }

  assignCrt(address: number): void {
    this.assignFile(address, '');
  }

  reset(address: number, recordSize: number): void {
    this.#start(address, recordSize, 'reset');
  }

  rewrite(address: number, recordSize: number): void {
    this.#start(address, recordSize, 'rewrite');
  }

  append(address: number): void {
    this.#start(address, 0, 'append');
  }

  close(address: number): void {
    if (this.use(address)) this.#release(address);
  }

  /** Gives a file another name, or with none erases it. */
  renameFile(address: number, newPath?: string): void {
    const path = this.#pathOf(address);
    if (path === undefined) return;
    if (isPrinter(path)) return this.#fail(ERRORS.noPrinter);
    this.onDisk((files) => {
      if (newPath === undefined) return files.erase(path);
      files.rename(path, newPath);
      this.assignFile(address, newPath);
    });
  }

  snapshot(copier: ContentCopier): FilesSnapshot {
    return copyOf(this.#open, copier);
  }

  restore(snapshot: FilesSnapshot, copier: ContentCopier): void {
    this.#open = copyOf(snapshot, copier);
  }

  #start(address: number, recordSize: number, how: 'reset' | 'rewrite' | 'append'): void {
    const path = this.#pathOf(address);
    if (path === undefined) return;
    this.#release(address);
    if (this.#open.size - Number(this.#open.has(LST)) >= MAX_OPEN_FILES)
      return this.#fail(ERRORS.tooManyFiles);
    const isConsole = recordSize === 0 && CONSOLE.test(path);
    const access = this.#accessFor(recordSize, how);
    const content = isConsole
      ? new FileContent()
      : this.#contentOf(path, how === 'rewrite', access);
    if (!content) return;
    const position = how === 'append' ? content.length : 0;
    this.#open.set(address, {
      content,
      position,
      recordSize,
      access,
      isConsole,
      isPrinter: isPrinter(path),
      held: '',
    });
    this.#memory.view.setUint16(address + MODE_OFFSET, MODES[access], true);
  }

  #fail(code: number): undefined {
    this.error = code;
  }

  #release(address: number): void {
    if (this.#open.delete(address)) this.disk.save();
    this.#memory.view.setUint16(address + MODE_OFFSET, MODES.closed, true);
  }

  #pathOf(address: number): string | undefined {
    if (this.error !== 0) return undefined;
    const mode = this.#memory.view.getUint16(address + MODE_OFFSET, true);
    if (mode < MODES.closed || mode > MODES.both) return this.#fail(ERRORS.notAssigned);
    return this.nameAt(address);
  }

  /** A device's content is on no disk. */
  #contentOf(path: string, isNew: boolean, access: Access): FileContent | undefined {
    const { isFlat } = this.disk;
    if (isPrinter(path)) return isFlat ? this.#fail(ERRORS.noPrinter) : new FileContent();
    if (NOTHING.test(path) && !isFlat) return new FileContent();
    return this.onDisk((files) =>
      isNew ? files.create(path) : files.open(path, access !== 'input'),
    );
  }

  #accessFor(recordSize: number, how: string): Access {
    if (recordSize === 0) return how === 'reset' ? 'input' : 'output';
    const mode = how === 'reset' ? this.#memory.bytes[FILE_MODE] & 3 : 2;
    return mode === 0 ? 'input' : mode === 1 ? 'output' : 'both';
  }
}
