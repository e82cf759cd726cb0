// What comes from outside a run, or outlives it: files, the saved game, best times and settings.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartridge } from '../../../src/carts/sudoku/index.ts';
import { SAMPLE_GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { readTape } from '../../../src/tape/read.ts';
import { Run } from '../../../src/playback/run.ts';
import { clickOn } from '../shared/pointing.ts';
import * as support from './support.ts';
import {
  finish,
  gridOn,
  messageOn,
  OTHER_GRID,
  pick,
  play,
  playSample,
  storeOf,
} from './support.ts';

function savedStore(game = playSample()) {
  const store = storeOf(game);
  game.press('s');
  return store;
}

test('a grid is loaded from a file, even over an open menu', () => {
  const game = play();
  let asked = 0;
  game.machine.events.on('pickFile', () => asked++);
  clickOn(game.press('m'), 'Open a file');
  expect(asked).toBe(1);
  expect(gridOn(game.press('m').open('a.txt', OTHER_GRID))).toBe(OTHER_GRID);
  expect(game.row(1)).toContain('Easy');
});

test('a grid with several solutions or none says so', () => {
  const said = (text: string) => messageOn(play().open('a.txt', text));
  expect(said(support.TWO_SOLUTIONS)).toBe('This grid has several solutions.');
  expect(said(support.NO_SOLUTION)).toBe('This grid has no solution.');
  expect(said(`9${SAMPLE_GRID.slice(1)}`)).toBe('This grid has no solution.');
  expect(said(support.SOLUTION)).toBe('This grid is already solved.');
});

test('a wrong file is told with its line and cause, and the game is kept', () => {
  const game = play({ lang: 'fr', args: ['/SAMPLE'] })
    .press('6')
    .open('a.csv', '# 1\n1|2|3|4|5|6|7');
  expect(game.text).toContain('ligne 2 : 7 cases');
  expect(gridOn(game.press('Enter'))).toBe(`6${SAMPLE_GRID.slice(1)}`);
});

test('the player picks among the grids of a file, by key, number or pointer', () => {
  const file = `${SAMPLE_GRID}\n`.repeat(11) + OTHER_GRID;
  const game = play().open('many.sdm', file);
  expect(game.press('ArrowRight').row(1)).toMatch(/Grid 2 of 12 +line 2/);
  expect(game.click(39, 22).row(1)).toContain('Grid 12 of');
  expect(clickOn(game, '-10').row(1)).toContain('Grid 2 of');
  expect(gridOn(game.type('12').press('Enter'))).toBe(OTHER_GRID);
  expect(gridOn(game.press('d', '6'))).toBe(SAMPLE_GRID);
  expect(gridOn(clickOn(game, 'Cancel'))).toBe(OTHER_GRID);
});

test("the starting grid is exported in the brief's format", () => {
  const game = playSample().press('6');
  const files: { name: string; text: string }[] = [];
  game.machine.events.on('saveFile', (file) => files.push(file));
  game.press('e');
  expect(files).toMatchObject([
    { name: 'sudoku.csv', text: /^#.*\n(?:[.\d](?:\|[.\d]){8}\n){9}$/ },
  ]);
  expect(gridOn(play().open('sudoku.csv', files[0].text))).toBe(SAMPLE_GRID);
});

test('a saved game comes back with its digits, notes, errors, hints and time', () => {
  const game = pick(playSample('/ERRORS=5').type('1h'), 2).type('p25p').advance(83_000);
  const resumed = pick(play({ store: savedStore(game) }).press('l'), 2);
  expect(resumed.rows(1, 20)).toEqual(pick(game, 2).rows(1, 20));
  expect(resumed.row(1)).toMatch(/Errors 1\/5 +01:23/);
  expect(resumed.row(25)).toContain('♦♦·');
});

test('a missing or damaged save is told, and the game is kept', () => {
  expect(messageOn(play().press('l'))).toBe('There is no saved game.');
  const good = JSON.parse(savedStore().saved);
  const changes = [
    { version: 2 },
    { digits: OTHER_GRID },
    { elapsed: -1 },
    { marks: [] },
    { errorRule: '0' },
  ];
  for (const saved of ['', 'null', ...changes.map((bad) => JSON.stringify({ ...good, ...bad }))]) {
    const game = playSample();
    game.machine.store.set('saved', saved);
    expect(messageOn(game.press('6', 'l'))).toBe('The saved game cannot be read.');
    expect(gridOn(game)[0]).toBe('6');
  }
});

test('the save and the best times are read only when the player asks for them', () => {
  const game = play({ store: { ...savedStore(), 'best/easy': '1000' } }).type('1hns');
  expect([...game.machine.store.found.keys()]).toEqual([]);
});

test('the best time is kept for each level', () => {
  const game = play({ store: { 'best/easy': '9000' } });
  const store = storeOf(game);
  expect(finish(game).text).toContain('A new best time!');
  expect(Object.keys(store)).toEqual(['best/beginner']);
  expect(game.press('d').text).toMatch(/Beginner +00:4\d.*Easy +00:09/s);
  expect(finish(game.press('2')).text).toContain('Best time: 00:09.');
});

test('a hint, a rewind, a second try or a file sets no best time', () => {
  const games = [
    play().press('h'),
    play().assist(),
    play().press('m', 'c'),
    play().open('a', OTHER_GRID),
  ];
  for (const game of games) expect(finish(game).text).toContain('This game sets no best time.');
});

test('a resumed game may set a best time, unless it was rewound before it was saved', () => {
  const resumed = (game = play()) => finish(play({ store: savedStore(game) }).press('l')).text;
  expect(resumed()).toContain('A new best time!');
  expect(resumed(play().assist())).toContain('This game sets no best time.');
});

test('the level and the rule for errors are remembered, unless a switch says otherwise', () => {
  const game = play();
  const store = storeOf(game);
  game.press('d', '2', 'm', 'x');
  expect(play({ store }).row(1)).toMatch(/Easy +Errors 0\/5/);
  expect(play({ store, args: ['/LEVEL=MEDIUM'] }).row(1)).toMatch(/Intermediate +Errors 0\/5/);
});

test('the demo plays to a win, as its checksums say', () => {
  const { tape } = readTape(readFileSync('src/carts/sudoku/demo.tape'));
  const run = Run.replay(cartridge, tape);
  const heard: string[] = [];
  run.machine.events.on('announce', (words) => heard.push(words));
  run.moveTo(tape.end);
  expect([run.drift, run.checksAreRetired, tape.checks.length > 0]).toEqual([
    undefined,
    false,
    true,
  ]);
  expect(heard.join()).toContain('Gagné en');
});
