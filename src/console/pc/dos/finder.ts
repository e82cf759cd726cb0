// From the path that a program gives to a name on the disk. An old program names the folders of its
// author's PC, and a zip may have moved its data, so a project's file is also found by its name alone.

import type { Disk } from '../disk.ts';
import { refuse } from './faults.ts';
import { areValid, flatName, folderOf, isAbsolute, leafOf, partsOf, shortName } from './paths.ts';

const nameOfFolder = (parts: readonly string[]): string =>
  parts.map((part) => `${part}\\`).join('');

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

export class Finder {
  /** The current folder's name. */
  current = '';
  readonly #disk: Disk;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** The name of a folder that exists. */
  folder(path: string): string {
    if (this.#disk.isFlat) return flatName(`${path}X`) ? '' : refuse('pathNotFound');
    return this.#folderAt(this.#partsOf(path), path) ?? refuse('pathNotFound');
  }

  /** The name that a new file or folder gets. */
  target(path: string): string {
    if (path === '') refuse('fileNotFound');
    if (this.#disk.isFlat) return flatName(path) ?? refuse('pathNotFound');
    const parts = this.#partsOf(path);
    const leaf = parts.pop() ?? refuse('pathNotFound');
    return (this.#folderAt(parts, path) ?? refuse('pathNotFound')) + leaf;
  }

  /** The name of a file that exists. */
  file(path: string): string {
    const disk = this.#disk;
    const parts = disk.isFlat ? [] : this.#partsOf(path);
    const folders = parts.slice(0, -1);
    const isLost = folders.length > 0 && this.#folderAt(folders, path) === undefined;
    const name = isLost ? undefined : this.target(path);
    if (name !== undefined && disk.hasFile(name)) return name;
    // In a folder that is there, only that folder's files count, or none could be copied into it.
    const stray = this.#stray(parts, name && folderOf(name));
    return stray ?? refuse(isLost ? 'pathNotFound' : 'fileNotFound');
  }

  #partsOf(path: string): string[] {
    const parts = partsOf(path, this.current);
    return areValid(parts) ? parts : refuse('pathNotFound');
  }

  /** A path from the root loses its first folders, until what is left exists. */
  #folderAt(parts: readonly string[], path: string): string | undefined {
    const mostLost = isAbsolute(path) ? parts.length : 0;
    for (let lost = 0; lost <= mostLost; lost++) {
      const name = nameOfFolder(parts.slice(lost));
      if (name === '' || this.#disk.directory.has(name)) return name;
    }
    return undefined;
  }

  /** Of the project's files with this name, the one with most of these folders, then the nearest. */
  #stray(parts: readonly string[], folder: string | undefined): string | undefined {
    const leaves = parts.slice(-1).flatMap((leaf) => [leaf, shortName(leaf)]);
    const rank = (name: string): number => {
      const folders = name.split('\\').slice(0, -1);
      return folders.length / 100 - sharedEnd(folders, parts.slice(0, -1));
    };
    return this.#disk.initial.names
      .filter((name) => !name.endsWith('\\') && leaves.includes(leafOf(name)))
      .filter((name) => !folder || folderOf(name) === folder)
      .sort((a, b) => rank(a) - rank(b))
      .find((name) => this.#disk.directory.has(name));
  }
}
