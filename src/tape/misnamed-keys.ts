// Warns of misspelt key names. Any name is a valid key, so a wrong one would silently do nothing.

import { parseKey } from '../console/input/keys.ts';
import type { Localized } from '../console/text/locale.ts';
import { quote } from './faults.ts';

/** Each correct name, with what people write instead. Wrong letter case is caught too. */
const GUESSES: Readonly<Record<string, readonly string[]>> = {
  ' ': ['space', 'spacebar', 'espace'],
  ArrowLeft: ['left', 'gauche'],
  ArrowRight: ['right', 'droite'],
  ArrowUp: ['up', 'haut'],
  ArrowDown: ['down', 'bas'],
  Enter: ['return', 'entrée'],
  Escape: ['esc', 'échap'],
  Delete: ['del', 'suppr'],
  Backspace: [],
  Tab: [],
};

const RIGHT_NAMES = new Map(
  Object.entries(GUESSES).flatMap(([name, guesses]) =>
    [name.toLowerCase(), ...guesses].map((guess) => [guess, name]),
  ),
);

export function misnamed(key: string): Localized | undefined {
  if (key.length === 1 || Object.hasOwn(GUESSES, key)) return undefined;
  const { base } = parseKey(key);
  const name = RIGHT_NAMES.get(base.toLowerCase());
  if (name === undefined || name === base) return undefined;
  return {
    en: `no key is named ${quote(base)}, so it does nothing: write ${quote(name)}`,
    fr: `aucune touche ne s’appelle ${quote(base)}, elle est donc sans effet : écrivez ${quote(name)}`,
  };
}
