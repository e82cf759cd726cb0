// Keys and times, as people read them in every host.

import type { Control } from '../cartridge.ts';
import { parseKey } from '../input/keys.ts';
import type { Localized } from './locale.ts';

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

/** `4:05`, `1:04:05`, or with its milliseconds `4:05.200`. */
export function clockTime(ms: number, precise = false): string {
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000)];
  const fraction = precise ? `.${String(ms % 1000).padStart(3, '0')}` : '';
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(ms / 1000)}${fraction}`;
}
