// One open file. PRINT# and INPUT# work on its bytes or, in a random file, on its record.

import type { Disk } from '../../../console/pc/disk.ts';
import type { ContentCopier, FileContent } from '../../../console/pc/file-content.ts';
import { fail, within } from '../values/errors.ts';
import { withoutTrailingSpaces } from '../values/items.ts';
import type { Output } from './output.ts';

export type FileMode = 'INPUT' | 'OUTPUT' | 'APPEND' | 'RANDOM' | 'BINARY';

/** A string variable that FIELD has laid over part of the record. */
export interface FieldVariable {
  readonly cell: number;
  readonly offset: number;
  readonly length: number;
}

const END_MARK = '\x1a';
const ENDLESS = 255;

export class OpenFile implements Output {
  content: FileContent;
  readonly mode: FileMode;
  /** Set if it stands for a device that is no file. */
  device: 'screen' | 'keyboard' | 'printer' | undefined;
  position = 0;
  column = 0;
  width = Infinity;
  /** The last GET or INPUT$ asked for more than there was. */
  isPastEnd = false;
  record = '';
  recordPosition = 0;
  fields: readonly FieldVariable[] = [];
  readonly #disk: Disk;

  constructor(disk: Disk, content: FileContent, mode: FileMode) {
    this.#disk = disk;
    this.content = content;
    this.mode = mode;
  }

  copy(disk: Disk, copier: ContentCopier): OpenFile {
    const content = copier.copy(this.content);
    return Object.assign(new OpenFile(disk, content, this.mode), this, { content });
  }

  get isAtEnd(): boolean {
    return this.#peek() === '';
  }

  setWidth(width: number): void {
    this.width = within(width, 0, ENDLESS) % ENDLESS || Infinity;
  }

  readBytes(count: number): string {
    const text = this.content.text(this.position, this.position + count);
    this.position += count;
    this.isPastEnd = text.length < count;
    return text.padEnd(count, '\0');
  }

  writeBytes(text: string): void {
    if (!this.#disk.makeRoom(this.content, this.position + text.length))
      fail(
        'diskFull',
        'a file is limited to 256 KiB, and the disk to 1 MiB',
        'un fichier est limité à 256 Kio, et le disque à 1 Mio',
      );
    this.content.putText(this.position, text);
    this.position += text.length;
  }

  write(text: string): void {
    const lineEnd = Math.max(text.lastIndexOf('\r'), text.lastIndexOf('\n'));
    this.column = lineEnd < 0 ? this.column + text.length : text.length - lineEnd - 1;
    if (this.mode !== 'RANDOM') return this.writeBytes(text);
    const [start, end] = [this.recordPosition, this.recordPosition + text.length];
    if (end > this.record.length) fail('fieldOverflow');
    this.record = this.record.slice(0, start) + text + this.record.slice(end);
    this.recordPosition = end;
  }

  newLine(): void {
    this.write('\r\n');
  }

  readCharacters(count: number): string {
    if (this.mode === 'BINARY') {
      const bytes = this.content.text(this.position, this.position + count);
      this.position += bytes.length;
      this.isPastEnd = bytes.length < count;
      return bytes;
    }
    let text = '';
    while (text.length < count) text += this.#take() || fail('inputPastEnd');
    return text;
  }

  readLine(longest: number): string {
    if (this.isAtEnd) fail('inputPastEnd');
    const line = this.#takeUntil('\r\n', longest);
    this.#skipLineEnd();
    if (this.mode === 'BINARY') this.isPastEnd = this.isAtEnd;
    return line;
  }

  /** One item of INPUT#. A space ends a number, but not a string. */
  readItem(isNumber: boolean, longest: number): string {
    this.#skip(isNumber ? ' \r\n' : ' ');
    if (this.isAtEnd) fail('inputPastEnd');
    const isQuoted = !isNumber && this.#accept('"');
    const text = this.#takeUntil(isQuoted ? '"' : isNumber ? ' ,\r\n' : ',\r\n', longest);
    if (isQuoted) this.#accept('"');
    this.#skip(' ');
    if (!this.#accept(',')) this.#skipLineEnd();
    return isQuoted ? text : withoutTrailingSpaces(text);
  }

  #peek(): string {
    if (this.mode === 'RANDOM') return this.record.charAt(this.recordPosition);
    if (this.position >= this.content.length) return '';
    const character = String.fromCharCode(this.content.bytes[this.position]);
    return character === END_MARK && this.mode === 'INPUT' ? '' : character;
  }

  #take(): string {
    const character = this.#peek();
    if (this.mode === 'RANDOM') this.recordPosition += character.length;
    else this.position += character.length;
    return character;
  }

  #accept(character: string): boolean {
    return this.#peek() === character && this.#take() === character;
  }

  #skip(characters: string): void {
    while (!this.isAtEnd && characters.includes(this.#peek())) this.#take();
  }

  #skipLineEnd(): void {
    this.#accept('\r');
    this.#accept('\n');
  }

  #takeUntil(stops: string, longest: number): string {
    let text = '';
    while (text.length < longest && !this.isAtEnd && !stops.includes(this.#peek()))
      text += this.#take();
    return text;
  }
}
