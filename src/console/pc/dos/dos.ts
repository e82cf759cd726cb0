// The parts of DOS that every language shares, and their state.

import type { Console } from '../../cartridge.ts';
import { type CalendarTime, calendarTime, isDate } from '../../clock/calendar.ts';
import type { Clock } from '../../clock/clock.ts';
import type { Program } from '../../program.ts';
import { Disk, type DiskSnapshot } from '../disk.ts';
import type { ContentCopier } from '../file-content.ts';
import type { InitialFiles } from '../initial-files.ts';
import type { Ram } from '../ram.ts';
import { packedTime } from './details.ts';
import { FileSystem } from './file-system.ts';
import { Handles, type HandlesState } from './handles.ts';
import { Printer } from './printer.ts';
import { Search } from './search.ts';

export const ENVIRONMENT: readonly string[] = ['COMSPEC=C:\\COMMAND.COM', 'PATH=C:\\DOS'];

const [FIRST_YEAR, LAST_YEAR] = [1980, 2099];

/** Where a search puts its results until a program says otherwise. */
const DEFAULT_TRANSFER = { segment: 0xf0, offset: 0x80 };

interface Settings {
  /** The date that the program set, and the clock's time when it did. */
  readonly dateSet?: { readonly date: string; readonly at: number };
  readonly transfer: { readonly segment: number; readonly offset: number };
  readonly checksBreak: boolean;
  readonly verifies: boolean;
}

export interface DosSnapshot {
  readonly disk: DiskSnapshot;
  readonly handles: HandlesState;
  readonly settings: Settings;
  readonly currentFolder: string;
  readonly searched: readonly string[];
  readonly hasPrinted: boolean;
}

const digits = (value: number, count = 2): string => String(value).padStart(count, '0');

export class Dos {
  readonly disk: Disk;
  readonly files: FileSystem;
  readonly search: Search;
  readonly printer: Printer;
  readonly handles: Handles;
  settings: Settings = { transfer: DEFAULT_TRANSFER, checksBreak: false, verifies: false };
  readonly #clock: Clock;

  constructor({ store, host, clock, crt }: Console, ram: Ram, initial: InitialFiles) {
    this.#clock = clock;
    this.disk = new Disk(store, initial, () => packedTime(this.#date));
    this.files = new FileSystem(this.disk);
    this.search = new Search(this.files, ram);
    this.printer = new Printer(this.disk, host);
    this.handles = new Handles(this.files, this.printer, crt);
  }

  set(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
  }

  /** It is a poll. */
  *readDate(): Program<CalendarTime> {
    yield* this.#clock.read();
    return this.#date;
  }

  /** Returns false, and changes nothing, if there is no such moment. */
  setDate(changes: Partial<CalendarTime>): boolean {
    const { year, month, day, hour, minute, second, millisecond } = { ...this.#date, ...changes };
    const time = `${digits(hour)}:${digits(minute)}:${digits(second)}.${digits(millisecond, 3)}`;
    const date = `${year}-${digits(month)}-${digits(day)}T${time}`;
    if (!isDate(date) || year < FIRST_YEAR || year > LAST_YEAR || millisecond > 999) return false;
    this.set({ dateSet: { date, at: this.#clock.now } });
    return true;
  }

  snapshot(copier: ContentCopier): DosSnapshot {
    return {
      disk: this.disk.snapshot(copier),
      handles: this.handles.snapshot(copier),
      settings: this.settings,
      currentFolder: this.files.finder.current,
      searched: this.search.folders,
      hasPrinted: this.printer.hasStarted,
    };
  }

  restore(snapshot: DosSnapshot, copier: ContentCopier): void {
    this.disk.restore(snapshot.disk, copier);
    this.handles.restore(snapshot.handles, copier);
    this.settings = snapshot.settings;
    this.files.finder.current = snapshot.currentFolder;
    this.search.folders = snapshot.searched;
    this.printer.hasStarted = snapshot.hasPrinted;
  }

  get #date(): CalendarTime {
    const { now, startDate } = this.#clock;
    const { date, at } = this.settings.dateSet ?? { date: startDate, at: 0 };
    return calendarTime(date, now - at);
  }
}
