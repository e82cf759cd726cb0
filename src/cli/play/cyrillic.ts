// A terminal reports a key's character but not its position, so the Russian layout is listed here.

import type { Label } from '../../console/label.ts';
import { isCommandLetter, parseKey } from '../../console/input/keys.ts';

const RUSSIAN = 'йцукенгшщзфывапролдячсмить';
const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const ON_SAME_KEY = new Map([...RUSSIAN].map((letter, place) => [letter, LATIN[place]]));

/** A key with its Latin letter, if it comes with Alt or that letter is one of the game's commands. */
export function withLatinLetter(key: string, label: Label): string {
  const { base, alt } = parseKey(key);
  const latin = ON_SAME_KEY.get(base.toLowerCase());
  return latin && (alt || isCommandLetter(label, latin)) ? key.slice(0, -1) + latin : key;
}
