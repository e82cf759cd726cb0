import { expect, test } from 'vitest';
import { PadReader } from '../../src/web/input/pad-layouts.ts';

/** The keys that are down at each of a pad's states in turn. */
function read(mapping: GamepadMappingType, ...states: { axes: number[]; button?: number }[]) {
  const reader = new PadReader();
  return states.map(({ axes, button }) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
    return reader.keysDown({ mapping, axes, buttons }).join().replaceAll('Arrow', '');
  });
}

const moved = (...states: number[][]) => read('', ...states.map((axes) => ({ axes })));

test('only a standard pad leaves by button 8', () => {
  const presses = [0, 8, 14].map((button) => ({ axes: [0, 0, 0, 0], button }));
  expect(read('standard', ...presses)).toEqual(['Enter', 'menu', 'Left']);
  expect(read('', ...presses)).toEqual(['Enter', '', 'Left']);
});

test('a cross may be the last two axes', () => {
  const rest = [0, 0, -1, 0, 0, -1];
  expect(moved([...rest, 0, 0], [...rest, -1, 0], [...rest, 1, 1])).toEqual([
    '',
    'Left',
    'Right,Down',
  ]);
  expect(moved([0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, -1])).toEqual(['', 'Up']);
});

test('a cross may be a hat on one axis', () => {
  const hat = (value: number) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];
  const values = [0, 9 / 7, 23 / 7, -1, -5 / 7, -3 / 7, 1 / 7, 5 / 7, 1];
  expect(moved(...values.map(hat)).join('|')).toBe('|||Up|Up,Right|Right|Down|Left|Up,Left');
});

test('a cross may be the only two axes', () => {
  expect(moved([0, -1], [1, 0])).toEqual(['Up', 'Right']);
});

test('triggers are no cross, even those that read 0 until they are touched', () => {
  const triggers = (value: number) => [0, 0, 0, 0, value, value];
  expect(moved(...[-1, 1, -1].map(triggers))).toEqual(['', '', '']);
  expect(moved(...[0, -0.7, 0, 1, -1].map(triggers))).toEqual(['', '', '', '', '']);
});
