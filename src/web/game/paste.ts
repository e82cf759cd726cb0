// Text that is pasted on a program that asks for a line is typed, so the tape holds only keys.

import { InputError } from '../../console/text/locale.ts';
import type { InputRouter } from '../player/input-router.ts';

/** Returns whether the program takes pasted text. Throws if it would not take all of this text. */
export function typePasted(inputs: InputRouter, pasted: string): boolean {
  const { player } = inputs;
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
