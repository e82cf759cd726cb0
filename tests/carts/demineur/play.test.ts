import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Harness } from '../../../src/playback/harness.ts';
import { clickOn } from '../shared/pointing.ts';
import {
  argsFor,
  BEGINNER,
  cellsOf,
  clear,
  clickCell,
  EXPERT,
  keysBetween,
  start,
  thinkAbout,
  win,
} from './player.ts';

const count = (game: Harness, glyph: string) =>
  cellsOf(game, BEGINNER).filter((cell) => cell === glyph).length;

/** A beginner's game after its first dig, with a cell known to be a mine and one known to be safe. */
function opened() {
  const game = clickCell(start(), BEGINNER, 40);
  const { mines, safe } = thinkAbout(game.frame.text, BEGINNER);
  return { game, mine: mines[0], mines, safe: safe[0] };
}

test('it opens on a playable beginner field', () => {
  const game = start();
  expect(game.row(1)).toBe(' ► 10           Beginner          00:00');
  expect(count(game, '#')).toBe(81);
  expect(cellsOf(game.press(' '), BEGINNER)[40]).toBe('0');
});

test('an expert field fits the screen and is won by the pointer alone, without a guess', () => {
  const game = win(clickOn(clickOn(start(), 'Menu'), 'Expert'), EXPERT, 61_250);
  expect(game.row(1)).toBe(' ► 0          ☺ CLEARED! ☺      01:01.2');
  expect(game.row(22)).toMatch(/3BV \d+ · \d\.\d\d\/s · New record!/);
  expect(game.announced.at(-1)).toMatch(/^Cleared in 1 minute 1 second\. 3BV/);
});

test('a game is won by the keyboard alone, in French', () => {
  const game = start([], { lang: 'fr' }).press('Enter');
  let cursor = 40;
  clear(game, BEGINNER, (cell) => {
    game.press(...keysBetween(BEGINNER, cursor, cell), ' ');
    cursor = cell;
  });
  expect(game.row(1)).toContain('GAGNÉ !');
});

test('a flag comes and goes by right click, by F and in flag mode, and counts the mines left', () => {
  const { game, mine } = opened();
  const state = () => [cellsOf(game, BEGINNER)[mine], game.row(1).slice(0, 5).trimEnd()];
  clickCell(game, BEGINNER, mine, 'right');
  expect(state()).toEqual(['F', ' ► 9']);
  expect(clickCell(game, BEGINNER, mine).row(22)).toContain('The flag protects this cell');
  game.press('F');
  expect(state()).toEqual(['#', ' ► 10']);
  clickCell(clickOn(game, '♠ Dig'), BEGINNER, mine);
  expect(state()).toEqual(['F', ' ► 9']);
  expect(game.row(24)).toContain('► Flag');
});

test('a flag planted before the first dig stays, and starts nothing', () => {
  const game = start().press('f', ' ').advance(3000);
  expect(game.row(1)).toContain('00:00');
  expect(cellsOf(game.press('ArrowLeft', ' '), BEGINNER).slice(39, 41)).toEqual(['0', 'F']);
});

test.each(['left', 'middle'] as const)('a %s click on a number chords', (button) => {
  const { game, mines } = opened();
  for (const mine of mines) clickCell(game, BEGINNER, mine, 'right');
  const hidden = count(game, '#');
  for (const [cell, glyph] of cellsOf(game, BEGINNER).entries()) {
    if (/\d/.test(glyph)) clickCell(game, BEGINNER, cell, button);
  }
  expect(count(game, '#')).toBeLessThan(hidden);
  expect(game.text).not.toContain('BOOM');
});

test('a loss shows the mine that went off, the others and the wrong flags, each by its own glyph', () => {
  const { game, mine, safe } = opened();
  clickCell(game, BEGINNER, safe, 'right').press(...keysBetween(BEGINNER, safe, mine), ' ');
  const cells = cellsOf(game, BEGINNER);
  expect([cells[mine], cells[safe], count(game, '☼')]).toEqual(['‼', 'X', 9]);
  expect(game.row(22)).toMatch(/3BV \d+ · X: 1 wrong flag$/);
  expect(game.announced.at(-1)).toContain('The game is lost');
});

test('N starts again at once, even during the tune, on another field', () => {
  const { game, mine } = opened();
  const first = cellsOf(game, BEGINNER);
  expect(clickCell(game, BEGINNER, mine).machine.crt.tone).toBeGreaterThan(0);
  expect([count(game.press('n'), '#'), game.machine.crt.tone]).toEqual([81, 0]);
  expect(cellsOf(clickCell(game, BEGINNER, 40), BEGINNER)).not.toEqual(first);
});

test('R plays the same field again, for no record', () => {
  const { game, mine } = opened();
  const first = cellsOf(game, BEGINNER);
  expect(cellsOf(clickCell(game, BEGINNER, mine).press('r'), BEGINNER)).toEqual(first);
  clear(game, BEGINNER, (cell) => clickCell(game, BEGINNER, cell));
  expect(game.row(22)).toContain('not ranked');
});

test('the timer runs from the first dig to the end, and wakes the machine once a second', () => {
  const game = start().advance(5300);
  expect(game.machine.dueAt).toBe(Infinity);
  const { ticks } = game.press(' ').machine;
  expect(game.advance(2999).row(1)).toContain('00:02');
  expect(game.machine.ticks).toBe(ticks + 2);
  expect(game.press('m').advance(1).row(1)).toContain('00:03');
  clear(game.press('Escape'), BEGINNER, (cell) => clickCell(game, BEGINNER, cell));
  expect(game.advance(9000).row(1)).toContain('00:03.0');
  expect(game.machine.dueAt).toBe(Infinity);
});

