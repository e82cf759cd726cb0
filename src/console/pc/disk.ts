// The virtual disk, kept in the cartridge's store. A file is the entry `file:NAME`, and its bytes are
// that entry's characters as CP437 reads them. Without that entry, it is the project's file.

import { fromBytes, toBytes } from '../text/cp437.ts';
import { Directory, MAX_FILE_NAMES } from './directory.ts';
import { ARCHIVE, FileDetails } from './dos/details.ts';
import { FileContent, type ContentCopier } from './file-content.ts';
import { type DiskStore, InitialDisk, type InitialFiles } from './initial-files.ts';

export const FILE_KEY = 'file:';
export const MAX_FILE_BYTES = 256 * 1024;
export const MAX_DISK_BYTES = 1024 * 1024;

/** A project's file takes no room until it is changed. */
const roomOf = (content: FileContent | undefined): number =>
  content && !content.isInitial ? content.length : 0;

export interface DiskSnapshot {
  readonly files: Map<string, FileContent | undefined>;
  readonly entries: Map<string, string | undefined>;
  readonly unsaved: Set<FileContent>;
  readonly used: number;
}

function copyOf(disk: DiskSnapshot, copier: ContentCopier): DiskSnapshot {
  const { files, entries, unsaved, used } = disk;
  return {
    files: new Map(Array.from(files, ([name, content]) => [name, content && copier.copy(content)])),
    entries: new Map(entries),
    unsaved: new Set(Array.from(unsaved, (content) => copier.copy(content))),
    used,
  };
}

export class Disk {
  readonly initial: InitialDisk;
  readonly directory: Directory;
  readonly details: FileDetails;
  /** It has neither folders nor dates, as in Pascal's first revision. */
  isFlat = false;
  readonly #now: () => number;
  readonly #store: DiskStore;
  /** Every name that the run has asked for, with its file if there is one. */
  #files = new Map<string, FileContent | undefined>();
  /** Each file's store entry as last read or written, to detect changes made outside the run. */
  #entries = new Map<string, string | undefined>();
  /** The files changed since they were last written to the store. */
  #unsaved = new Set<FileContent>();
  #used = 0;

  /** `now` gives the date of a file that is written. */
  constructor(store: DiskStore, files: InitialFiles, now: () => number) {
    this.#store = store;
    this.#now = now;
    this.initial = new InitialDisk(store, files);
    this.directory = new Directory(store, this.initial);
    this.details = new FileDetails(store);
  }

  get free(): number {
    return Math.max(MAX_DISK_BYTES - this.#used, 0);
  }

  find(name: string): FileContent | undefined {
    const known = this.#files.get(name);
    if (!this.#hasRoomFor(name) || (known && this.#unsaved.has(known))) return known;
    const entry = this.#store.get(FILE_KEY + fromBytes(name));
    if (this.#files.has(name) && entry === this.#entries.get(name)) return known;
    this.#entries.set(name, entry);
    const bytes = entry === undefined ? this.initial.read(name) : toBytes(entry);
    this.#link(name, undefined);
    // A file that was changed from outside may be open, and must go on being the one on the disk.
    if (known) known.name = name;
    if (bytes === undefined) return undefined;
    const content = known ?? new FileContent();
    content.resize(0);
    content.putText(0, bytes);
    content.isInitial = entry === undefined;
    this.#link(name, content);
    return content;
  }

  /** Like `sizeOf`, it reads no file of the project, so a tape need not carry that file. */
  hasFile(name: string): boolean {
    return this.#isAtHand(name) ? this.find(name) !== undefined : this.initial.see(name);
  }

  sizeOf(name: string): number {
    return (this.#isAtHand(name) ? this.find(name)?.length : this.initial.sizeOf(name)) ?? 0;
  }

  /** Gives a file or a folder the present date. */
  stamp(name: string): void {
    const attributes = this.details.of(name).attributes | (name.endsWith('\\') ? 0 : ARCHIVE);
    if (!this.isFlat) this.details.set(name, { attributes, time: this.#now() });
  }

  /**
   * Creates or replaces a file, or removes it if `content` is undefined. Fails if the directory is
   * full.
   */
  put(name: string, content: FileContent | undefined): boolean {
    if (!this.#hasRoomFor(name) || !this.directory.list(name, content !== undefined)) return false;
    this.#link(name, content);
    this.#write(name, content);
    return true;
  }

  /** Gets a file ready to be written up to `end`, if there is room. */
  makeRoom(content: FileContent, end: number): boolean {
    return this.resize(content, Math.max(content.length, end));
  }

  /** Gives a file this length, if there is room. */
  resize(content: FileContent, length: number): boolean {
    const growth = length - content.length;
    if (growth > 0 && (length > MAX_FILE_BYTES || growth > this.free)) return false;
    const { name } = content;
    // A file that was erased from outside while it was open comes back, unless another has its name.
    if (name !== undefined && !this.#files.get(name)) this.put(name, content);
    if (name === undefined || this.#files.get(name) !== content) content.name = undefined;
    else {
      this.#used += length - roomOf(content);
      this.#unsaved.add(content);
    }
    content.resize(length);
    content.isInitial = false;
    return true;
  }

  save(): void {
    for (const content of this.#unsaved)
      if (content.name !== undefined) this.#write(content.name, content);
  }

  snapshot(copier: ContentCopier): DiskSnapshot {
    const [files, entries, unsaved] = [this.#files, this.#entries, this.#unsaved];
    return copyOf({ files, entries, unsaved, used: this.#used }, copier);
  }

  restore(snapshot: DiskSnapshot, copier: ContentCopier): void {
    const copy = copyOf(snapshot, copier);
    ({
      files: this.#files,
      entries: this.#entries,
      unsaved: this.#unsaved,
      used: this.#used,
    } = copy);
  }

  #link(name: string, content: FileContent | undefined): void {
    const old = this.#files.get(name);
    // A file that is being renamed has its new name already.
    if (old?.name === name) {
      old.name = undefined;
      this.#unsaved.delete(old);
    }
    if (content) content.name = name;
    this.#used += roomOf(content) - roomOf(old);
    this.#files.set(name, content);
  }

  #write(name: string, content: FileContent | undefined): void {
    const entry = content?.entry();
    this.#entries.set(name, entry);
    this.#store.set(FILE_KEY + fromBytes(name), entry);
    if (!content) return this.details.set(name);
    this.#unsaved.delete(content);
    this.stamp(name);
  }

  /** Whether `find` can tell, without reading a file of the project anew. */
  #isAtHand(name: string): boolean {
    return (
      !this.initial.includes(name) ||
      this.#store.get(FILE_KEY + fromBytes(name)) !== undefined ||
      this.#files.has(name)
    );
  }

  #hasRoomFor(name: string): boolean {
    return this.#files.has(name) || this.#files.size < MAX_FILE_NAMES;
  }
}
