import { boot, type Harness } from '../../../src/playback/harness.ts';
import { Machine, type Setup } from '../../../src/console/machine.ts';
import { type CompileOptions, ListingError } from '../../../src/languages/shared/listing.ts';
import { compilePascal } from '../../../src/languages/pascal/index.ts';

export function compile(source: string, options?: CompileOptions) {
  return compilePascal({ name: 'TEST.PAS', source }, options);
}

export function start(source: string, setup?: Partial<Setup>): Harness {
  return boot(compile(source), setup);
}

export const machineFor = (source: string, options?: CompileOptions) =>
  new Machine(compile(source, options));

export const output = (source: string) => start(source).text;

/** What goes wrong in compiling or in running, as `line:column: reason`. */
export function faultOf(source: string) {
  try {
    start(source);
  } catch (error) {
    if (!(error instanceof ListingError)) throw error;
    return error.message.replace('TEST.PAS:', '');
  }
  return 'no fault';
}

export const repeated = (count: number, piece: (index: number) => string, separator = '') =>
  Array.from({ length: count }, (_, index) => piece(index)).join(separator);
