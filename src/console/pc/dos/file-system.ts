// What DOS does with paths. Whatever it refuses throws a `DosFault`.

import type { Disk } from '../disk.ts';
import { FileContent } from '../file-content.ts';
import { ARCHIVE, type Details, FOLDER, READ_ONLY, VOLUME } from './details.ts';
import { attempt, refuse } from './faults.ts';
import { Finder } from './finder.ts';
import { folderOf, partsOf, ROOT } from './paths.ts';

export class FileSystem {
  readonly disk: Disk;
  readonly finder: Finder;

  constructor(disk: Disk) {
    this.disk = disk;
    this.finder = new Finder(disk);
  }

  /** The current folder, as `C:\` or `C:\DATA`. */
  get currentPath(): string {
    return ROOT + this.finder.current.slice(0, -1);
  }

  fullPath(path: string): string {
    const parts = partsOf(path, this.finder.current);
    const isFolder = parts.length > 0 && /(?:^|[\\/:])$/.test(path);
    return ROOT + parts.join('\\') + (isFolder ? '\\' : '');
  }

  /** The name of the file that a path leads to, if there is one. */
  find(path: string): string | undefined {
    return attempt(
      () => this.finder.file(path),
      () => undefined,
    );
  }

  open(path: string, willWrite = false): FileContent {
    const name = this.finder.file(path);
    if (willWrite) this.#checkWritable(name);
    return this.disk.find(name) ?? refuse('fileNotFound');
  }

  create(path: string): FileContent {
    const [name, content] = [this.finder.target(path), new FileContent()];
    this.#checkWritable(name);
    if (this.#isFolder(name) || !this.disk.put(name, content)) refuse('accessDenied');
    return content;
  }

  erase(path: string): void {
    const name = this.finder.file(path);
    this.#checkWritable(name);
    this.disk.put(name, undefined);
  }

  rename(path: string, newPath: string): void {
    const { disk } = this;
    const from = this.finder.file(path);
    const content = disk.find(from) ?? refuse('fileNotFound');
    const to = newPath === '' ? refuse('pathNotFound') : this.finder.target(newPath);
    const details = disk.details.of(from);
    if (disk.hasFile(to) || this.#isFolder(to) || !disk.put(to, content)) refuse('accessDenied');
    disk.put(from, undefined);
    if (!disk.isFlat) disk.details.set(to, details);
  }

  changeFolder(path: string): void {
    this.finder.current = this.finder.folder(path);
  }

  makeFolder(path: string): void {
    const { disk } = this;
    const name = this.finder.target(path);
    if (disk.hasFile(name) || this.#isFolder(name) || !disk.directory.list(`${name}\\`, true))
      refuse('accessDenied');
    disk.stamp(`${name}\\`);
  }

  removeFolder(path: string): void {
    const { directory, details } = this.disk;
    const name = `${this.finder.target(path)}\\`;
    if (!directory.has(name)) refuse('pathNotFound');
    if (name === this.finder.current) refuse('currentFolder');
    if (directory.places().some((each) => folderOf(each) === name && directory.has(each)))
      refuse('accessDenied');
    directory.list(name, false);
    details.set(name);
  }

  /** Of a file or of a folder. */
  detailsOf(path: string): Details {
    return this.disk.details.of(this.#entryAt(path));
  }

  setAttributes(path: string, attributes: number): void {
    const name = this.#entryAt(path);
    if (attributes & (VOLUME | FOLDER)) refuse('accessDenied');
    this.disk.details.set(name, { attributes: attributes & (2 * ARCHIVE - 1) });
  }

  /** Of an open file. One that has been erased has the date of a file that never had one. */
  timeOf({ name = '' }: FileContent): number {
    this.disk.save();
    return this.disk.details.of(name).time;
  }

  setTime({ name }: FileContent, time: number): void {
    this.disk.save();
    if (name !== undefined) this.disk.details.set(name, { time });
  }

  #entryAt(path: string): string {
    this.disk.save();
    const name = attempt(
      () => this.finder.target(path),
      () => '',
    );
    return this.#isFolder(name) ? `${name}\\` : this.finder.file(path);
  }

  #isFolder(name: string): boolean {
    return !this.disk.isFlat && this.disk.directory.has(`${name}\\`);
  }

  #checkWritable(name: string): void {
    if (this.disk.details.of(name).attributes & READ_ONLY) refuse('accessDenied');
  }
}
