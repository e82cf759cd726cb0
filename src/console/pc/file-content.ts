// The bytes of a file on the virtual disk, and their conversion to the text that the store keeps.

import { byteString } from '../text/bytes.ts';
import { fromBytes } from '../text/cp437.ts';

const PAGE = 512;

const pageOf = (position: number): number => Math.floor(position / PAGE);

export class FileContent {
  /** What lies past `length` is zeros. Only the methods below may write here. */
  bytes = new Uint8Array(0);
  length = 0;
  /** Its name on the disk. It has none once erased or replaced, though it may still be open. */
  name: string | undefined;
  /** It is a project's file, which the program has not changed. */
  isInitial = false;
  /** The text of each page that has not changed since `entry` last read it. */
  pages: (string | undefined)[] = [];
  /** `bytes` is shared with a copy, so it must be duplicated before the next write. */
  #isShared = false;

  constructor(text = '') {
    this.putText(0, text);
  }

  /** The copy shares the bytes until either is changed. */
  copy(): FileContent {
    const { bytes, length, name, isInitial } = this;
    const copy = Object.assign(new FileContent(), { bytes, length, name, isInitial });
    copy.#isShared = this.#isShared = true;
    return copy;
  }

  /** Truncates the file, or extends it with zeros. */
  resize(length: number): void {
    if (this.#isShared) this.bytes = this.bytes.slice();
    this.#isShared = false;
    if (length === this.length) return;
    const kept = Math.min(length, this.length);
    if (length > this.bytes.length || 4 * length < this.bytes.length) {
      const bytes = new Uint8Array(2 * length);
      bytes.set(this.bytes.subarray(0, kept));
      this.bytes = bytes;
    } else if (length < this.length) this.bytes.fill(0, length, this.length);
    if (this.pages.length > pageOf(kept)) this.pages.length = pageOf(kept);
    this.length = length;
  }

  putBytes(position: number, bytes: Uint8Array): void {
    this.#willWrite(position, position + bytes.length);
    this.bytes.set(bytes, position);
  }

  putText(position: number, text: string): void {
    this.#willWrite(position, position + text.length);
    for (let at = 0; at < text.length; at++) this.bytes[position + at] = text.charCodeAt(at);
  }

  text(start: number, end: number): string {
    return byteString(this.bytes.subarray(start, Math.min(end, this.length)));
  }

  /** All of it, read as CP437. Unlike `join`, `+=` links the pages without copying them. */
  entry(): string {
    let entry = '';
    for (let page = 0; page * PAGE < this.length; page++)
      entry += this.pages[page] ??= fromBytes(this.text(page * PAGE, (page + 1) * PAGE));
    return entry;
  }

  #willWrite(start: number, end: number): void {
    this.resize(Math.max(this.length, end));
    this.pages.fill(undefined, pageOf(start), pageOf(end) + 1);
  }
}

/** Copies each file once, so that a file that is both open and on the disk stays one file. */
export class ContentCopier {
  readonly #copies = new Map<FileContent, FileContent>();

  /** The memory that the copies hold. */
  get pages(): Uint8Array[] {
    return Array.from(this.#copies.values(), ({ bytes }) => bytes);
  }

  copy(content: FileContent): FileContent {
    const copy = this.#copies.get(content) ?? content.copy();
    this.#copies.set(content, copy);
    return copy;
  }
}
