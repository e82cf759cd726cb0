// Text that is pasted on a program that asks for a line is typed, so the tape holds only keys.

import { InputError } from '../../console/text/locale.ts';
import type { Notices } from '../page/notices.ts';
import type { InputRouter } from '../player/input-router.ts';

const LEFT_BEHIND = {
  en: 'Your program is too long to be typed again. It is still in the last session, under Tapes.',
  fr: 'Votre programme est trop long pour être retapé. Il est toujours dans la dernière séance, sous Cassettes.',
};

/**
 * Returns whether the program takes pasted text. Throws if it would not take all of this text. Only
 * a prompt that has its own keys for it takes a listing.
 */
export function typePasted(inputs: InputRouter, pasted: string, isListing = false): boolean {
  const { player } = inputs;
  const { cartridge, machine, isLive } = player.run;
  const prompt = isLive ? cartridge.promptOf?.(machine) : undefined;
  // Text of one line is a phrase, even if it starts like a listing.
  if (!prompt || (isListing && !prompt.keysFor && /[\n;]/.test(pasted.trim()))) return false;
  const text = prompt.keysFor ? pasted : pasted.normalize('NFC').trim().replace(/\s+/g, ' ');
  const refusal = prompt.refusal(text);
  if (refusal !== undefined) throw new InputError({ en: refusal, fr: refusal });
  if (player.motion === 'paused') player.play();
  const keys = prompt.keysFor?.(text) ?? [...text];
  for (const [index, key] of keys.entries()) {
    // The first key brings the run up to the present, and the last has them all shown at once.
    const isAtEnd = index === 0 || index === keys.length - 1;
    (isAtEnd ? player : player.run).send({ kind: 'key', key });
  }
  return true;
}

/** Gives a prompt that has just restarted the program of its last session. */
export function retype(inputs: InputRouter, program: string, notices: Notices): void {
  const { cartridge, machine } = inputs.player.run;
  if (cartridge.promptOf?.(machine)?.refusal(program) === undefined) typePasted(inputs, program);
  else notices.tell(LEFT_BEHIND, { lasting: true });
}
