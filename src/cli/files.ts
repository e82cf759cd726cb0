// Reads the user's files. Every error names the file's path.

import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Cartridge } from '../console/cartridge.ts';
import type { Encoding } from '../console/text/encodings.ts';
import { InputError } from '../console/text/locale.ts';
import { compileListing } from '../languages/index.ts';
import {
  type CompileOptions,
  ListingError,
  MAX_SOURCE_BYTES,
  type Project,
} from '../languages/shared/listing.ts';
import { readSource } from '../languages/source.ts';
import { type ReadTape, readTape } from '../tape/read.ts';
import { MAX_BYTES, type Tape } from '../tape/tape.ts';
import { withSourcesBeside } from './beside.ts';
import { tellEncoding } from './encoding.ts';
import { warn, warnAt } from './report.ts';

export function badInput(message: string): InputError {
  return new InputError({ en: message, fr: message });
}

/** Does some work on a file, and puts the file's path in front of what goes wrong. */
export async function about<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ListingError) throw error;
    if (error instanceof InputError) throw badInput(`${path}: ${error.message}`);
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    if (code === 'EISDIR') throw badInput(`${path}: this is a folder, not a file`);
    const cause = getSystemErrorMap().get(errno);
    throw cause ? badInput(`${path}: ${cause[1]}`) : error;
  }
}

/** Stops one byte past `limit`, so that a reader can refuse a huge file that was never loaded. */
export function readBytes(path: string, limit: number): Promise<Uint8Array> {
  return about(path, async () =>
    Buffer.concat(await createReadStream(path, { end: limit }).toArray()),
  );
}

export async function loadTapeFile(path: string): Promise<ReadTape> {
  const bytes = await readBytes(path, MAX_BYTES);
  const file = await about(path, () => readTape(bytes));
  if (file.warning) warn(`${path}: warning: ${file.warning.en}`);
  return file;
}

export async function loadTape(path: string): Promise<Tape> {
  return (await loadTapeFile(path)).tape;
}

/** With its units and include files. Reports how it was read, and what was left out of it. */
export async function loadListing(path: string, encoding?: Encoding): Promise<Project> {
  const bytes = await readBytes(path, MAX_SOURCE_BYTES);
  const { listing, assumed, warnings } = readSource(basename(path), bytes, encoding);
  tellEncoding(path, assumed);
  for (const warning of warnings) warnAt(path, warning);
  return about(path, () => withSourcesBeside(path, listing, encoding));
}

export function compileWithWarnings(
  listing: Project,
  options?: CompileOptions,
): Promise<Cartridge> {
  return compileListing(listing, { ...options, warn: (warning) => warnAt(listing.name, warning) });
}
