// A cartridge's store, as a JSON file in the user's state folder. Each write reads the file again
// and changes only its own keys, so two games at once do not undo each other.

import { mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import type { MachineEvents } from '../../console/events.ts';
import { parseRecord } from '../../console/storage/records.ts';
import type { StoreSource } from '../../console/storage/store.ts';
import { writeWhole } from '../output.ts';

const VERSION = 1;

const StoreSchema = v.object({
  co40: v.literal(VERSION),
  entries: v.array(v.tuple([v.string(), v.string()])),
});

type Entries = Map<string, string>;

export function stateFolder(env: NodeJS.ProcessEnv): string {
  const named = env.XDG_STATE_HOME || env.LOCALAPPDATA;
  return join(named && isAbsolute(named) ? named : join(homedir(), '.local/state'), 'co40');
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs}`;
  } catch {
    // The read that follows reports the error.
    return '';
  }
}

interface Write {
  readonly value: string | undefined;
  /** A best time: it does not replace a lower one. */
  readonly isRecord: boolean;
}

function valueAfter({ value, isRecord }: Write, kept: string | undefined): string | undefined {
  return isRecord && (parseRecord(kept) ?? Infinity) < Number(value) ? kept : value;
}

export class StoreFile {
  /** Why the file could not be read or written, the last time that it could not. */
  failure: Error | undefined;
  readonly #path: string;
  /** The last write of each key, until the file has it. */
  readonly #pending = new Map<string, Write>();
  #hasNewWrites = false;
  #entries: Entries = new Map();
  /** The file's inode, size and date when it was last read. */
  #stamp: string | undefined;
  /** The file has been looked at since the last `flush`. */
  #isFresh = false;

  constructor(folder: string, cart: string) {
    this.#path = join(folder, `${encodeURIComponent(cart)}.json`);
  }

  /** Gives an entry as it is now, whichever game wrote it. */
  readonly source: StoreSource = (key) => {
    if (!this.#isFresh) this.#refresh();
    const [write, kept] = [this.#pending.get(key), this.#entries.get(key)];
    return write ? valueAfter(write, kept) : kept;
  };

  /** From now on, what a machine writes is kept at the next `flush`. */
  follow(events: MachineEvents): void {
    events.on('store', ({ key, value }) => this.write(key, value));
    events.on('record', ({ key, value }) => this.write(key, String(value), true));
  }

  write(key: string, value: string | undefined, isRecord = false): void {
    const earlier = this.#pending.get(key);
    this.#pending.set(key, {
      value: valueAfter({ value, isRecord }, earlier?.value),
      isRecord: isRecord && (earlier?.isRecord ?? true),
    });
    this.#hasNewWrites = true;
  }

  /** Writes that fail are kept, and tried again with the next. */
  flush(): void {
    this.#isFresh = false;
    if (!this.#hasNewWrites) return;
    this.#hasNewWrites = false;
    this.#attempt(() => {
      const entries = this.#read();
      for (const [key, write] of this.#pending) {
        const value = valueAfter(write, entries.get(key));
        if (value === undefined) entries.delete(key);
        else entries.set(key, value);
      }
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      writeWhole(this.#path, `${JSON.stringify({ co40: VERSION, entries: [...entries] })}\n`);
      this.#pending.clear();
      this.#entries = entries;
      this.#stamp = undefined;
    });
  }

  #refresh(): void {
    this.#isFresh = true;
    const stamp = stampOf(this.#path);
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    this.#entries = this.#attempt(() => this.#read()) ?? this.#entries;
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.failure = error as Error;
      return undefined;
    }
  }

  #read(): Entries {
    try {
      return new Map(v.parse(StoreSchema, JSON.parse(readFileSync(this.#path, 'utf8'))).entries);
    } catch (error) {
      if (error instanceof SyntaxError || v.isValiError(error)) this.#setAside();
      else if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      return new Map();
    }
  }

  #setAside(): void {
    const aside = `${this.#path}.unreadable`;
    renameSync(this.#path, aside);
    this.failure = new Error(`the store could not be read, and was moved to ${aside}`);
  }
}
