// The names of keys as people read them, in both languages.

import type { Control } from '../label.ts';
import type { Localized } from '../text/locale.ts';
import { parseKey } from './keys.ts';

const KEY_NAMES = new Map<string, readonly [en: string, fr?: string]>([
  ['ArrowLeft', ['←']],
  ['ArrowRight', ['→']],
  ['ArrowUp', ['↑']],
  ['ArrowDown', ['↓']],
  [' ', ['Space', 'Espace']],
  ['Enter', ['Enter', 'Entrée']],
  ['Escape', ['Esc', 'Échap']],
  ['Backspace', ['Back', 'Effacer']],
  ['Delete', ['Del', 'Suppr']],
  ['Insert', ['Ins', 'Inser']],
  ['Home', ['Home', 'Début']],
  ['End', ['End', 'Fin']],
  ['PageUp', ['PgUp', 'Pg↑']],
  ['PageDown', ['PgDn', 'Pg↓']],
]);

export function keyName(key: string): Localized {
  const { base } = parseKey(key);
  const prefix = key.slice(0, -base.length);
  const [en, fr = en] = KEY_NAMES.get(base) ?? [base.replace(/^[a-z]$/, (a) => a.toUpperCase())];
  return { en: prefix + en, fr: prefix.replace('Shift', 'Maj') + fr };
}

export function captionOf({ caption, keys }: Control): Localized {
  const names = keys.map(keyName);
  const [en, fr] = [names.map((name) => name.en), names.map((name) => name.fr)];
  return caption ?? { en: en.join(' '), fr: fr.join(' ') };
}
