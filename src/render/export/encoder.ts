// What the animated formats have in common: pictures go in, in order of time, and bytes come out.

import type { Picture } from '../picture.ts';

/** Bytes come in small pieces, so that the work can stop between any two. */
export interface Encoder {
  show(picture: Picture, time: number): Iterable<Uint8Array>;
  /** The run lasted until `end`. */
  finish(end: number): Iterable<Uint8Array>;
}
