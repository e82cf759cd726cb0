import { expect, test } from 'vitest';
import { Marker } from '../../src/render/canvas/marker.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import { textOf } from '../../src/render/picture.ts';
import { pictureOf } from '../../src/render/view.ts';
import { drawing } from '../support/canvas.ts';

/** Three by three tiles, the first bright and the last with a dot, above one button. */
const board = () =>
  drawing(300, 400, (canvas) => {
    canvas.fill('#000000');
    for (let at = 0; at < 9; at++) {
      canvas.rect(
        10 + (at % 3) * 100,
        10 + Math.floor(at / 3) * 100,
        80,
        80,
        at ? '#333333' : '#FFFF00',
      );
    }
    canvas.roundRect(245, 245, 10, 10, 5, '#FFFFFF');
    canvas.rect(100, 340, 100, 40, '#0000FF');
    canvas.text(130, 365, 'Again', '#FFFFFF', 16);
  });

function markerOn({ machine }: Harness) {
  const marker = new Marker();
  marker.press(machine, 'ArrowUp');
  return {
    marker,
    press: (...keys: string[]) => keys.map((key) => marker.press(machine, key)).at(-1),
    said: () => marker.describe(machine, 'en'),
    shown: () => textOf(marker.overlay(machine, pictureOf(machine))).join('\n'),
  };
}

test('the first key only shows the marker, and the mouse hides it', () => {
  const { machine } = board();
  const marker = new Marker();
  expect(marker.box(machine)).toBeUndefined();
  expect(marker.press(machine, 'Enter')).toBe('moved');
  expect(marker.box(machine)).toEqual({ x: 110, y: 110, width: 80, height: 80 });
  marker.hide();
  expect(marker.overlay(machine, pictureOf(machine))).toBe(pictureOf(machine));
});

test('arrows go from target to target and stop at the edge; Enter or Space clicks the middle', () => {
  const { press, shown } = markerOn(board());
  expect(press('ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Enter')).toEqual({ x: 50, y: 50 });
  expect(press('ArrowDown', 'ArrowDown', 'ArrowDown', ' ')).toEqual({ x: 150, y: 360 });
  expect(shown()).toMatch(/► +Again +◄/);
});

test('it keeps its place when the canvas is drawn again', () => {
  const game = board();
  const { press } = markerOn(game);
  press('ArrowRight');
  game.click(0, 0);
  expect(press('Enter')).toEqual({ x: 250, y: 150 });
});

test('it says what it is on', () => {
  const game = board();
  const { press, said, marker } = markerOn(game);
  press('ArrowLeft', 'ArrowUp');
  expect(said()).toBe('row 1, column 1, bright');
  press('ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown');
  expect(marker.describe(game.machine, 'fr')).toBe('ligne 3, colonne 3, sombre, marquée');
  press('ArrowDown');
  expect(said()).toBe('Again');
});

test('with nothing to aim at, or with Shift, it moves by cells', () => {
  const lines = markerOn(drawing(400, 250, (canvas) => canvas.rect(0, 10, 400, 2, '#000000')));
  expect(lines.press('ArrowLeft', 'ArrowLeft', 'Enter')).toMatchObject({ x: 185 });
  expect(lines.shown()).toContain('┼');

  const { press, shown, said } = markerOn(board());
  press('Shift+ArrowRight');
  expect(shown()).toContain('┼');
  press('ArrowRight');
  expect(said()).toBe('row 2, column 2, dark');
});

test('it leaves the keys to a program that wants them, to an alert and to text mode', () => {
  const game = boot(function* ({ canvas, input, alert, crt }) {
    yield* input.click();
    canvas.resize(100, 100);
    yield* input.next();
    yield* alert('Hello');
    yield* crt.delay(10);
    yield* input.click();
  });
  const press = (key = 'ArrowUp') => new Marker().press(game.machine, key);
  for (let wait = 0; wait < 4; wait++, game.click(1, 1)) expect(press()).toBe('ignored');
  game.advance(10);
  expect([press(), press('a'), press('Alt+ArrowLeft')]).toEqual(['moved', 'ignored', 'ignored']);
});
