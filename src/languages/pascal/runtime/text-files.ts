// Reading and writing text, on the disk or on the console. Reading may wait for a typed line.

import type { Crt } from '../../../console/crt.ts';
import { FileContent } from '../../../console/pc/file-content.ts';
import type { Program } from '../../../console/program.ts';
import { ERRORS } from './errors.ts';
import type { Files, OpenFile } from './files.ts';
import { parseNumber } from './formats.ts';

const [TAB, LINE_FEED, RETURN, END, SPACE] = [9, 10, 13, 26, 32];
const TAB_WIDTH = 8;
const LONGEST_NUMBER = 80;

/** A Write flushes its buffer early beyond this length, so that memory stays bounded. */
const MAX_BUFFERED = 0x8000;

const peek = ({ content, position }: OpenFile): number =>
  position < content.length ? content.bytes[position] : END;

const endsLine = (byte: number): boolean => byte === RETURN || byte === LINE_FEED || byte === END;

/** Reads up to `limit` bytes while they match. It stops at the end of the file. */
function readWhile(file: OpenFile, matches: (byte: number) => boolean, limit = Infinity): string {
  const start = file.position;
  while (file.position - start < limit && peek(file) !== END && matches(peek(file)))
    file.position++;
  return file.content.text(start, file.position);
}

const next = (file: OpenFile | undefined): number => (file ? peek(file) : END);

export class TextFiles {
  readonly #files: Files;
  readonly #crt: Crt;
  readonly #usesCrt: boolean;

  constructor(files: Files, crt: Crt, usesCrt: boolean) {
    this.#files = files;
    this.#crt = crt;
    this.#usesCrt = usesCrt;
  }

  /** An item of a Write that is not its last. */
  hold(address: number, text: string): void {
    const file = this.#files.use(address, 'output');
    if (file && (file.held += text).length > MAX_BUFFERED) this.write(address, '');
  }

  write(address: number, last: string): void {
    const file = this.#files.use(address, 'output');
    if (!file) return;
    const text = file.held + last;
    file.held = '';
    if (file.isConsole) this.#print(text);
    else if (file.isPrinter) {
      if (!this.#files.printer.print(text)) this.#files.error = ERRORS.diskFull;
    } else if (this.#files.disk.makeRoom(file.content, file.position + text.length)) {
      file.content.putText(file.position, text);
      file.position += text.length;
    } else this.#files.error = ERRORS.diskFull;
  }

  *readChar(address: number): Program<number> {
    const file = yield* this.#ready(address);
    const byte = next(file);
    if (file && byte !== END) file.position++;
    return byte;
  }

  *readString(address: number, capacity: number): Program<string> {
    const file = yield* this.#ready(address);
    return file ? readWhile(file, (byte) => !endsLine(byte), capacity) : '';
  }

  *readNumber(address: number, isReal: number): Program<number> {
    const file = yield* this.#seekItem(address);
    const text = file && readWhile(file, (byte) => byte > SPACE, LONGEST_NUMBER);
    if (!text) return 0;
    const { value, fault } = parseNumber(text, isReal);
    if (fault > 0) this.#files.error = ERRORS.badNumber;
    return value;
  }

  *skipLine(address: number): Program {
    const file = yield* this.#ready(address);
    if (!file) return;
    readWhile(file, (byte) => !endsLine(byte));
    if (peek(file) === RETURN) file.position++;
    if (peek(file) === LINE_FEED) file.position++;
  }

  *eof(address: number): Program<boolean> {
    return next(yield* this.#ready(address)) === END;
  }

  *eoln(address: number): Program<boolean> {
    return endsLine(next(yield* this.#ready(address)));
  }

  *seekEof(address: number): Program<boolean> {
    return next(yield* this.#seekItem(address)) === END;
  }

  *seekEoln(address: number): Program<boolean> {
    const file = yield* this.#ready(address);
    if (file) readWhile(file, (byte) => byte === SPACE || byte === TAB);
    return endsLine(next(file));
  }

  /** Without Crt it is DOS that prints, and DOS has tab stops. */
  #print(text: string): void {
    const crt = this.#crt;
    if (this.#usesCrt || !text.includes('\t')) return crt.writeBytes(text);
    for (const piece of text.split(/(\t)/)) {
      crt.writeBytes(
        piece === '\t' ? ' '.repeat(TAB_WIDTH - ((crt.whereX() - 1) % TAB_WIDTH)) : piece,
      );
    }
  }

  /** Returns the file. For the keyboard, it first waits for a line if none is left to read. */
  *#ready(address: number): Program<OpenFile | undefined> {
    const file = this.#files.use(address, 'input');
    if (file?.isConsole && file.position >= file.content.length) {
      file.content = new FileContent(`${yield* this.#crt.readLnBytes()}\r\n`);
      file.position = 0;
    }
    return file;
  }

  /** Skips spaces and line ends. */
  *#seekItem(address: number): Program<OpenFile | undefined> {
    for (;;) {
      const file = yield* this.#ready(address);
      if (file) readWhile(file, (byte) => byte <= SPACE);
      if (!file?.isConsole || file.position < file.content.length) return file;
    }
  }
}
