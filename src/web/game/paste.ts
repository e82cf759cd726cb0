// Text that is pasted on a program that asks for a line is typed, so the tape holds only keys.

import { InputError } from '../../console/language.ts';
import type { Seat } from '../player/seat.ts';

/** Says whether the program is one that takes text. Text that it would not take whole is an error. */
export function typePasted(seat: Seat, pasted: string): boolean {
  const { player } = seat;
  const { cartridge, machine, isLive } = player.run;
  const prompt = isLive ? cartridge.promptOf?.(machine) : undefined;
  if (!prompt) return false;
  const text = pasted.normalize('NFC').trim().replace(/\s+/g, ' ');
  const refusal = prompt.refusal(text);
  if (refusal !== undefined) throw new InputError({ en: refusal, fr: refusal });
  if (player.motion === 'paused') player.play();
  for (const key of text) player.send({ kind: 'key', key });
  return true;
}
