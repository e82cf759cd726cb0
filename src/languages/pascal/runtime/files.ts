// File variables: naming, opening and closing them. A variable is known by its
// address, and keeps its mode and its name where Turbo Pascal's FileRec has them.

import { far } from '../../../console/pc/addresses.ts';
import { FileContent, type ContentCopier } from '../../../console/pc/file-content.ts';
import { type Disk, fileNameIn } from '../../../console/pc/disk.ts';
import { ERRORS } from './errors.ts';
import { FILE_MODE, IN_OUT_RES, INPUT, OUTPUT } from './layout.ts';
import type { Memory } from './memory.ts';

export interface OpenFile {
  /** For the keyboard, the line that was last typed. */
  content: FileContent;
  position: number;
  /** 0 for a text file. */
  readonly recordSize: number;
  readonly access: Access;
  readonly isConsole: boolean;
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
const LONGEST_PATH = 79;
const CONSOLE = /^(?:CON:?)?$/i;
const PRINTER = /^(?:PRN|LPT\d):?$/i;

function copyOf(open: FilesSnapshot, copier: ContentCopier): FilesSnapshot {
  const copy = (file: OpenFile): OpenFile => ({ ...file, content: copier.copy(file.content) });
  return new Map(Array.from(open, ([address, file]) => [address, copy(file)]));
}

export class Files {
  readonly disk: Disk;
  readonly #memory: Memory;
  #open = new Map<number, OpenFile>();

  constructor(memory: Memory, disk: Disk) {
    this.#memory = memory;
    this.disk = disk;
    memory.bytes[FILE_MODE] = 2;
    for (const file of [INPUT, OUTPUT]) this.assignFile(file, '');
    this.reset(INPUT, 0);
    this.rewrite(OUTPUT, 0);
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
    const content = path === undefined ? undefined : this.#contentOf(path, false);
    if (!path || !content) return;
    if (newPath !== undefined) {
      const name = fileNameIn(newPath);
      if (!name) return this.#fail(ERRORS.pathNotFound);
      if (this.disk.find(name) || !this.disk.put(name, content))
        return this.#fail(ERRORS.accessDenied);
      this.assignFile(address, newPath);
    }
    this.disk.put(fileNameIn(path) ?? '', undefined);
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
    if (this.#open.size >= MAX_OPEN_FILES) return this.#fail(ERRORS.tooManyFiles);
    const isConsole = recordSize === 0 && CONSOLE.test(path);
    const content = isConsole ? new FileContent() : this.#contentOf(path, how === 'rewrite');
    if (!content) return;
    const access = this.#accessFor(recordSize, how);
    const position = how === 'append' ? content.length : 0;
    this.#open.set(address, { content, position, recordSize, access, isConsole, held: '' });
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
    return this.#memory.loadUntilZero(far(address + NAME_OFFSET), LONGEST_PATH);
  }

  #contentOf(path: string, isNew: boolean): FileContent | undefined {
    if (PRINTER.test(path)) return this.#fail(ERRORS.noPrinter);
    const name = fileNameIn(path);
    if (!name) return this.#fail(path === '' ? ERRORS.fileNotFound : ERRORS.pathNotFound);
    if (!isNew) return this.disk.find(name) ?? this.#fail(ERRORS.fileNotFound);
    const content = new FileContent();
    return this.disk.put(name, content) ? content : this.#fail(ERRORS.accessDenied);
  }

  #accessFor(recordSize: number, how: string): Access {
    if (recordSize === 0) return how === 'reset' ? 'input' : 'output';
    const mode = how === 'reset' ? this.#memory.bytes[FILE_MODE] & 3 : 2;
    return mode === 0 ? 'input' : mode === 1 ? 'output' : 'both';
  }
}
