// The blank tape of a new game. This is where the random seed and the locale enter a run.

import type { Cartridge } from '../console/cartridge.ts';
import type { Locale } from '../console/text/locale.ts';
import { blankTape, type Tape } from '../tape/tape.ts';

export function freshTape(
  cartridge: Cartridge,
  lang: Locale,
  args: readonly string[] = [],
  source?: string,
): Tape {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const tape = blankTape(cartridge, { seed, args, lang });
  return source === undefined ? tape : { ...tape, header: { ...tape.header, source } };
}
