// Which of the browser's key events are the program's, and under what name.

import type { Label } from '../../console/label.ts';
import { isCommandLetter, isModifier, pcCode } from '../../console/input/keys.ts';
import { type KeyEvent, latinKey } from './layouts.ts';

/** Beyond its declared controls, a cartridge gets these. The browser keeps its other shortcuts. */
const EDITING = /^(Ctrl\+(Shift\+)?([zyso]|Arrow\w+|Home|End)|(Shift\+)?F[1-4])$/;
const NAMED = /^(Shift\+)?(Arrow\w+|Enter|Escape|Backspace|Delete|Insert|Home|End|Page\w+)$/;
/** Many Macs have no other way to type these than with Option. */
const OPTION_SIGNS = /^[@#$[\]{}|\\~^`<>]$/;
const OTHER_SCRIPT = /^(?!\p{Script=Latin}|\p{Script=Common})[\p{L}\p{M}]$/u;

/** On a Mac the left Option key is Alt, and the right one types, as AltGr does elsewhere. */
export type OptionKey = 'left' | 'right';

const isCharacter = (key: string): boolean => /^\P{C}$/u.test(key);

function isTyped(event: KeyEvent, option: OptionKey | undefined): boolean {
  const { key, altKey, ctrlKey, metaKey } = event;
  // Firefox reports either Option key as AltGr.
  if (option === 'right' || (!option && event.getModifierState('AltGraph'))) return !metaKey;
  if (metaKey || !altKey) return !metaKey && !ctrlKey;
  // Windows takes Ctrl+Alt for AltGr.
  return ctrlKey ? !/^[a-z\d ]$/i.test(key) : OPTION_SIGNS.test(key);
}

function combination(event: KeyEvent): string | undefined {
  const { code, altKey, shiftKey, ctrlKey, metaKey } = event;
  // Ctrl+Break is named in two ways, and does what Ctrl+C does.
  const base = ctrlKey && /^(Pause|Cancel)$/.test(event.key) ? 'c' : latinKey(event);
  if (metaKey && !/^[zy]$/.test(base)) return undefined;
  // With Alt, the keypad spells a character's number, and the system then types that character.
  if (altKey && /^Numpad\d$/.test(code) && /^\d$/.test(base)) return undefined;
  const prefix =
    (ctrlKey || metaKey ? 'Ctrl+' : '') + (altKey ? 'Alt+' : '') + (shiftKey ? 'Shift+' : '');
  return prefix + base;
}

function wants(label: Label, name: string): boolean {
  if (NAMED.test(name)) return true;
  if (label.wholeKeyboard) return pcCode(name) !== undefined && !name.startsWith('Ctrl+Shift');
  return EDITING.test(name) || label.controls.some(({ keys }) => keys.includes(name));
}

/** A letter of another script is text, unless the Latin letter on the same key is a command. */
function character(event: KeyEvent, label: Label): string {
  const { key } = event;
  const latin = latinKey(event);
  if (!OTHER_SCRIPT.test(key) || !/^[a-z]$/.test(latin) || !isCommandLetter(label, latin))
    return key;
  return key === key.toLowerCase() ? latin : latin.toUpperCase();
}

/** `option` is the Option key that is down, on a Mac. */
export function keyFor(event: KeyEvent, label: Label, option?: OptionKey): string | undefined {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (isModifier(key) || event.isComposing) return undefined;
  if (isCharacter(key) && isTyped(event, option))
    return altKey || event.getModifierState('AltGraph') ? key : character(event, label);
  const name = combination(event);
  if (name !== undefined && wants(label, name)) return name;
  // Where Alt means nothing to the program, Option still types é or œ.
  const isOptionText = option && !ctrlKey && !metaKey && isCharacter(key);
  return isOptionText ? key : undefined;
}

/** What a program that reads the keyboard itself gets besides: Ctrl to fire, and arrows with it. */
export function gameKeyFor({ key, code, metaKey }: KeyboardEvent): string | undefined {
  if (code === 'ShiftRight') return 'RightShift';
  return !metaKey && /^(Shift|Control|Alt|Arrow\w+|Enter| )$/.test(key) ? key : undefined;
}
