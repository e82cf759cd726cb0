// Reads the user's files. Every error names the file's path.

import { createReadStream, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Cartridge } from '../console/cartridge.ts';
import type { Encoding } from '../console/text/encodings.ts';
import { InputError } from '../console/text/locale.ts';
import type { Folder, LeftOut } from '../folders/folder.ts';
import { type Neighbour, neighboursOf, withSources } from '../folders/project.ts';
import { folderInZip, MAX_ZIP_BYTES } from '../folders/zip.ts';
import { compileListing } from '../languages/index.ts';
import {
  type CompileOptions,
  type Listing,
  ListingError,
  MAX_SOURCE_BYTES,
  type Project,
} from '../languages/shared/listing.ts';
import { readSource } from '../languages/source.ts';
import { type ReadTape, readTape } from '../tape/read.ts';
import { MAX_BYTES, type Tape } from '../tape/tape.ts';
import { tellEncoding } from './encoding.ts';
import { folderAround, folderAt } from './folders.ts';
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

/** Reports how it was read, and what was left out of it. */
export function readTelling(path: string, bytes: Uint8Array, encoding?: Encoding): Listing {
  const { listing, assumed, warnings } = readSource(basename(path), bytes, encoding);
  tellEncoding(path, assumed);
  for (const warning of warnings) warnAt(path, warning);
  return listing;
}

/** With its units and include files. */
export async function loadListing(
  path: string,
  encoding?: Encoding,
  dialect?: string,
): Promise<Project> {
  const read = readTelling(path, await readBytes(path, MAX_SOURCE_BYTES), encoding);
  const listing = dialect ? { ...read, dialect } : read;
  const around = (): Neighbour[] => neighboursOf(folderAround(dirname(path)).files, listing.name);
  return about(path, () => withSources(listing, around, encoding));
}

/** A folder or a zip. */
export async function loadFolder(path: string, encoding?: Encoding): Promise<Folder> {
  if (await about(path, () => statSync(path).isDirectory()))
    return about(path, () => folderAt(path));
  const bytes = await readBytes(path, MAX_ZIP_BYTES);
  return about(path, () => folderInZip(bytes, encoding));
}

export function warnOfLeftOut(path: string, leftOut: readonly LeftOut[]): void {
  for (const { reason } of leftOut) warn(`${path}: warning: left out: ${reason.en}`);
}

export function compileWithWarnings(
  listing: Project,
  options?: CompileOptions,
): Promise<Cartridge> {
  return compileListing(listing, { ...options, warn: (warning) => warnAt(listing.name, warning) });
}
