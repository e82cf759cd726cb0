// The blank tape of a new game. This is where the random seed, the locale and the date enter a run.

import type { Cartridge } from '../console/cartridge.ts';
import { cpuChosen } from '../console/clock/cpu.ts';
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
  // Only a listing, or the BASIC prompt, can ask for the date.
  if (source === undefined && !cartridge.cpu) return tape;
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return { ...tape, header: { ...tape.header, source, date: today.toISOString().slice(0, 19) } };
}

/** Puts a listing on the machine of this name, or without a name on one of its day. */
export function onMachine(tape: Tape, cartridge: Cartridge, name: string | undefined): Tape {
  return { ...tape, header: { ...tape.header, cpu: cpuChosen(name, cartridge.cpu) } };
}
