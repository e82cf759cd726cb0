// The virtual disk: one folder, kept in the cartridge's store. A file is the entry `file:NAME`,
// and its bytes are that entry's characters as CP437 reads them. The entry `files` lists the names,
// one a line.

import { fromBytes, toBytes } from '../text/cp437.ts';
import { upperCase } from './ascii.ts';
import { FileContent, type ContentCopier } from './file-content.ts';
import { DIRECTORY_KEY, type DiskStore, FILE_KEY } from './initial-files.ts';

export const MAX_FILE_BYTES = 256 * 1024;
export const MAX_DISK_BYTES = 1024 * 1024;
const MAX_FILE_NAMES = 1000;

/** A file's name on the disk, or undefined if the path has folders: the disk has none. */
export function fileNameIn(path: string): string | undefined {
  const name = upperCase(path.trim().replace(/^(?:[a-z]:)?(?:\.?[\\/])?|\.$/gi, ''));
  return /^[^\\/:*?\n]+$/.test(name) ? name : undefined;
}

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
  readonly #store: DiskStore;
  /** Every name that the run has asked for, with its file if there is one. */
  #files = new Map<string, FileContent | undefined>();
  /** Each file's store entry as last read or written, to detect changes made outside the run. */
  #entries = new Map<string, string | undefined>();
  /** The files changed since they were last written to the store. */
  #unsaved = new Set<FileContent>();
  #used = 0;
  /** The directory's entry as last read, so that it is not parsed for each use. */
  #listed: { readonly entry?: string; readonly names: readonly string[] } = { names: [] };

  constructor(store: DiskStore) {
    this.#store = store;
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
    this.#link(name, entry === undefined ? undefined : new FileContent(toBytes(entry)));
    return this.#files.get(name);
  }

  /** An erased file leaves a blank, so that a search in progress keeps its place. */
  directory(): readonly string[] {
    const entry = this.#store.get(DIRECTORY_KEY);
    if (entry !== this.#listed.entry)
      this.#listed = { entry, names: entry ? toBytes(entry).split('\n', MAX_FILE_NAMES) : [] };
    return this.#listed.names;
  }

  /**
   * Creates or replaces a file, or removes it if `content` is undefined. Fails if the directory is
   * full.
   */
  put(name: string, content: FileContent | undefined): boolean {
    if (!this.#hasRoomFor(name) || !this.#list(name, content !== undefined)) return false;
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
    content.resize(length);
    if (content.name !== undefined) {
      this.#used += growth;
      this.#unsaved.add(content);
    }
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
    this.#used += (content?.length ?? 0) - (old?.length ?? 0);
    this.#files.set(name, content);
  }

  #write(name: string, content: FileContent | undefined): void {
    const entry = content?.entry();
    this.#entries.set(name, entry);
    this.#store.set(FILE_KEY + fromBytes(name), entry);
    if (content) this.#unsaved.delete(content);
  }

  #list(name: string, exists: boolean): boolean {
    if (this.directory().includes(name) === exists) return true;
    const names = [...this.directory()];
    const slot = [...names, ''].indexOf(exists ? '' : name);
    if (slot === MAX_FILE_NAMES) return false;
    names[slot] = exists ? name : '';
    this.#store.set(
      DIRECTORY_KEY,
      fromBytes(names.join('\n')).replace(/(?<!\n)\n+$/, '') || undefined,
    );
    return true;
  }

  #hasRoomFor(name: string): boolean {
    return this.#files.has(name) || this.#files.size < MAX_FILE_NAMES;
  }
}
