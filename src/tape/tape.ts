// A tape is everything that a run read: a header, and events in order of time.

import type { Cartridge } from '../console/cartridge.ts';
import type { ProjectFields } from '../console/storage/project-file.ts';
import type { OtherCodePage } from '../console/text/cp437.ts';
import type { TapeEvent } from '../console/input/input.ts';
import { DEFAULT_SETUP, type Setup } from '../console/machine.ts';

/** The latest format that this console reads. */
export const FORMAT = 2;

export const MAX_BYTES = 32 * 2 ** 20;
export const MAX_EVENTS = 1_000_000;
export const MAX_TIME = 24 * 3_600_000;

/** Text's size in a file. */
export const sizeOf = (text: string): number => new TextEncoder().encode(text).length;

export interface Header extends Setup, ProjectFields {
  /** A cartridge's id, or a listing's file name. */
  readonly cart: string;
  readonly revision: number;
  /** The cartridge's looks when the checksums were made. */
  readonly looks: number;
  /** A listing's text. */
  readonly source?: string;
  /** The code page that the listing runs in, if that is not 437. */
  readonly encoding?: OtherCodePage;
  /** How many of the project's files the tape lacks, because its run did not read them. @internal */
  readonly omitted?: number;
}

/** The checksum of every frame up to and including `time`. */
export interface Check {
  readonly time: number;
  readonly sum: number;
}

export interface Tape {
  readonly header: Header;
  readonly events: readonly TapeEvent[];
  readonly checks: readonly Check[];
  /** How long the run lasted. */
  readonly end: number;
}

function isOfFormat1(event: TapeEvent): boolean {
  return event.kind === 'key' ? !event.isHeld : ['click', 'file', 'assist'].includes(event.kind);
}

/** The format that a tape is written in: 1, unless a reader of format 1 would misread it. */
export function formatOf(tape: Pick<Tape, 'header' | 'events'>): number {
  const { encoding, dialect, files, cpu } = tape.header;
  if (encoding || dialect || cpu || files?.length) return 2;
  return tape.events.every(isOfFormat1) ? 1 : 2;
}

export function blankTape(
  cartridge: Cartridge,
  setup: Partial<Setup> & { readonly source?: string } = {},
): Tape {
  const { id, revision, looks = 1, encoding, projectFields } = cartridge;
  const header = {
    ...DEFAULT_SETUP,
    cart: id,
    revision,
    looks,
    ...(encoding && { encoding }),
    ...projectFields,
    ...setup,
  };
  return { header, events: [], checks: [], end: 0 };
}

/** The index of the first of `items`, which are in order of time, that comes after `time`. */
export function indexAfter(items: readonly { readonly time: number }[], time: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].time > time) high = middle;
    else low = middle + 1;
  }
  return low;
}
