import type { Console } from '../../console/cartridge.ts';
import type { Random } from '../../console/random.ts';

/**
 * The random generator for a new board. A player who has rewound may have seen the next boards, so
 * after a rewind the current time is mixed into the seed.
 */
export function boardGenerator({ crt, clock, records }: Console): Random {
  if (records.hadHelp) crt.generator.seed = (crt.generator.seed + clock.now + 1) | 0;
  return crt.generator;
}
