// The keys that mean the same in every puzzle.

import { parseKey } from '../../console/input/keys.ts';

export type Step = readonly [columns: number, rows: number];

export const ARROWS: ReadonlyMap<string, Step> = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

export const COMMON_KEYS: ReadonlyMap<string, 'new' | 'menu' | 'help'> = new Map([
  ['n', 'new'],
  ['m', 'menu'],
  ['Escape', 'menu'],
  ['?', 'help'],
  ['F1', 'help'],
]);

/** What the digit keys type without Shift, from 0 to 9: on a PC in France, and on a Mac or in Belgium. */
const AZERTY_ROWS = ['à&é"\'(-è_ç', 'à&é"\'(§è!ç'];

/** A key's name whatever Shift and Caps Lock did to a character: `Shift+N` gives `n`. */
export function plainKey(key: string): string {
  if (key.length === 1) return key.toLowerCase();
  if (!key.includes('+')) return key;
  const { base, ctrl, alt } = parseKey(key);
  if (base.length > 1) return key;
  return `${ctrl ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${base.toLowerCase()}`;
}

/** The digit that a key stands for, on an AZERTY top row too. */
export function digitOf(key: string): number | undefined {
  const character = plainKey(key);
  if (character.length !== 1) return undefined;
  return ['0123456789', ...AZERTY_ROWS]
    .map((row) => row.indexOf(character))
    .find((digit) => digit >= 0);
}
