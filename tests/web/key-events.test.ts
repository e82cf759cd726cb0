// What browsers report on several layouts, and what a program gets for it.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { label as breakout } from '../../src/carts/breakout/label.ts';
import { label as demineur } from '../../src/carts/demineur/label.ts';
import { label as pendu } from '../../src/carts/pendu/label.ts';
import { label as sudoku } from '../../src/carts/sudoku/label.ts';
import type { Label } from '../../src/console/label.ts';
import { boot } from '../../src/playback/harness.ts';
import { compileListing, readListing } from '../../src/index.ts';
import { keyFor } from '../../src/web/input/key-events.ts';

const KEYS = await compileListing(readListing('KEYS.PAS', readFileSync('tests/faults/KEYS.PAS')));

/** `held` names the modifiers. `Option` is a Mac's left one, and `RightOption` its right one. */
function named(label: Label, held: string, key: string, code: string, keyCode = 0) {
  const has = (name: string) => held.split('+').includes(name);
  const option = has('Option') ? 'left' : has('RightOption') ? 'right' : undefined;
  const event = {
    key,
    code,
    keyCode,
    altKey: has('Alt') || option !== undefined,
    ctrlKey: has('Ctrl'),
    metaKey: has('Cmd'),
    shiftKey: has('Shift'),
    isComposing: false,
    getModifierState: has,
  };
  return keyFor(event, label, option);
}

describe('KEYS.PAS', () => {
  test.each([
    ['AZERTY', 'Alt', '&', 'Digit1', 0, '0 120'],
    ['AZERTY', 'Alt', 'é', 'Digit2', 0, '0 121'],
    ['AZERTY', 'Alt', '-', 'Digit6', 0, '0 125'],
    ['AZERTY', 'Alt', ')', 'Minus', 0, '0 130'],
    ['AZERTY', 'Alt', 'a', 'KeyQ', 65, '0 30'],
    ['AZERTY', 'Ctrl', 'z', 'KeyW', 90, '26'],
    ['AZERTY', '', 'é', 'Digit2', 0, '130'],
    ['AZERTY on Windows', 'Ctrl+Alt', '#', 'Digit3', 0, '35'],
    ['AZERTY on Linux', 'AltGraph', '@', 'Digit0', 0, '64'],
    ['QWERTY', 'Alt', '-', 'Minus', 0, '0 130'],
    ['QWERTY', 'Alt', '=', 'Equal', 0, '0 131'],
    ['QWERTZ', 'Alt', '-', 'Slash', 0, '0 130'],
    ['QWERTZ', 'Ctrl+Alt+AltGraph', '@', 'KeyQ', 81, '64'],
    ['a Mac', 'Option', '≈', 'KeyX', 88, '0 45'],
    ['a Mac', 'Option', '¡', 'Digit1', 49, '0 120'],
    ['a Mac', 'Option', '–', 'Minus', 0, '0 130'],
    ['a Mac', 'RightOption', '≈', 'KeyX', 88, '247'],
    ['a Mac, in Firefox', 'Option+AltGraph', '≈', 'KeyX', 88, '0 45'],
    ['a French Mac', 'Option', 'æ', 'KeyQ', 65, '0 30'],
    ['a French Mac', 'Option', '\uf8ff', 'Digit1', 49, '0 120'],
    ['a French Mac', 'Option', '{', 'Digit5', 53, '123'],
    ['a German Mac', 'Option', '@', 'KeyL', 76, '64'],
    ['Russian', 'Ctrl', 'с', 'KeyC', 67, '3'],
    ['Russian', 'Ctrl', 'х', 'BracketLeft', 219, '27'],
    ['Russian', 'Alt', 'ч', 'KeyX', 0, '0 45'],
  ])('on %s, %s and %j at %s', (_, held, key, code, keyCode, bytes) => {
    const game = boot(KEYS);
    game.press(named(KEYS, held, key, code, keyCode)!);
    expect(game.text.trim()).toBe(`keys\n${bytes}`);
  });

  test.each([
    ['a dead key', 'Option', 'Dead', 'KeyE'],
    ['a character’s number', 'Alt', '1', 'Numpad1'],
    ['zooming out on AZERTY', 'Ctrl', '-', 'Digit6'],
    ['zooming in on QWERTZ', 'Ctrl', '+', 'BracketRight'],
    ['copying on a Russian Mac', 'Cmd', 'с', 'KeyC'],
  ])('leaves %s to the system', (_, held, key, code) => {
    expect(named(KEYS, held, key, code)).toBeUndefined();
  });
});

test.each([
  [demineur, '', 'а', 'KeyF', 'f'],
  [demineur, 'Shift', 'Т', 'KeyN', 'N'],
  [demineur, '', 'φ', 'KeyF', 'f'],
  [demineur, '', 'כ', 'KeyF', 'f'],
  [sudoku, '', 'д', 'KeyL', 'l'],
  [sudoku, 'Ctrl', 'я', 'KeyZ', 'Ctrl+z'],
  [sudoku, 'Cmd', 'я', 'KeyZ', 'Ctrl+z'],
  [sudoku, '', 'é', 'Digit2', 'é'],
  [sudoku, '', 'ı', 'KeyI', 'ı'],
])('a game’s command is found on any layout: %#', (label, held, key, code, name) => {
  expect(named(label, held, key, code)).toBe(name);
});

test('letters stay text where a program may want text', () => {
  const flagging: Label = { ...demineur, letters: undefined };
  expect(named(flagging, '', 'а', 'KeyF')).toBe('f');
  expect(named(flagging, '', 'т', 'KeyN')).toBe('т');
  expect(named(pendu, '', 'а', 'KeyF')).toBe('а');
  expect(named(KEYS, '', 'а', 'KeyF')).toBe('а');
  expect(named(breakout, 'Option', 'œ', 'KeyO')).toBe('œ');
});