test('best times are kept for each field, and read only when shown', () => {
  const store = { 'best/9x9-10': '8000', 'best/16x30-99': '99000' };
  const game = start([], { store });
  const records: unknown[] = [];
  game.machine.events.on('record', (record) => records.push(record));
  expect(game.machine.store.found.size).toBe(0);
  expect(win(game, BEGINNER, 9000).row(22)).toContain('best 00:08.0');
  expect(win(game.press('n'), BEGINNER, 7500).row(22)).toContain('New record!');
  expect(records).toEqual([{ key: 'best/9x9-10', value: 7500 }]);
  expect([...game.machine.store.found.keys()]).toEqual(['best/9x9-10']);
  expect(game.press('m', 't').text).toMatch(/Beginner +00:07\.5.*\n.*\n.*Expert +01:39\.0/);
});

test('a rewound game sets no record, and the next one may', () => {
  const game = win(start().assist(), BEGINNER, 2000);
  expect(game.row(22)).toContain('not ranked');
  expect(win(game.press('n'), BEGINNER, 2000).row(22)).toContain('New record!');
});

test('a screen reader hears the cell under the cursor', () => {
  const game = start().press('ArrowUp', 'f', 'Home', ' ');
  expect(game.announced.slice(1, 4)).toEqual([
    'hidden, row 4, column 5',
    'flag, row 4, column 5. 9 mines left',
    'hidden, row 4, column 1',
  ]);
  expect(game.announced[4]).toMatch(/^\d+ cells dug\. 0, row 4, column 1$/);
});

test('the cursor shows without colour at every size of tile', () => {
  for (const size of ['5x5', '9x9', '16x16', '16x30']) {
    const game = start([`/SIZE=${size}`]).press(' ', 'n');
    expect(game.rows(2, 21)).not.toEqual(game.press('ArrowLeft').rows(2, 21));
  }
  const open = start(argsFor(EXPERT)).press(' ');
  expect(open.rows(2, 21)).not.toEqual(open.press('ArrowLeft').rows(2, 21));
});

test('a field of 1,000 cells scrolls with the cursor', () => {
  const game = start(['/SIZE=25x40']).press(' ');
  expect(game.row(22).trim()).toBe('Rows 4-21/25  Columns 2-39/40');
  expect(game.press('End', 'PageDown').row(22).trim()).toBe('Rows 8-25/25  Columns 3-40/40');
  expect([game.row(2).includes('↑'), game.row(21).includes('↓')]).toEqual([true, false]);
});

test('the pointer scrolls by the buttons or the frame, and reaches the last cell of 99x99', () => {
  const game = start(['/SIZE=99x99']).click(20, 10);
  for (let times = 0; times < 5; times++) game.click(39, 24).click(20, 21);
  expect(game.row(22).trim()).toBe('Rows 82-99/99  Columns 62-99/99');
  expect(game.click(39, 20, 'right').announced.at(-1)).toContain('flag, row 99, column 99');
});

test('a cursor that scrolling has pushed shows itself', () => {
  const game = start(['/SIZE=99x99']).click(20, 3, 'right');
  expect(game.row(2)).not.toContain('▼');
  expect(game.click(20, 21).row(2)).toContain('▼');
});

test('zoom gives a large field the tiles of a small one', () => {
  const game = start(argsFor(EXPERT)).press(' ', 'z');
  expect(game.row(22).trim()).toBe('Rows 5-13/16  Columns 10-21/30');
  expect(game.click(3, 3, 'right').announced.at(-1)).toContain('row 5, column 10');
  expect(start().press('z').row(22)).toContain('already large');
});

test('every screen cell of a tile clicks that tile', () => {
  const game = start();
  for (let y = 3; y <= 20; y++) {
    for (let x = 7; x <= 33; x++) {
      const place = `row ${((y - 3) >> 1) + 1}, column ${Math.floor((x - 7) / 3) + 1}.`;
      expect(game.click(x, y, 'right').announced.at(-1)).toContain(place);
    }
  }
});

const KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'Shift+ArrowRight', 'End', 'PageUp', 'Enter'];
const anyInput = fc.oneof(
  fc.constantFrom(
    ...KEYS,
    'Escape',
    'Backspace',
    'Ctrl+z',
    'constructor',
    ...'  ffnrzmgt?@012459é',
  ),
  fc.tuple(
    fc.integer({ min: -1, max: 42 }),
    fc.integer({ min: -1, max: 27 }),
    fc.constantFrom('left', 'left', 'right', 'middle'),
  ),
  fc.nat(2500),
);

test('random input never crashes it', () => {
  const args = fc.constantFrom([], ['/PRACTICE'], ['/SIZE=25x40'], ['/SIZE=1x2'], ['/SIZE=16x16']);
  const inputs = fc.array(anyInput, { minLength: 20, maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(args, inputs, fc.nat(), fc.constantFrom('fr', 'en'), (given, list, seed, lang) => {
      const game = start(given, { seed, lang });
      for (const input of list) {
        if (typeof input === 'number') game.advance(input);
        else if (typeof input === 'string') game.press(input);
        else game.click(...input);
      }
      expect(game.open('stray.txt', 'file').machine.halted).toBe(false);
    }),
  );
});
