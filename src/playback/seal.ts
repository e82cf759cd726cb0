// Sealing gives a tape the checksums that a recording of the same run would have.

import type { Cartridge } from '../console/cartridge.ts';
import { InputError } from '../console/text/locale.ts';
import { Run } from './run.ts';
import type { Tape } from '../tape/tape.ts';

/** The tape of a replay that has been moved to its end, with that replay's own checksums. */
export function sealed(replay: Run): Tape {
  replay.resume();
  replay.moveTo(replay.time);
  if (!replay.isFull) return replay.tape;
  throw new InputError({
    en: 'with its checksums the tape would pass the limit of 32 MiB or 1,000,000 events',
    fr: 'avec ses sommes de contrôle, la cassette dépasserait 32 Mio ou 1 000 000 d’événements',
  });
}

export function seal(cartridge: Cartridge, tape: Tape): Tape {
  const replay = Run.replay(cartridge, tape);
  replay.moveTo(tape.end);
  return sealed(replay);
}
