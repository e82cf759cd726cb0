// From the names of keys to the codes that a PC's BIOS gave them.

import type { Label } from '../label.ts';
import { byteOf } from '../text/cp437.ts';

export interface Chord {
  readonly base: string;
  readonly ctrl: boolean;
  readonly alt: boolean;
  readonly shift: boolean;
}

const MODIFIERS = new Set(
  'Shift RightShift Control Alt AltGraph Meta OS Super Hyper Fn CapsLock NumLock ScrollLock Dead'.split(
    ' ',
  ),
);

const CONTROLS = new Map(Object.entries({ Backspace: 8, Tab: 9, Enter: 13, Escape: 27 }));
const CTRL_CONTROLS = new Map(
  Object.entries({ Backspace: 127, Enter: 10, Escape: 27, ' ': 32, '[': 27, '\\': 28, ']': 29 }),
);

/** Scan codes: plain, and with Ctrl where the BIOS has one. */
const NAVIGATION = new Map<string, readonly number[]>(
  Object.entries({
    Home: [71, 119],
    ArrowUp: [72],
    PageUp: [73, 132],
    ArrowLeft: [75, 115],
    ArrowRight: [77, 116],
    End: [79, 117],
    ArrowDown: [80],
    PageDown: [81, 118],
    Insert: [82],
    Delete: [83],
  }),
);

/** Each row of the keyboard, with the scan code that Alt gives its first key. */
const ALT_ROWS = [
  ['qwertyuiop', 16],
  ['asdfghjkl', 30],
  ['zxcvbnm', 44],
  ['1234567890-=', 120],
] as const;

const SHIFT_TAB = 15;

export function parseKey(key: string): Chord {
  const prefix = /^(?:(?:Ctrl|Alt|Shift)\+(?=.))*/s.exec(key)?.[0] ?? '';
  return {
    base: key.slice(prefix.length),
    ctrl: prefix.includes('Ctrl'),
    alt: prefix.includes('Alt'),
    shift: prefix.includes('Shift'),
  };
}

export function isModifier(key: string): boolean {
  return key.length > 1 && MODIFIERS.has(key.includes('+') ? parseKey(key).base : key);
}

/** Whether this Latin letter's key is a command, whatever script the keyboard is set to. */
export function isCommandLetter(
  { letters, wholeKeyboard, controls }: Label,
  letter: string,
): boolean {
  if (letters) return letters === 'commands';
  return !wholeKeyboard && controls.some(({ keys }) => keys.includes(letter));
}

const extended = (scan: number | undefined): number | undefined => scan && scan << 8;

function translate({ base, ctrl, alt, shift }: Chord): number | undefined {
  if (/^F([1-9]|10)$/.test(base)) {
    const first = alt ? 104 : ctrl ? 94 : shift ? 84 : 59;
    return extended(first + Number(base.slice(1)) - 1);
  }
  const letter = base.length === 1 ? base.toLowerCase() : '\0';
  if (alt) {
    const row = ALT_ROWS.find(([keys]) => keys.includes(letter));
    return row && extended(row[1] + row[0].indexOf(letter));
  }
  const scans = NAVIGATION.get(base);
  if (scans) return extended(scans[ctrl ? 1 : 0]);
  if (ctrl) return /[a-z]/.test(letter) ? letter.charCodeAt(0) - 96 : CTRL_CONTROLS.get(base);
  if (shift && base === 'Tab') return extended(SHIFT_TAB);
  return CONTROLS.get(base) ?? byteOf(shift && /[a-z]/.test(letter) ? base.toUpperCase() : base);
}

const known = new Map<string, number>();

/** A key's character, or its scan code × 256 if it is extended. Undefined if a PC lacks the key. */
export function pcCode(key: string): number | undefined {
  let code = known.get(key);
  if (code === undefined) {
    code = translate(parseKey(key));
    if (code !== undefined) known.set(key, code);
  }
  return code;
}
