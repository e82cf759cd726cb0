import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELLS } from '../../../src/carts/sudoku/logic/grid.ts';
import { SAMPLE_GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { cellX, cellY } from '../../../src/carts/sudoku/view/layout.ts';
import { WORDS } from '../../../src/carts/sudoku/words.ts';
import { LightRed, Red } from '../../../src/console/display/colours.ts';
import { toBytes } from '../../../src/console/text/cp437.ts';
import type { Harness } from '../../../src/playback/harness.ts';
import { LOCALES } from '../../../src/console/text/locale.ts';
import { clickOn } from '../shared/pointing.ts';
import * as support from './support.ts';
import { cellOn, gridOn, messageOn, pick, play, playSample, SOLUTION } from './support.ts';

const coloursOf = (game: Harness, cell: number) => game.attributeAt(cellX(cell) + 1, cellY(cell));

test('it opens on a playable grid, with its blocks marked', () => {
  expect(playSample().text).toMatchInlineSnapshot(`
    " Intermediate    Errors 0         00:00
      ┌───┐═══════╦═══════════╦═══════════╗
      ►   ◄▐9▌│   ║   │   │▐4▌║   │   │   ║
      └───┘───┼───║───┼───┼───║───┼───┼───║
      ║   │   │   ║   │   │   ║   │   │▐8▌║
      ║───┼───┼───║───┼───┼───║───┼───┼───║
      ║   │   │   ║   │   │   ║   │▐3▌│▐6▌║
      ╠═══════════╬═══════════╬═══════════╣
      ║   │▐7▌│▐6▌║   │▐3▌│   ║   │▐4▌│   ║
      ║───┼───┼───║───┼───┼───║───┼───┼───║
      ║▐9▌│   │▐3▌║   │   │▐7▌║   │   │▐2▌║
      ║───┼───┼───║───┼───┼───║───┼───┼───║
      ║▐2▌│   │▐8▌║▐9▌│   │   ║   │   │▐5▌║
      ╠═══════════╬═══════════╬═══════════╣
      ║   │▐8▌│▐7▌║▐4▌│   │   ║   │   │   ║
      ║───┼───┼───║───┼───┼───║───┼───┼───║
      ║   │   │   ║   │   │▐8▌║   │▐2▌│   ║
      ║───┼───┼───║───┼───┼───║───┼───┼───║
      ║   │▐2▌│   ║   │   │   ║▐7▌│   │▐9▌║
      ╚═══════════╩═══════════╩═══════════╝
       Pick a cell, then a digit. Help: ?
        1   2   3   4   5   6   7   8   9

    Notes│Erase│ ←Undo │ →Redo │ Hint │≡Menu
      P  │  0  │   U   │   R   │ H♦♦♦ │  M"
  `);
  expect(gridOn(play({ seed: 1 }))).not.toBe(gridOn(play({ seed: 2 })));
});

test('givens, entries, notes, conflicts and wrong digits differ in shape, not only in colour', () => {
  const game = pick(playSample(), 0).press('6');
  pick(game, 2).press('9');
  pick(game, 3).press('1');
  pick(game, 4).type('p8');
  expect([5, 0, 4, 2, 3].map((cell) => cellOn(game, cell))).toEqual([
    '▐4▌',
    ' 6 ',
    '·8·',
    '!9!',
    'x1x',
  ]);
  expect(game.row(3)).toContain('»·8·«');
});

test('a given cannot be changed or erased', () => {
  const game = playSample().press('ArrowRight', '1', 'Delete', 'p', '2');
  expect(gridOn(game)).toBe(SAMPLE_GRID);
  expect(messageOn(game)).toBe('This digit is given: it stays.');
});

test('a digit is entered, changed and erased', () => {
  const game = playSample();
  expect(cellOn(game.press('1'), 0)).toBe('x1x');
  for (const eraser of ['Backspace', 'Delete', '0', 'à', '.']) {
    expect(cellOn(game.press('6'), 0)).toBe(' 6 ');
    expect(cellOn(game.press(eraser), 0)).toBe('   ');
  }
});

test('digits come from an AZERTY top row, with or without Shift, and from the screen', () => {
  const game = playSample();
  for (const [index, key] of [...'&é"\'(-è_ç'].entries()) {
    const digit = String(index + 1);
    expect(gridOn(game.press('0', key))[0]).toBe(digit);
    expect(gridOn(game.press('0', `Shift+${digit}`))[0]).toBe(digit);
    expect(gridOn(game.press('0').click(cellX(index), 23))[0]).toBe(digit);
  }
});

test('a conflict in a row, a column or a block is named, and shown in red on both sides', () => {
  const game = playSample();
  expect(messageOn(game.press('4'))).toBe('Already a 4 in this row.');
  expect([coloursOf(game, 0) >> 4, coloursOf(game, 5) & 15]).toEqual([Red, Red]);
  expect(messageOn(game.press('2'))).toBe('Already a 2 in this column.');
  expect(coloursOf(game, 5) & 15).not.toBe(Red);
  expect(coloursOf(game.press('1'), 0)).toBe(LightRed);
  expect(messageOn(pick(game, 20).press('9'))).toBe('Already a 9 in this block.');
});

test('errors are counted, and lose the game only if there is a limit', () => {
  expect(playSample().type('123457').row(1)).toContain('Errors 6 ');
  const game = playSample('/ERRORS=3').type('12');
  expect(game.row(1)).toContain('Errors 2/3');
  expect(game.type('3').advance(1000).text).toContain('Lost, with 3 errors.');
  expect(gridOn(game.press('v', '6'))[0]).toBe('3');
  expect(gridOn(game.press('m', 'c'))).toBe(SAMPLE_GRID);
  expect(game.row(1)).toContain('Errors 0/3');
});

test('the menu changes the rule for errors, and hidden errors leave only conflicts', () => {
  const game = playSample().press('m', 'x');
  expect(game.row(1)).toContain('Errors 0/5');
  game.press('x', 'x', 'Escape', '1');
  expect([cellOn(game, 0), messageOn(game)]).toEqual([' 1 ', '']);
  expect(game.row(1)).not.toContain('Errors');
  expect(cellOn(game.press('9'), 0)).toBe('!9!');
});

test('there are three hints, and undo gives none back', () => {
  const game = playSample().type('hhuh');
  const found = CELLS.filter((cell) => gridOn(game)[cell] !== SAMPLE_GRID[cell]);
  expect(found.map((cell) => gridOn(game)[cell])).toEqual(found.map((cell) => SOLUTION[cell]));
  expect(found).toHaveLength(2);
  expect(messageOn(game.type('h'))).toBe('You have used all your hints.');
});

test('pencil marks show in their cell, and all of them under the grid', () => {
  const game = playSample().type('p731');
  expect(cellOn(game, 0)).toBe('137');
  expect(cellOn(game.type('3'), 0)).toBe('17·');
  game.type('234568');
  expect([cellOn(game, 0), game.row(4).slice(3, 6)]).toEqual(['123', '45+']);
  expect(messageOn(game)).toBe('Notes: 1 2 3 4 5 6 7 8');
  expect(cellOn(game.type('p60'), 0)).toBe('123');
  expect(cellOn(game.type('0'), 0)).toBe('   ');
  expect(cellOn(game.click(cellX(4), 22, 'right'), 0)).toBe('·5·');
  expect(cellOn(game.type('a'), 7)).toBe('157');
});

test('undo and redo go to the cell that they change', () => {
  const game = pick(playSample().press('6'), 40).press('u');
  expect(game.row(3)).toContain('►   ◄▐9▌');
  expect(cellOn(game.press('Ctrl+y'), 0)).toBe(' 6 ');
  expect(messageOn(game.press('r'))).toBe('Nothing to redo.');
});

test('the digit under the cursor is lit wherever it is', () => {
  const game = pick(playSample(), 1);
  const lit = CELLS.filter((cell) => coloursOf(game, cell) === coloursOf(game, 1));
  expect(lit).toEqual(CELLS.filter((cell) => SAMPLE_GRID[cell] === '9'));
});

test('a game is won by keyboard alone', () => {
  const game = playSample();
  for (const cell of CELLS) {
    game.press(SOLUTION[cell], 'ArrowRight', ...(cell % 9 === 8 ? ['ArrowDown'] : []));
    if (gridOn(game) === SOLUTION) break;
  }
  expect(messageOn(game)).toBe('Solved in 00:00!');
});

test('a game is won by pointer alone, and the next begun', () => {
  const game = play({ lang: 'fr' });
  const solution = support.solutionOf(gridOn(game));
  for (const cell of CELLS.filter((at) => gridOn(game)[at] === '.')) {
    pick(game, cell).click(cellX(Number(solution[cell]) - 1), 22);
  }
  expect(game.advance(1000).text).toContain('Gagné en 00:00 !');
  expect(gridOn(clickOn(game, 'Nouvelle grille'))).toContain('.');
});

test('each tool answers a click', () => {
  const game = playSample().press('6');
  expect(cellOn(clickOn(game, 'Erase'), 0)).toBe('   ');
  expect(cellOn(clickOn(game, 'Undo'), 0)).toBe(' 6 ');
  expect(cellOn(clickOn(game, 'Redo'), 0)).toBe('   ');
  expect(cellOn(clickOn(game, 'Notes').press('6'), 0)).toBe('·6·');
  expect(clickOn(game, 'Hint').row(25)).toContain('♦♦·');
  expect(clickOn(game, 'Menu').text).toContain('Save the game');
});

test('the level changes during play, and undo brings back the game that was left', () => {
  const game = playSample().press('6').advance(5000);
  for (const [index, name] of ['Beginner', 'Easy', 'Intermediate', 'Expert'].entries()) {
    expect(game.press('d', String(index + 1)).row(1)).toMatch(new RegExp(`^ ${name} .* 00:00$`));
  }
  expect(gridOn(game.advance(9000).press('u'))).toBe(`6${SAMPLE_GRID.slice(1)}`);
  expect(game.row(1)).toContain('00:05');
  expect(gridOn(game.press('d', '5'))).toBe(SAMPLE_GRID);
});

test('the timer runs through keys, wakes once a second, and stops while a menu hides the grid', () => {
  const game = playSample().advance(1500).press('6').advance(60_000);
  expect([game.row(1).slice(-5), game.machine.ticks]).toEqual(['01:01', 63]);
  expect(game.press('m').machine.dueAt).toBe(Infinity);
  expect(game.text).not.toContain('▐');
  expect(game.advance(60_000).press('m').advance(500).row(1)).toContain('01:02');
});

test('a screen reader hears the cell under the cursor, and the result', () => {
  const game = playSample().press('9', 'ArrowRight', 'Shift+ArrowDown', 'ArrowLeft', 'p', '1', '5');
  expect(game.announced.slice(1, 4)).toEqual([
    'Already a 9 in this row. Row 1, column 1: 9, conflict.',
    'Row 1, column 2: 9, given, conflict.',
    'Row 4, column 2: 7, given.',
  ]);
  expect(game.announced.at(-1)).toBe('Row 4, column 1: empty, notes 1 5.');
  expect(support.finish(playSample()).announced).toContain('Solved in 56 seconds!');
});

test('an unknown switch is named, and the game goes on', () => {
  const game = play({ args: ['/LEVEL=9', '/errors=2'] });
  expect(game.text).toContain('/LEVEL=9');
  expect(game.press('Enter').row(1)).toMatch(/Beginner +Errors 0\/2/);
});

test.each(LOCALES)('in %s, every message fits its line and the help its box', (lang) => {
  const { helpText, switches: _, ...words } = WORDS[lang];
  for (const entry of Object.values(words).flat()) {
    const text = typeof entry === 'function' ? (entry as (...n: number[]) => string)(9, 1) : entry;
    if (typeof text === 'string') expect(toBytes(text).length, text).toBeLessThanOrEqual(38);
  }
  const { text } = play({ lang }).press('?');
  for (const line of helpText.split('\n').slice(1)) expect(text).toContain(line);
});

test('random input never crashes the game', () => {
  const keys = [
    ...'0123456789pauhrndslcxoemv? é',
    'Enter',
    'Escape',
    'End',
    'ArrowDown',
    'ArrowLeft',
  ];
  const files = [
    support.TWO_SOLUTIONS,
    support.NO_SOLUTION,
    SOLUTION,
    '.'.repeat(81),
    '1'.repeat(162),
    '?',
  ];
  const spot = fc.integer({ min: -1, max: 42 });
  const action = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.constantFrom(...keys).map((key) => (game: Harness) => game.press(key)),
    },
    fc
      .tuple(spot, spot, fc.constantFrom('left', 'right', 'middle'))
      .map((click) => (game: Harness) => game.click(...click)),
    fc.constantFrom(...files).map((text) => (game: Harness) => game.open('grid.txt', text)),
  );
  fc.assert(
    fc.property(fc.array(action, { minLength: 80, maxLength: 120 }), (actions) => {
      const game = playSample('/ERRORS=3');
      for (const act of actions) act(game).advance(300);
      expect(game.machine.halted).toBe(false);
    }),
    { numRuns: 40 },
  );
});
