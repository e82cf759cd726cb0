// Typing a secret, or a guess at one.

import { parseKey } from '../../console/input/keys.ts';
import { lettersOf } from './round.ts';

export const LONGEST = 60;

const LATIN_LETTER = /^[A-Za-zÀ-ſ]$/;
/** What a secret may hold besides letters. All of it shows from the start. */
const SIGN = /^[-\d ',.!?:;]$/;

/** The character that a key types, if it types one. */
export function characterOf(key: string): string | undefined {
  const { base, ctrl, alt } = parseKey(key.normalize('NFC'));
  return ctrl || alt || [...base].length !== 1 ? undefined : base.replace('’', "'");
}

/** The line after a key, or why the key was refused. */
export function edit(
  line: string,
  key: string,
): { line: string; refusal?: 'tooLong' | 'unknownSign' } {
  if (parseKey(key).base === 'Backspace') return { line: line.slice(0, -1) };
  const character = characterOf(key);
  if (character === undefined || (character === ' ' && /^$| $/.test(line))) return { line };
  const isLetter = LATIN_LETTER.test(character) && lettersOf(character) !== '';
  if (!isLetter && !SIGN.test(character)) return { line, refusal: 'unknownSign' };
  return line.length < LONGEST ? { line: line + character } : { line, refusal: 'tooLong' };
}
