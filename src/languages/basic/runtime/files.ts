// The files that a program has open, by their numbers.

import { upperCase } from '../../../console/pc/ascii.ts';
import type { Disk } from '../../../console/pc/disk.ts';
import type { Dos } from '../../../console/pc/dos/dos.ts';
import { attempt, FAULTS } from '../../../console/pc/dos/faults.ts';
import { flatName, split } from '../../../console/pc/dos/paths.ts';
import { type ContentCopier, FileContent } from '../../../console/pc/file-content.ts';
import { fail, quote } from '../values/errors.ts';
import { type FileMode, OpenFile } from './open-file.ts';

const MAX_FILE_NUMBER = 255;

/** LPRINT's number. */
const PRINTER = -1;
const PRINTER_WIDTH = 80;

export type FilesState = ReadonlyMap<number, OpenFile>;

/** Does some work on the disk. What DOS refuses becomes BASIC's error. */
export function onDisk<Result>(path: string, work: () => Result): Result {
  return attempt(work, (code) => {
    if (code === FAULTS.fileNotFound) fail('fileNotFound', quote(path));
    return fail(code === FAULTS.pathNotFound ? 'pathNotFound' : 'pathAccess', quote(path));
  });
}

/** A path in capitals, once its file's name is known to be valid. */
export function diskName(path: string): string {
  const [folder, name, extension] = split(upperCase(path.trim()).replaceAll('/', '\\'));
  return folder + (flatName(name + extension) ?? fail('badFileName', quote(path)));
}

export function withExtension(path: string, extension: string): string {
  const name = diskName(path);
  return split(name)[2] !== '' || path.trimEnd().endsWith('.') ? name : `${name}.${extension}`;
}

export class Files {
  readonly #dos: Dos;
  readonly #disk: Disk;
  #open = new Map<number, OpenFile>();

  constructor(dos: Dos) {
    this.#dos = dos;
    this.#disk = dos.disk;
  }

  get all(): OpenFile[] {
    return [...this.#open.values()];
  }

  /** Each run starts a new sheet. */
  get printer(): OpenFile {
    let printer = this.#open.get(PRINTER);
    if (!printer) {
      printer = new OpenFile(this.#disk, this.#dos.printer.sheet, 'OUTPUT');
      printer.width = PRINTER_WIDTH;
      this.#open.set(PRINTER, printer);
    }
    return printer;
  }

  isOpen(number: number): boolean {
    return this.#open.has(number);
  }

  /** With `modes`, the file must be open in one of them. */
  get(number: number, ...modes: FileMode[]): OpenFile {
    const file = (number > 0 && this.#open.get(number)) || fail('badFileNumber', `#${number}`);
    return modes.length === 0 || modes.includes(file.mode) ? file : fail('badFileMode');
  }

  find(path: string): FileContent | undefined {
    const name = this.#dos.files.find(path);
    return name === undefined ? undefined : this.#disk.find(name);
  }

  existing(path: string): FileContent {
    return onDisk(path, () => this.#dos.files.open(path));
  }

  create(path: string): FileContent {
    return onDisk(path, () => this.#dos.files.create(path));
  }

  open(number: number, path: string, mode: FileMode): OpenFile {
    if (number < 1 || number > MAX_FILE_NUMBER) fail('badFileNumber', `#${number}`);
    if (this.#open.has(number)) fail('fileAlreadyOpen');
    const file = this.#device(path.trim().toUpperCase(), mode) ?? this.#file(diskName(path), mode);
    this.#open.set(number, file);
    return file;
  }

  close(number: number): void {
    this.#open.delete(number);
    this.#disk.save();
  }

  closeAll(): void {
    for (const number of this.#open.keys()) if (number !== PRINTER) this.#open.delete(number);
    this.#disk.save();
  }

  snapshot(copier: ContentCopier): FilesState {
    return this.#copy(this.#open, copier);
  }

  restore(state: FilesState, copier: ContentCopier): void {
    this.#open = this.#copy(state, copier);
  }

  #copy(files: FilesState, copier: ContentCopier): Map<number, OpenFile> {
    return new Map(Array.from(files, ([number, file]) => [number, file.copy(this.#disk, copier)]));
  }

  #file(name: string, mode: FileMode): OpenFile {
    const old =
      mode === 'INPUT'
        ? this.existing(name)
        : mode === 'OUTPUT'
          ? this.#openOne(name)
          : this.find(name);
    const writes = mode === 'OUTPUT' || mode === 'APPEND';
    if (writes && this.all.some(({ content }) => content === old)) fail('fileAlreadyOpen');
    const content = old && mode !== 'OUTPUT' ? old : this.create(name);
    const file = new OpenFile(this.#disk, content, mode);
    if (mode === 'APPEND')
      file.position = content.length - Number(content.bytes[content.length - 1] === 0x1a);
    return file;
  }

  /** The open file that a new one of this path would replace. */
  #openOne(path: string): FileContent | undefined {
    const name = onDisk(path, () => this.#dos.files.finder.target(path));
    return this.all.find(({ content }) => content.name === name)?.content;
  }

  #device(name: string, mode: FileMode): OpenFile | undefined {
    if (/^COM\d:/.test(name))
      fail('deviceUnavailable', 'CO40 has no serial port', 'CO40 n’a pas de port série');
    const isPrinter = /^(?:LPT\d|PRN)(?::|$)/.test(name);
    if (!isPrinter && !/^(?:SCRN:|KYBD:|CONS:|CON$|NUL$)/.test(name)) return undefined;
    const reads = mode === 'INPUT' || name === 'KYBD:';
    const file = new OpenFile(this.#disk, new FileContent(), reads ? 'INPUT' : 'OUTPUT');
    if (name !== 'NUL') file.device = isPrinter ? 'printer' : reads ? 'keyboard' : 'screen';
    return file;
  }
}
