// From what a terminal sends to keys, named as a browser names them, clicks and pasted text.

import type { Button } from '../../console/input/input.ts';
import { parseKey } from '../../console/input/keys.ts';
import {
  AGREEMENT,
  type KeyReport,
  keyReport,
  type PointerReport,
  pointerReport,
  type Reporting,
} from './reports.ts';

export type Typed =
  | { readonly kind: 'key'; readonly key: string }
  /** Cells count from (1, 1). */
  | { readonly kind: 'click'; readonly x: number; readonly y: number; readonly button: Button }
  | { readonly kind: 'paste'; readonly text: string }
  | PointerReport
  | KeyReport
  /** The terminal will report the releases of keys. */
  | { readonly kind: 'agreement' };

const PLAIN: Reporting = { pointer: false, releases: false };

const ESC = '\x1b';
/** It leaves the game, even right after Escape. */
const CTRL_C = '\x03';
const PASTE_START = '[200~';
const PASTE_END = `${ESC}[201~`;

/**
 * What follows Escape in a whole sequence: a click in the old form, which has three characters
 * after its end; the Linux console's own; rxvt's own; a CSI; or an SS3.
 */
const SEQUENCE = /^(?:\[M.{3}|\[\[[A-E]|\[\d+\$|\[(?!M)[0-?]*[ -/]*[@-Z\\-~]|O[\d;]*[@-~])/s;
const UNFINISHED = /^(?:\[M.{0,2}|\[\[|\[(?!\d+\$)[0-?]*[ -/]*|O[\d;]*)?$/s;

const CONTROLS: Readonly<Record<string, string>> = {
  '\0': 'Ctrl+ ',
  '\b': 'Backspace',
  '\t': 'Tab',
  '\n': 'Enter',
  '\r': 'Enter',
  '\x7f': 'Backspace',
  [ESC]: 'Escape',
};

const BY_LETTER: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  F: 'End',
  H: 'Home',
  P: 'F1',
  Q: 'F2',
  R: 'F3',
  S: 'F4',
  Z: 'Shift+Tab',
};

const FUNCTION_KEYS = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];

const BY_NUMBER = new Map([
  ...['Home', 'Insert', 'Delete', 'End', 'PageUp', 'PageDown', 'Home', 'End'].map(
    (name, index) => [index + 1, name] as const,
  ),
  ...FUNCTION_KEYS.map((code, index) => [code, `F${index + 1}`] as const),
]);

/** The keypad in application mode, from `ESC O j` on. */
const KEYPAD = '*+,-./0123456789';

/** xterm adds 1 to the sum of these. */
const [SHIFT, ALT, CTRL] = [1, 2, 4];
/** rxvt tells the modifiers by a sequence's last character instead. */
const BY_ENDING: Readonly<Record<string, number>> = {
  '~': 0,
  $: SHIFT,
  '^': CTRL,
  '@': CTRL | SHIFT,
};
/** xterm's `ESC [ 27 ; modifiers ; character ~`. */
const OTHER_KEY = 27;

const MOUSE_BUTTONS: readonly Button[] = ['left', 'middle', 'right'];
const MOUSE_CTRL = 16;
const MOUSE_MOTION = 32;
/** The old form adds this to each number, to make a character of it. */
const MOUSE_OFFSET = 32;

const keyNamed = (key: string | undefined): Typed[] => (key ? [{ kind: 'key', key }] : []);

function nameOf(character: string): string | undefined {
  if (character in CONTROLS) return CONTROLS[character];
  if (character >= ' ') return /\p{Cc}/u.test(character) ? undefined : character;
  return `Ctrl+${String.fromCharCode(character.charCodeAt(0) + 64).toLowerCase()}`;
}

function withModifiers(name: string | undefined, modifiers: number): Typed[] {
  if (name === undefined) return [];
  const { base, ctrl, shift } = parseKey(name);
  const all = modifiers | (ctrl ? CTRL : 0) | (shift ? SHIFT : 0);
  const held = (bit: number, prefix: string): string => (all & bit ? prefix : '');
  return keyNamed(held(CTRL, 'Ctrl+') + held(ALT, 'Alt+') + held(SHIFT, 'Shift+') + base);
}

/** The private-use area stands for keys that a PC lacks. */
function nameOfCode(code: number): string | undefined {
  return code < 0xd800 ? nameOf(String.fromCharCode(code)) : undefined;
}

/** Some terminals keep the right button for their own menu, so Ctrl+click stands in for it. */
function clickOf([code, x, y]: readonly number[]): Typed[] {
  const button = code === MOUSE_CTRL ? 'right' : MOUSE_BUTTONS[code & 3];
  return button && code < MOUSE_MOTION && x > 0 && y > 0 ? [{ kind: 'click', x, y, button }] : [];
}

/** `held` has the modifiers that came before the sequence. */
function decodeSequence(sequence: string, held: number): Typed[] {
  if (sequence.startsWith('[M'))
    return clickOf([2, 3, 4].map((index) => sequence.charCodeAt(index) - MOUSE_OFFSET));
  const numbers = (sequence.match(/\d+/g) ?? []).map(Number);
  const last = sequence.slice(-1);
  const isSS3 = sequence.startsWith('O');
  const key = (name: string | undefined, code = 1): Typed[] =>
    withModifiers(name, held | Math.max(0, code - 1));
  if (sequence.startsWith('[<')) return last === 'M' ? clickOf(numbers) : [];
  // These start a terminal's reports, which are not keys.
  if (/^\[[=>?]/.test(sequence)) return [];
  if (sequence.startsWith('[[')) return key(`F${last.charCodeAt(0) - 64}`);
  if (isSS3 && last === 'M') return key('Enter');
  if (isSS3 && last >= 'j') return key(KEYPAD[last.charCodeAt(0) - 'j'.charCodeAt(0)]);
  if (/^.[a-d]$/.test(sequence))
    return key(BY_LETTER[last.toUpperCase()], 1 + (isSS3 ? CTRL : SHIFT));
  if (last === 'u') return key(nameOfCode(numbers[0]), numbers[1]);
  if (last === '~' && numbers[0] === OTHER_KEY) return key(nameOfCode(numbers[2]), numbers[1]);
  if (last in BY_ENDING) return key(BY_NUMBER.get(numbers[0]), numbers[1] ?? 1 + BY_ENDING[last]);
  return key(BY_LETTER[last], numbers.at(-1));
}

function decodeReport(
  sequence: string,
  { pointer, releases, hasAgreed }: Reporting,
): Typed[] | undefined {
  if (releases && AGREEMENT.test(sequence)) return [{ kind: 'agreement' }];
  if (pointer && sequence.startsWith('[<')) {
    return pointerReport((sequence.match(/\d+/g) ?? []).map(Number), sequence.endsWith('M'));
  }
  const nameIn = (plain: string): string | undefined =>
    decodeSequence(plain, 0).find((typed) => typed.kind === 'key')?.key;
  return hasAgreed ? keyReport(sequence, nameIn) : undefined;
}

/** Reads what follows an Escape. Gives its meaning, and its length. */
function afterEscape(text: string, reporting: Reporting): [Typed[], number] {
  const [sequence] = SEQUENCE.exec(text) ?? [];
  if (sequence)
    return [decodeReport(sequence, reporting) ?? decodeSequence(sequence, 0), sequence.length];
  if (text.length > 1 && UNFINISHED.test(text)) return [[], text.length];
  // Alt puts an Escape before whatever the key sends: a character, or a sequence of its own.
  const [character] = text;
  const [inner] = (character === ESC && SEQUENCE.exec(text.slice(1))) || [];
  const withAlt = inner ? decodeSequence(inner, ALT) : [];
  if (inner && withAlt[0]?.kind === 'key') return [withAlt, 1 + inner.length];
  if (character === undefined || character === ESC || character === CTRL_C)
    return [keyNamed('Escape'), 0];
  return [withModifiers(nameOf(character), ALT), character.length];
}

/** Plain text as the keys that would type it. */
export function keysOf(text: string): Typed[] {
  return [...text.normalize('NFC').replaceAll('\r\n', '\r')].flatMap((character) =>
    keyNamed(nameOf(character)),
  );
}

/**
 * Only timing distinguishes the Escape key from the start of a sequence. So an unfinished sequence
 * is returned in `rest`, until more text comes or the caller sets `isAll`.
 */
export function decode(
  text: string,
  isAll: boolean,
  reporting = PLAIN,
): { typed: Typed[]; rest: string } {
  const parts: Typed[][] = [];
  let rest = text;
  while (rest !== '') {
    if (!rest.startsWith(ESC)) {
      const [plain] = rest.split(ESC, 1);
      parts.push(keysOf(plain));
      rest = rest.slice(plain.length);
    } else if (rest.startsWith(PASTE_START, 1)) {
      const end = rest.indexOf(PASTE_END);
      if (end < 0 && !isAll) break;
      const stop = end < 0 ? rest.length : end;
      parts.push([{ kind: 'paste', text: rest.slice(1 + PASTE_START.length, stop) }]);
      rest = rest.slice(stop + PASTE_END.length);
    } else {
      if (!isAll && UNFINISHED.test(rest.slice(rest[1] === ESC ? 2 : 1))) break;
      const [typed, length] = afterEscape(rest.slice(1), reporting);
      parts.push(typed);
      rest = rest.slice(1 + length);
    }
  }
  return { typed: parts.flat(), rest };
}
