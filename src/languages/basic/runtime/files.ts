// The files that a program has open, by their numbers.

import type { Console } from '../../../console/cartridge.ts';
import { type Disk, fileNameIn } from '../../../console/pc/disk.ts';
import { type ContentCopier, FileContent } from '../../../console/pc/file-content.ts';
import { fail, quote } from '../values/errors.ts';
import { type FileMode, OpenFile } from './open-file.ts';

const MAX_FILE_NUMBER = 255;

/** LPRINT's number. */
const PRINTER = -1;
const PRINTER_FILE = 'PRINTER.TXT';
const PRINTER_WIDTH = 80;

const NO_PRINTER = {
  en: `There is no printer: what this program prints goes to the file ${PRINTER_FILE} on its disk.`,
  fr: `Il n’y a pas d’imprimante : ce que ce programme imprime va dans son fichier ${PRINTER_FILE}.`,
};

export type FilesState = ReadonlyMap<number, OpenFile>;

/** The disk has one folder, which stands for every drive and folder. */
export function diskName(path: string): string {
  const last = path.slice(Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':')) + 1);
  return fileNameIn(last) ?? fail('badFileName', quote(path));
}

export function withExtension(path: string, extension: string): string {
  const name = diskName(path);
  return name.includes('.') || path.trimEnd().endsWith('.') ? name : `${name}.${extension}`;
}

export class Files {
  readonly #console: Console;
  readonly #disk: Disk;
  #open = new Map<number, OpenFile>();

  constructor(console: Console, disk: Disk) {
    this.#console = console;
    this.#disk = disk;
  }

  get all(): OpenFile[] {
    return [...this.#open.values()];
  }

  /** Each run starts a new sheet. */
  get printer(): OpenFile {
    let printer = this.#open.get(PRINTER);
    if (!printer) {
      this.#console.host.notice(NO_PRINTER);
      printer = new OpenFile(this.#disk, this.create(PRINTER_FILE), 'OUTPUT');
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

  existing(name: string): FileContent {
    return this.#disk.find(name) ?? fail('fileNotFound', quote(name));
  }

  create(name: string): FileContent {
    const content = new FileContent();
    return this.#disk.put(name, content) ? content : fail('tooManyFiles');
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
    const old = mode === 'INPUT' ? this.existing(name) : this.#disk.find(name);
    const writes = mode === 'OUTPUT' || mode === 'APPEND';
    if (writes && this.all.some(({ content }) => content === old)) fail('fileAlreadyOpen');
    const content = old && mode !== 'OUTPUT' ? old : this.create(name);
    const file = new OpenFile(this.#disk, content, mode);
    if (mode === 'APPEND')
      file.position = content.length - Number(content.bytes[content.length - 1] === 0x1a);
    return file;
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
