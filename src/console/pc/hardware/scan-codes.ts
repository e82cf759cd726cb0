// The codes that the keyboard itself sends, one for each key. A tape names keys and not their
// places, so a letter has the code that it has on a US keyboard.

import { parseKey } from '../../input/keys.ts';

export const [CTRL, LEFT_SHIFT, RIGHT_SHIFT, ALT] = [29, 42, 54, 56];

/** Runs of keys: the first one's code, their characters, and their characters with Shift. */
const ROWS = [
  [2, '1234567890-=', '!@#$%^&*()_+'],
  [16, 'qwertyuiop[]', 'QWERTYUIOP{}'],
  [30, "asdfghjkl;'`", 'ASDFGHJKL:"~'],
  [43, '\\zxcvbnm,./', '|ZXCVBNM<>?'],
] as const;

const NAMED = {
  Escape: 1,
  Backspace: 14,
  Tab: 15,
  Enter: 28,
  Control: CTRL,
  Shift: LEFT_SHIFT,
  RightShift: RIGHT_SHIFT,
  Alt: ALT,
  ' ': 57,
  F11: 87,
  F12: 88,
  Home: 71,
  ArrowUp: 72,
  PageUp: 73,
  ArrowLeft: 75,
  ArrowRight: 77,
  End: 79,
  ArrowDown: 80,
  PageDown: 81,
  Insert: 82,
  Delete: 83,
  // The letters on the top row of a French keyboard.
  é: 3,
  è: 8,
  ç: 10,
  à: 11,
};

const codesOf = (first: number, keys: string): [string, number][] =>
  Array.from(keys, (key, index) => [key, first + index]);

const SHIFTED = new Map(ROWS.flatMap(([first, , shifted]) => codesOf(first, shifted)));
const CODES = new Map([
  ...SHIFTED,
  ...ROWS.flatMap(([first, plain]) => codesOf(first, plain)),
  ...Array.from({ length: 10 }, (_, index) => [`F${index + 1}`, 59 + index] as const),
  ...Object.entries(NAMED),
]);

/** The code of a key, whatever modifiers stand in front of its name. */
export function scanCodeOf(key: string): number | undefined {
  return CODES.get(parseKey(key).base);
}

/** The codes of the modifiers that must be down to type this. */
export function modifiersOf(key: string): number[] {
  const { base, ctrl, alt, shift } = parseKey(key);
  const needed = [ctrl && CTRL, alt && ALT, (shift || SHIFTED.has(base)) && LEFT_SHIFT];
  return needed.filter((code) => code !== false);
}

const CONTROLS: Readonly<Record<number, number>> = { 8: 14, 9: 15, 10: 28, 13: 28, 27: 1, 127: 14 };

/** A key as the BIOS keeps it: the scan code in the high byte, and any character in the low one. */
export function biosWord(code: number): number {
  if (code > 0xff) return code;
  const character = String.fromCharCode(code < 27 ? code + 96 : code);
  return ((CONTROLS[code] ?? (code < 128 ? CODES.get(character) : 0) ?? 0) << 8) | code;
}
