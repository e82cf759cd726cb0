import fc from 'fast-check';
import { expect, test } from 'vitest';
import { label } from '../../../src/carts/demineur/label.ts';
import { specProblem, readSwitches } from '../../../src/carts/demineur/settings.ts';
import type { Harness } from '../../../src/playback/harness.ts';
import { clickOn } from '../shared/pointing.ts';
import { cellsOf, start } from './player.ts';

const PRACTICE = { rows: 5, columns: 5, mines: 3 };

/** The words of a dialog, on one line. */
const prose = (game: Harness) => game.text.replace(/[║░\s]+/g, ' ');

function clickBeside(game: Harness, name: string, caption: string) {
  const y = game.frame.text.findIndex((row) => row.includes(`║ ${name}`));
  return game.click(game.frame.text[y].indexOf(caption) + 1, y + 1);
}

test('/SIZE gives rows and then columns, and /MINES the mines', () => {
  expect(readSwitches(['/mines=7', '/Size=3X12']).spec).toEqual({ rows: 3, columns: 12, mines: 7 });
  expect(readSwitches(['/SIZE=16x30']).spec?.mines).toBe(99);
  expect(readSwitches(['/MINES=20']).spec).toEqual({ rows: 9, columns: 9, mines: 20 });
});

test('every switch that the label offers is understood', () => {
  const choices = label.switches.flatMap((each) => each.choices);
  expect(choices.flatMap(({ args }) => readSwitches(args).refusals)).toEqual([]);
});

test('any switches give a playable field, or none', () => {
  const number = fc.oneof(fc.nat(120), fc.constant('9'.repeat(400)));
  const argument = fc.oneof(
    fc.string(),
    fc.tuple(number, number).map(([rows, columns]) => `/SIZE=${rows}x${columns}`),
    number.map((mines) => `/MINES=${mines}`),
  );
  fc.assert(
    fc.property(fc.array(argument), (args) => {
      const { spec } = readSwitches(args);
      expect(spec && specProblem(spec)).toBeUndefined();
      expect(start(args).press('Enter', 'n').text).toContain('the first cell is safe');
    }),
  );
});

test.each([
  [
    ['/SIZE=5x5', '/MINES=25'],
    '/MINES=25 A 5x5 field takes 1 to 24 mines: one cell must stay free',
  ],
  [['/MINES=0'], 'takes 1 to 80 mines'],
  [['/SIZE=100x9'], 'A field has 1 to 99 rows'],
  [['/SIZE=1x1'], 'two cells at least'],
  [['/SIZE=big'], 'as in /SIZE=16x30'],
  [['/MINES=-3'], 'Give a whole number'],
  [['/EASY'], '/EASY The switches are'],
  [['/PRACTICE', '/MINES=4'], 'always 5x5 with 3 mines'],
])('%j is refused with a reason, and the game goes on', (args, reason) => {
  const game = start(args);
  expect(prose(game)).toContain(reason);
  expect(game.press('Enter', ' ').announced.at(-1)).toMatch(/dug|Cleared|Boom/);
});

test('5x5 with 17 mines says that it is classic, and with 24 is won at once', () => {
  const game = start(['/SIZE=5x5', '/MINES=17']).press(' ');
  expect(prose(game)).toContain('No field without guessing was found');
  expect(game.advance(5000).press('Enter').row(1)).toMatch(/5x5 classic +00:00/);
  expect(game.press('n', ' ').row(22)).toContain('you may have to guess');
  expect(start(['/SIZE=5x5', '/MINES=24']).press(' ').row(1)).toContain('CLEARED');
});

test('/CLASSIC, or the menu, gives a random field', () => {
  expect(start(['/CLASSIC']).row(1)).toContain('Beginner classic');
  expect(start().press('m', 'g', ' ').text).toBe(start(['/CLASSIC']).press(' ').text);
});

test('the menu offers the levels, and the next run starts on the last one chosen', () => {
  const game = start();
  const store: Record<string, string> = {};
  game.machine.events.on('store', ({ key, value }) => (store[key] = value!));
  expect(game.press('m', '"').row(1)).toMatch(/99 +Expert/);
  expect(game.press('Escape', 'ArrowUp', 'Enter').row(1)).toMatch(/40 +Intermediate/);
  expect(start([], { store }).row(1)).toContain('Intermediate');
  expect(start([], { store: { 'field/1': 'rubbish' } }).row(1)).toContain('Beginner');
});

test('a custom field is typed, on an AZERTY row too, and too many mines are refused', () => {
  const game = start().press('m', '4', '(', 'ArrowDown', '5', 'ArrowDown', 'é', '5', 'Enter');
  expect(prose(game)).toContain('takes 1 to 24 mines');
  expect(game.press('Backspace', '0', 'Enter').row(1)).toMatch(/20 +5x5/);
});

test('a custom field is set by the pointer alone, and its mines follow its size', () => {
  const game = clickOn(clickOn(start(), 'Menu'), 'Custom');
  clickBeside(clickBeside(game, 'Rows', '+10'), 'Columns', '-1 ');
  expect(clickOn(clickBeside(game, 'Mines', '+1 '), 'Play').row(1)).toMatch(/20 +19x8/);
});

test('/PRACTICE shows three mines at random in 5x5', () => {
  const fields = [1, 2, 3].map((seed) => cellsOf(start(['/PRACTICE'], { seed }), PRACTICE));
  expect(fields.map((cells) => cells.filter((cell) => cell === '☼').length)).toEqual([3, 3, 3]);
  expect(new Set(fields.map(String)).size).toBe(3);
});

const coordinates = (cell: number) => `${Math.floor(cell / 5)}${cell % 5}`;

test('in practice a cell is dug by typing its row and column from 0', () => {
  const game = start(['/PRACTICE']);
  for (const [cell, glyph] of cellsOf(game, PRACTICE).entries()) {
    if (glyph === '#') game.type(coordinates(cell));
  }
  expect(game.row(1)).toContain('CLEARED');
  expect(game.row(22)).toContain('not ranked');
});

test('in practice a flag is an @, and the first dig may explode', () => {
  const game = start(['/PRACTICE']);
  const mine = cellsOf(game, PRACTICE).indexOf('☼');
  const [row, column] = coordinates(mine);
  expect(cellsOf(game.type(`@ ${row},${column}`), PRACTICE)[mine]).toBe('@');
  expect(game.type(`${row} ${column}`).row(22)).toContain('protects');
  expect(game.type(`@${row}${column}${row}${column}`).row(1)).toContain('BOOM');
});

test('the practice prompt shows what is typed, takes it back, and refuses other rows', () => {
  const game = start(['/PRACTICE']);
  expect(game.type('é').row(22).trim()).toBe('Dig: row 2, column _');
  expect(game.press('Backspace').row(22)).toContain('Dig: row _');
  expect(game.type('5').row(22)).toContain('from 0 to 4');
});
