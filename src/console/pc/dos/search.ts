// FindFirst and FindNext. As in DOS, the first bytes of the program's record hold the search itself.

import { byteString } from '../../text/bytes.ts';
import { upperCase } from '../ascii.ts';
import type { Ram } from '../ram.ts';
import { type Details, FOLDER, HIDDEN, SYSTEM, VOLUME } from './details.ts';
import { refuse } from './faults.ts';
import type { FileSystem } from './file-system.ts';
import { folderOf, leafOf, matches, split } from './paths.ts';

const AT = { pattern: 0, next: 16, wanted: 18, folder: 19, attributes: 21, time: 22, size: 26 };

/** Where the name goes in the record. Pascal gives it a length, and DOS a closing zero. */
export const FOUND_NAME = 30;
export const LONGEST_FOUND_NAME = 12;

/** A folder other than the root starts with itself and its parent. */
const DOTS = ['.', '..'];

export class Search {
  /** The folders that have been searched. A record has room only for an index in this list. */
  folders: readonly string[] = [''];
  readonly #files: FileSystem;
  readonly #ram: Ram;

  constructor(files: FileSystem, ram: Ram) {
    this.#files = files;
    this.#ram = ram;
  }

  /** Fills the record at this address, but for the name, which it returns. */
  first(path: string, wanted: number, record: number): string {
    const { view, bytes } = this.#ram;
    const { finder, disk } = this.#files;
    const [start, name, extension] = split(
      upperCase(disk.isFlat ? path : path.replaceAll('/', '\\')),
    );
    const pattern = (name + extension).slice(0, AT.next - 1);
    bytes.set([pattern.length, ...Array.from(pattern, (each) => each.charCodeAt(0))], record);
    view.setUint16(record + AT.next, 0, true);
    const folder = finder.folder(start);
    if (!this.folders.includes(folder)) this.folders = [...this.folders, folder];
    if (!disk.isFlat) {
      view.setUint8(record + AT.wanted, wanted);
      view.setUint16(record + AT.folder, this.folders.indexOf(folder), true);
    }
    return this.next(record);
  }

  next(record: number): string {
    const [{ view, bytes }, { disk }] = [this.#ram, this.#files];
    const pattern = byteString(bytes.subarray(record + 1, record + 1 + bytes[record]));
    const wanted = disk.isFlat ? 0 : bytes[record + AT.wanted];
    const folder = disk.isFlat ? '' : this.folders[view.getUint16(record + AT.folder, true)];
    const places = disk.directory.places();
    const dots = folder ? DOTS.length : 0;
    const end = wanted === VOLUME ? 0 : dots + places.length;
    for (let place = view.getUint16(record + AT.next, true); place < end; place++) {
      const isDots = place < dots;
      const name = isDots ? folder : places[place - dots];
      const leaf = isDots ? DOTS[place] : leafOf(name);
      if (!isDots && folderOf(name) !== folder) continue;
      if (!matches(isDots ? '' : leaf, pattern)) continue;
      const details = disk.details.of(name);
      if (details.attributes & ~wanted & (HIDDEN | SYSTEM | FOLDER)) continue;
      if (!disk.directory.has(name)) continue;
      view.setUint16(record + AT.next, place + 1, true);
      this.#fill(record, name, details);
      return leaf;
    }
    return refuse('noMoreFiles');
  }

  #fill(record: number, name: string, { attributes, time }: Details): void {
    const { view } = this.#ram;
    view.setUint8(record + AT.attributes, attributes);
    view.setInt32(record + AT.time, time, true);
    view.setInt32(record + AT.size, attributes & FOLDER ? 0 : this.#files.disk.sizeOf(name), true);
  }
}
