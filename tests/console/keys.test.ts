import { expect, test } from 'vitest';
import { parseKey, pcCode } from '../../src/console/input/keys.ts';

const from = (first: number, count: number) => Array.from({ length: count }, (_, n) => first + n);
const functionKeys = (prefix: string) => from(1, 10).map((number) => `${prefix}F${number}`);
const withAlt = (keys: string) => [...keys].map((key) => `Alt+${key}`);

test.each([
  [
    ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown'],
    [72, 75, 77, 80],
  ],
  [
    ['Home', 'End', 'PageUp', 'PageDown', 'Insert', 'Delete'],
    [71, 79, 73, 81, 82, 83],
  ],
  [functionKeys(''), from(59, 10)],
  [functionKeys('Shift+'), from(84, 10)],
  [functionKeys('Ctrl+'), from(94, 10)],
  [functionKeys('Alt+'), from(104, 10)],
  [['Ctrl+ArrowLeft', 'Ctrl+ArrowRight', 'Ctrl+End', 'Ctrl+PageDown'], from(115, 4)],
  [
    ['Ctrl+Home', 'Ctrl+PageUp', 'Shift+Tab'],
    [119, 132, 15],
  ],
  [withAlt('qwertyuiop'), from(16, 10)],
  [withAlt('ASDFGHJKL'), from(30, 9)],
  [withAlt('zxcvbnm'), from(44, 7)],
  [withAlt('1234567890'), from(120, 10)],
])('%j are extended keys', (keys, scanCodes) => {
  expect(keys.map(pcCode)).toEqual(scanCodes.map((code) => code << 8));
});

test.each(
  Object.entries({
    a: 97,
    'Shift+a': 65,
    'Shift++': 43,
    é: 130,
    ' ': 32,
    Enter: 13,
    Escape: 27,
    Backspace: 8,
    Tab: 9,
    'Ctrl+a': 1,
    'Ctrl+Z': 26,
    'Ctrl+Enter': 10,
  }),
)('%j is character %i', (key, code) => {
  expect(pcCode(key)).toBe(code);
});

test.each(['F11', 'Shift', 'Dead', 'AudioVolumeUp', '漢', 'Alt+Tab', 'constructor'])(
  'a PC has no %j',
  (key) => expect(pcCode(key)).toBeUndefined(),
);

test('modifiers stand in any order, even before a plus', () => {
  expect(parseKey('Shift+Ctrl++')).toEqual({ base: '+', ctrl: true, alt: false, shift: true });
});
