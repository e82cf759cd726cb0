// System's routines on files of any kind, and on files of records.

import { byteString } from '../../../console/text/bytes.ts';
import { ERRORS, raise } from './errors.ts';
import type { Files, OpenFile } from './files.ts';
import type { VideoMemory } from './video-memory.ts';

/** As in DOS, the size of a transfer is a word. */
const span = ({ recordSize }: OpenFile, count: number): number => (count * recordSize) & 0xffff;

const inRecords = ({ recordSize }: OpenFile, bytes: number): number =>
  Math.floor(bytes / (recordSize || 1));

export class FileRoutines {
  readonly #files: Files;
  readonly #memory: VideoMemory;

  constructor(files: Files, memory: VideoMemory) {
    this.#files = files;
    this.#memory = memory;
  }

  ioResult(): number {
    const { error } = this.#files;
    this.#files.error = 0;
    return error;
  }

  checkIo<Result>(line: number, result: Result): Result {
    return this.#files.error === 0 ? result : raise(this.ioResult(), line);
  }

  flush(address: number): void {
    if (this.#files.use(address, 'output')) this.#files.disk.save();
  }

  /** Returns how many records were read. Fewer than `count` is an error unless `mayFallShort`. */
  readRecords(address: number, buffer: number, count: number, mayFallShort: number): number {
    const file = this.#files.use(address, 'input');
    if (!file) return 0;
    const { content, position } = file;
    file.position = Math.max(position, Math.min(position + span(file, count), content.length));
    this.#memory.storeBlock(buffer, content.bytes.subarray(position, file.position));
    const moved = inRecords(file, file.position - position);
    if (moved < count && !mayFallShort) this.#files.error = ERRORS.readPastEnd;
    return moved;
  }

  writeRecords(address: number, buffer: number, count: number, mayFallShort: number): number {
    const file = this.#files.use(address, 'output');
    if (!file) return 0;
    const size = span(file, count);
    if (file.isPrinter)
      return this.#files.printer.print(byteString(this.#memory.loadBlock(buffer, size)))
        ? count
        : 0;
    if (!this.#files.disk.makeRoom(file.content, file.position + size)) {
      if (!mayFallShort) this.#files.error = ERRORS.diskFull;
      return 0;
    }
    file.content.putBytes(file.position, this.#memory.loadBlock(buffer, size));
    file.position += size;
    return count;
  }

  filePos(address: number): number {
    const file = this.#files.use(address);
    return file ? inRecords(file, file.position) : -1;
  }

  fileSize(address: number): number {
    const file = this.#files.use(address);
    return file ? inRecords(file, file.content.length) : -1;
  }

  isPastRecords(address: number): boolean {
    const file = this.#files.use(address);
    return !file || file.position >= file.content.length;
  }

  seek(address: number, record: number): void {
    const file = this.#files.use(address);
    if (file && record < 0) this.#files.error = ERRORS.readPastEnd;
    else if (file) file.position = record * file.recordSize;
  }

  truncate(address: number): void {
    const file = this.#files.use(address, 'output');
    if (file && !this.#files.disk.resize(file.content, file.position))
      this.#files.error = ERRORS.diskFull;
  }
}
