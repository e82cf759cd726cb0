// What the commands that replay a tape share: finding its program, running it, and reporting the
// result.

import { Option } from 'commander';
import { cartridgeFor, findEntry, unknownCartridge } from '../catalog.ts';
import type { Encoding } from '../console/text/encodings.ts';
import { withFiles } from '../folders/project.ts';
import type { ListingWarning } from '../languages/shared/listing.ts';
import type { Drift } from '../tape/checksums.ts';
import { Run } from '../playback/run.ts';
import type { Header, Tape } from '../tape/tape.ts';
import { givenCartridgeFor } from '../tape-cartridge.ts';
import { type CartridgeOption, loadCartridgeModule } from './cartridge-module.ts';
import type { DialectOption } from './dialect.ts';
import { type DiskOption, loadDisk, loadProject } from './disk.ts';
import type { EncodingOption } from './encoding.ts';
import { about, badInput, compileWithWarnings } from './files.ts';
import { withProgress } from './progress.ts';
import { describe, RunFailure, warn, warnAt } from './report.ts';
import { type TimeoutOption, watchdog } from './watchdog.ts';

export interface ReplayOptions
  extends TimeoutOption, EncodingOption, DiskOption, CartridgeOption, DialectOption {
  readonly listing?: string;
}

export function listingOption(): Option {
  return new Option('--listing <file>', 'run this listing instead of the cartridge');
}

function notOurs(path: string, cart: string): Error {
  const cause = /\.\w+$/.test(cart)
    ? `unknown cartridge "${cart}"; if it is a listing, give it with --listing`
    : `${unknownCartridge(cart).message}; if it is your own, give its module with --cartridge`;
  return badInput(`${path}: line 1: ${cause}`);
}

/** The files of the disk replace the tape's own of the same names. */
async function withDisk(
  path: string,
  { header }: Tape,
  disk: string,
  encoding?: Encoding,
): Promise<Header> {
  const { cart: name, source } = header;
  if (source === undefined)
    throw badInput(`${path}: --disk is for a listing, and "${name}" is a cartridge`);
  const given = withFiles({ name, source }, await loadDisk(disk, encoding));
  return { ...header, files: withFiles(given, header.files).files };
}

/** With a listing, the run's tape is that listing's, source and all. */
export async function startReplay(
  path: string,
  tape: Tape,
  {
    listing: listingPath,
    encoding,
    disk,
    cartridge: module,
    dialect: stated,
  }: Partial<ReplayOptions> = {},
): Promise<Run> {
  const { cart, source } = tape.header;
  if (module !== undefined) {
    if (listingPath !== undefined || disk !== undefined)
      throw badInput('--cartridge runs no listing, so takes neither --listing nor --disk');
    const given = await loadCartridgeModule(module);
    return Run.replay(await about(path, () => givenCartridgeFor(tape.header, given)), tape);
  }
  if (listingPath === undefined) {
    if (source === undefined && !findEntry(cart)) throw notOurs(path, cart);
    const options = { warn: (warning: ListingWarning) => warnAt(cart, warning) };
    if (stated && source === undefined)
      throw badInput(`${path}: --dialect is for a listing, and "${cart}" is a cartridge`);
    const own = disk === undefined ? tape.header : await withDisk(path, tape, disk, encoding);
    const header = stated ? { ...own, dialect: stated } : own;
    const cartridge = await about(path, () => cartridgeFor(header, undefined, options));
    return Run.replay(cartridge, { ...tape, header });
  }
  const listing = await loadProject(listingPath, { disk, encoding, dialect: stated });
  // A tape without a source says what dialect to read the listing in. The files found beside the
  // listing replace those of the tape, whose others stay.
  const dialect =
    stated ?? (source === undefined ? tape.header.dialect : undefined) ?? listing.dialect;
  const { files } = withFiles(listing, tape.header.files);
  const cartridge = await compileWithWarnings({ ...listing, dialect, files });
  const header = {
    ...tape.header,
    cart: listing.name,
    revision: cartridge.revision,
    source: listing.source,
    encoding: listing.encoding,
    dialect: cartridge.projectFields?.dialect,
    files,
  };
  return Run.replay(cartridge, { ...tape, header });
}

export function shareDone({ machine, end }: Run): number {
  return end > 0 ? machine.clock.now / end : 0;
}

/** Plays to the end of the tape, or until `isEnough`. */
export async function playThrough(
  doing: string,
  run: Run,
  timeout: number,
  isEnough = (): boolean => false,
): Promise<void> {
  const stayAlive = watchdog(run.machine, timeout);
  await withProgress(doing, (show) =>
    run.moveTo(run.end, () => {
      show(shareDone(run));
      return stayAlive() && !isEnough();
    }),
  );
}

export function describeDrift({ after, at }: Drift): string {
  const agreed = after > 0 ? `; the one before it, at ${after} ms, agrees` : '';
  return `the replay differs from the checksum at ${at} ms${agreed}`;
}

export const RETIRED = 'the cartridge’s looks have changed, so the tape’s checksums are retired';

export function warnOfDrift(path: string, { drift, checksAreRetired }: Run): void {
  if (drift) warn(`${path}: warning: ${describeDrift(drift)}`);
  else if (checksAreRetired) warn(`${path}: warning: ${RETIRED}`);
}

export function failIfFaulted({ machine }: Pick<Run, 'machine'>): void {
  if (machine.fault) throw new RunFailure(describe(machine.fault));
}
