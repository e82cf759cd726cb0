// A file's attributes and date. The store's entry `details:NAME` has them as two numbers.

import type { CalendarTime } from '../../clock/calendar.ts';
import { fromBytes } from '../../text/cp437.ts';
import type { DiskStore } from '../initial-files.ts';

export const [READ_ONLY, HIDDEN, SYSTEM, VOLUME, FOLDER, ARCHIVE] = [1, 2, 4, 8, 0x10, 0x20];

const DETAILS_KEY = 'details:';

/** A file that has no date shows noon on 1 January 1993. */
const UNKNOWN_TIME = 0x1a216000;

export interface Details {
  readonly attributes: number;
  /** Packed as DOS packs it. */
  readonly time: number;
}

export function packedTime({ year, month, day, hour, minute, second }: CalendarTime): number {
  const date = ((year - 1980) << 9) | (month << 5) | day;
  return (date << 16) | (hour << 11) | (minute << 5) | (second >> 1);
}

export class FileDetails {
  readonly #store: DiskStore;

  constructor(store: DiskStore) {
    this.#store = store;
  }

  /** A folder's name ends with `\`. */
  of(name: string): Details {
    const entry = this.#store.get(DETAILS_KEY + fromBytes(name));
    const isFolder = name.endsWith('\\');
    const [attributes = isFolder ? 0 : ARCHIVE, time = UNKNOWN_TIME] =
      entry?.split(' ').map(Number) ?? [];
    return { attributes: (attributes & ~(VOLUME | FOLDER)) | (isFolder ? FOLDER : 0), time };
  }

  /** Without `changes`, it forgets them. */
  set(name: string, changes?: Partial<Details>): void {
    const key = DETAILS_KEY + fromBytes(name);
    const { attributes, time } = { ...this.of(name), ...changes };
    const entry = changes && `${attributes} ${time}`;
    if (entry !== this.#store.get(key)) this.#store.set(key, entry);
  }
}
