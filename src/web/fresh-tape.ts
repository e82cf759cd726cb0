// The blank tape of a new game. This is where the random seed, the locale and the date enter a run.

import type { Cartridge } from '../console/cartridge.ts';
import { cpuChosen } from '../console/clock/cpu.ts';
import type { Locale } from '../console/text/locale.ts';
import { blankTape, type Tape } from '../tape/tape.ts';
import { preference } from './storage/preferences.ts';

export function freshTape(
  cartridge: Cartridge,
  lang: Locale,
  args: readonly string[] = [],
  source?: string,
): Tape {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const tape = blankTape(cartridge, { seed, args, lang });
  if (source === undefined) return tape;
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return { ...tape, header: { ...tape.header, source, date: today.toISOString().slice(0, 19) } };
}

/** Puts a listing on the machine that was chosen for it, or else on one of its day. */
export function onItsMachine(tape: Tape, cartridge: Cartridge, owner: string): Tape {
  const cpu = cpuChosen(preference(`cpu.${owner}`), cartridge.cpu);
  return cpu ? { ...tape, header: { ...tape.header, cpu } } : tape;
}
