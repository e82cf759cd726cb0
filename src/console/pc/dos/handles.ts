// The files that assembly code has open, by DOS's numbers for them.

import type { Crt } from '../../crt.ts';
import type { Program } from '../../program.ts';
import { type ContentCopier, FileContent } from '../file-content.ts';
import { refuse } from './faults.ts';
import type { FileSystem } from './file-system.ts';
import { isPrinter, type Printer } from './printer.ts';

export const [READS, WRITES, BOTH] = [0, 1, 2];

const MAX_HANDLES = 20;

type Device = 'console' | 'printer' | 'nothing';

const STANDARD: readonly Device[] = ['console', 'console', 'console', 'nothing', 'printer'];

interface Handle {
  /** For the console, the line that was last typed. */
  content: FileContent;
  position: number;
  readonly access: number;
  readonly device?: Device;
}

export type HandlesState = readonly (Handle | undefined)[];

const handleOf = (device: Device): Handle => ({
  content: new FileContent(),
  position: 0,
  access: BOTH,
  device,
});

function deviceAt(path: string): Device | undefined {
  if (isPrinter(path)) return 'printer';
  return /^CON$/i.test(path) ? 'console' : /^NUL$/i.test(path) ? 'nothing' : undefined;
}

function copyOf(handles: HandlesState, copier: ContentCopier): (Handle | undefined)[] {
  return handles.map((handle) => handle && { ...handle, content: copier.copy(handle.content) });
}

export class Handles {
  readonly #files: FileSystem;
  readonly #printer: Printer;
  readonly #crt: Crt;
  #open: (Handle | undefined)[] = STANDARD.map(handleOf);

  constructor(files: FileSystem, printer: Printer, crt: Crt) {
    this.#files = files;
    this.#printer = printer;
    this.#crt = crt;
  }

  get(number: number): Handle {
    return this.#open[number] ?? refuse('badHandle');
  }

  open(path: string, access: number, isNew: boolean): number {
    const number = [...this.#open, undefined].indexOf(undefined);
    if (number >= MAX_HANDLES) refuse('tooManyFiles');
    const device = deviceAt(path);
    const contentOf = (): FileContent =>
      isNew ? this.#files.create(path) : this.#files.open(path, access !== READS);
    this.#open[number] = device ? handleOf(device) : { content: contentOf(), position: 0, access };
    return number;
  }

  close(number: number): void {
    this.get(number);
    this.#open[number] = undefined;
    this.#files.disk.save();
  }

  /** For the console, it waits for a line if none is left to read. */
  *awaitInput(number: number): Program {
    const handle = this.#open[number];
    if (handle?.device !== 'console' || handle.position < handle.content.length) return;
    handle.content = new FileContent(`${yield* this.#crt.readLnBytes()}\r\n`);
    handle.position = 0;
  }

  read(number: number, count: number): string {
    const handle = this.get(number);
    if (handle.access === WRITES) refuse('accessDenied');
    const bytes = handle.content.text(handle.position, handle.position + count);
    handle.position += bytes.length;
    return bytes;
  }

  /** Returns how many bytes were written. Writing none cuts the file. */
  write(number: number, bytes: string): number {
    const [handle, { disk }] = [this.get(number), this.#files];
    const { content, position, device } = handle;
    if (handle.access === READS) refuse('accessDenied');
    if (device === 'console') this.#crt.writeBytes(bytes);
    if (device) return device !== 'printer' || this.#printer.print(bytes) ? bytes.length : 0;
    if (bytes === '') disk.resize(content, position);
    if (bytes === '' || !disk.makeRoom(content, position + bytes.length)) return 0;
    content.putText(position, bytes);
    handle.position += bytes.length;
    return bytes.length;
  }

  /** From the start, the present position or the end, as `origin` is 0, 1 or 2. */
  seek(number: number, origin: number, offset: number): number {
    const handle = this.get(number);
    const start = [0, handle.position, handle.content.length][origin] ?? refuse('badFunction');
    return (handle.position = (start + offset) >>> 0);
  }

  snapshot(copier: ContentCopier): HandlesState {
    return copyOf(this.#open, copier);
  }

  restore(state: HandlesState, copier: ContentCopier): void {
    this.#open = copyOf(state, copier);
  }
}
