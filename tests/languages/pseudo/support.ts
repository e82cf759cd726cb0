import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { boot } from '../../../src/playback/harness.ts';
import type { Setup } from '../../../src/console/machine.ts';
import { ListingError } from '../../../src/languages/shared/listing.ts';
import { compilePseudo } from '../../../src/languages/pseudo/index.ts';

/** In these tests, ` | ` parts the lines of a listing. */
export function compile(source: string) {
  return compilePseudo({ name: 'essai.pseudo', source: source.replaceAll(' | ', '\n') });
}

export function start(source: string, setup: Partial<Setup> = {}) {
  return boot(compile(source), setup);
}

export function output(source: string) {
  return start(source).text.replaceAll('\n', ' | ');
}

export function faultOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof ListingError) return error;
    throw error;
  }
  throw new Error('nothing went wrong');
}

export const told = ({ place, reason }: ListingError) =>
  `${place.line}:${place.column} ${reason.en}`;

/** One of the original documents. Without it, the test is skipped and says why. */
export function original(file: string, { skip }: TestContext) {
  const folder = process.env.CO40_ORIGINALS;
  if (!folder || !existsSync(join(folder, file))) {
    return skip(`CO40_ORIGINALS names no folder with ${file}`);
  }
  return readFileSync(join(folder, file));
}
