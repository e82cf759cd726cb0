// The console's keys and clicks, with the fields that a browser's events have.

import type { ClickInput, KeyInput } from '../../console/input/input.ts';
import { parseKey } from '../../console/input/keys.ts';

const KEY_CODES = new Map(
  Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Escape: 27,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    Insert: 45,
    Delete: 46,
  }),
);

const BUTTONS = { left: 0, middle: 1, right: 2 };

function keyCodeOf(key: string): number {
  if (key.length > 1) return KEY_CODES.get(key) ?? 0;
  const capital = key.toUpperCase();
  return (capital.length === 1 ? capital : key).charCodeAt(0);
}

function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return /^\d$/.test(key) ? `Digit${key}` : key === ' ' ? 'Space' : key;
}

export function detailsOf(input: KeyInput | ClickInput): object {
  if (input.kind === 'click') {
    const { x, y } = input;
    const places = { x, y, offsetX: x, offsetY: y, clientX: x, clientY: y, pageX: x, pageY: y };
    return { ...places, button: BUTTONS[input.button] };
  }
  const { base: key, ctrl, alt, shift } = parseKey(input.key);
  const keyCode = keyCodeOf(key);
  const shiftKey = shift || (key.length === 1 && key !== key.toLowerCase());
  return { key, code: codeOf(key), keyCode, which: keyCode, ctrlKey: ctrl, altKey: alt, shiftKey };
}
