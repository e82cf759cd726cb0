// What the port needs of QBasic itself: its random numbers, and the pitch of PLAY's notes.

import { pow } from '../../src/console/pc/maths.ts';

const FIRST_SEED = 0x50000;
const SEEDS = 0x1000000;

/** RND after RANDOMIZE, which takes 16 bits from the top half of its number as a double. */
export function rndAfterRandomize(number: number): () => number {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, Math.fround(number));
  let seed = ((view.getUint16(0) ^ view.getUint16(2)) << 8) | (FIRST_SEED & 0xff);
  return () => {
    seed = (Math.imul(seed, 16_598_013) + 12_820_163) & (SEEDS - 1);
    return seed / SEEDS;
  };
}

/** Note 34 is the A of 440 Hz. */
export const hertzOf = (note: number): number => Math.round(440 * pow(2, (note - 34) / 12));
