import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOf, type Grid } from '../../src/carts/lights-out/game.ts';
import { cartridge } from '../../src/carts/lights-out/index.ts';
import { shortestSolution } from '../../src/carts/lights-out/optimal.ts';
import { containsPoint, type Point } from '../../src/render/canvas/box.ts';
import { Marker } from '../../src/render/canvas/marker.ts';
import { contrast } from '../../src/render/canvas/colour-maths.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import type { Machine } from '../../src/console/machine.ts';
import { pictureOf, pointAt } from '../../src/render/view.ts';
import { atEachFrame, CELLS, patchesOf, unreadableWords } from '../support/canvas.ts';
import { expectReferenceFrames, referenceNames } from '../support/reference.ts';

const PAGE = 0x0b1020;
const LIT = 0xffc53d;
const TILES = Array.from({ length: 25 }, (_, at) => at);

const pixelsOf = (tile: number) => ({
  x: 20 + (tile % 5) * 72,
  y: 130 + Math.floor(tile / 5) * 72,
  width: 64,
  height: 64,
});
const dotsOf = (tile: number) => ({
  x: 5 + (tile % 5) * 6,
  y: 10 + Math.floor(tile / 5) * 6,
  width: 5,
  height: 5,
});
const TILE_CELLS = TILES.map((tile) =>
  CELLS.filter(([x, row]) => containsPoint(dotsOf(tile), { x, y: 2 * row })),
);
const press = (game: Harness, tile: number) => game.click(pixelsOf(tile).x, pixelsOf(tile).y);
const askHint = (game: Harness) => game.click(300, 510);

function tilesWith({ canvas }: Machine, colour: string) {
  const drawn = canvas.calls
    .filter((call) => call[0] === 'rect')
    .filter((call) => call[6] === colour);
  return TILES.filter((tile) => drawn.some(([, x, y]) => containsPoint(pixelsOf(tile), { x, y })));
}

const litTiles = (machine: Machine) => tilesWith(machine, '#FFC53D');
const hinted = (machine: Machine) => tilesWith(machine, '#FFFFFF');

describe.each(referenceNames('cases', 'lights-out'))('%s', (name) => {
  test('gives the frames of the listing', () => {
    expectReferenceFrames(cartridge, name);
  });

  test('every word can be read, and the uncovered tiles are equal and evenly spaced', () => {
    atEachFrame(cartridge, name, (machine) => {
      expect(unreadableWords(machine)).toEqual([]);
      const picture = pictureOf(machine);
      const patches = patchesOf(picture, (colour) => colour !== PAGE);
      const whole = patches.filter(({ width, height }) => width === 5 && height === 5);
      const isWon = litTiles(machine).length === 0;
      expect(patches[0]).toEqual({ x: 0, y: 1, width: 40, height: 8 });
      if (isWon) expect(whole).toEqual(TILES.slice(20).map(dotsOf));
      else expect(patches.slice(1, -2)).toEqual(TILES.map(dotsOf));
    });
  });

  test('the cells show which lights are on, and each dot of the hint stands out', () => {
    atEachFrame(cartridge, name, (machine) => {
      const { cells } = pictureOf(machine);
      const some = (tile: number, test: (cell: (typeof cells)[0]) => boolean) =>
        TILE_CELLS[tile].some(([x, y]) => test(cells[y * 40 + x]));
      const dotted = TILES.filter((tile) =>
        some(tile, ({ glyph, ink, paper }) => glyph === '●' && contrast(ink, paper) > 7),
      );
      expect(TILES.filter((tile) => some(tile, ({ paper }) => paper === LIT))).toEqual(
        litTiles(machine),
      );
      expect(dotted).toEqual(hinted(machine));
    });
  });
});

test('each cell of a tile or a button clicks it, and no cell beside the board does', () => {
  const { machine } = askHint(boot(cartridge, { seed: 7 }));
  for (const tile of TILES) {
    expect(
      TILE_CELLS[tile].filter((cell) => containsPoint(pixelsOf(tile), pointAt(machine, ...cell)))
        .length,
    ).toBe(15);
  }
  const buttons = patchesOf(pictureOf(machine), (colour) => colour !== PAGE).slice(-2);
  for (const [x, row] of CELLS) {
    const point = pointAt(machine, x, row);
    const button = buttons.findIndex(
      (dots) =>
        containsPoint(dots, { x, y: 2 * row }) || containsPoint(dots, { x, y: 2 * row + 1 }),
    );
    if (button >= 0)
      expect(containsPoint({ x: 10 + 200 * button, y: 496, width: 180, height: 44 }, point)).toBe(
        true,
      );
    const isOnBoard = x >= 5 && x < 34 && row >= 5 && row < 20;
    expect(containsPoint({ x: 20, y: 130, width: 360, height: 360 }, point), `${x}, ${row}`).toBe(
      isOnBoard,
    );
  }
});

test('a level is won with the marker, which goes to the victory screen and comes back', () => {
  const game = boot(cartridge, { seed: 7 });
  const marker = new Marker();
  const keys = (key: string, times = 1) => {
    for (let count = 0; count < times; count++) {
      const answer = marker.press(game.machine, key);
      if (typeof answer === 'object') game.click((answer as Point).x, answer.y);
    }
  };
  const tiles = hinted(askHint(game).machine);
  keys('ArrowUp');
  let at = 12;
  for (const tile of tiles) {
    const [across, down] = [(tile % 5) - (at % 5), Math.floor(tile / 5) - Math.floor(at / 5)];
    keys(across < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(across));
    keys(down < 0 ? 'ArrowUp' : 'ArrowDown', Math.abs(down));
    keys('Enter');
    at = tile;
  }
  expect(marker.describe(game.machine, 'fr')).toContain('TOUT ÉTEINT !');
  expect(game.announced.at(-1)).toContain('Niveau 1 réussi');
  keys(' ');
  expect(game.text).toContain('Niveau 2 : 4 appuis cachés');
  expect(marker.box(game.machine)).toEqual(pixelsOf(at));
});

describe('/OPTIMAL', () => {
  const crossOf = (tile: number) =>
    TILES.filter(
      (other) =>
        Math.abs((other % 5) - (tile % 5)) +
          Math.abs(Math.floor(other / 5) - Math.floor(tile / 5)) <=
        1,
    );
  const bitsOf = (tiles: number[]) => tiles.reduce((bits, tile) => bits | (1 << tile), 0);

  /** For each effect of pressing only among `tiles`, the fewest presses that have it. */
  function effectsOf(tiles: number[]) {
    const fewest = new Map([[0, 0]]);
    for (const cross of tiles.map((tile) => bitsOf(crossOf(tile)))) {
      for (const [effect, presses] of Array.from(fewest)) {
        fewest.set(effect ^ cross, Math.min(presses + 1, fewest.get(effect ^ cross) ?? Infinity));
      }
    }
    return fewest;
  }

  // All 2²⁵ sets of presses, met in the middle: this shares no idea with the solver.
  const [firstHalf, secondHalf] = [effectsOf(TILES.slice(0, 12)), effectsOf(TILES.slice(12))];
  const fewestPresses = (lit: number[]) =>
    Math.min(
      ...Array.from(
        firstHalf,
        ([effect, presses]) => presses + (secondHalf.get(effect ^ bitsOf(lit)) ?? Infinity),
      ),
    );

  test('its hint solves the board, and no solution is shorter', () => {
    fc.assert(
      fc.property(fc.nat(), fc.shuffledSubarray(TILES), (seed, presses) => {
        const game = boot(cartridge, { seed, args: ['/optimal'] });
        for (const tile of presses) press(game, tile);
        fc.pre(litTiles(game.machine).length > 0);
        const hint = hinted(askHint(game).machine);
        expect(hint.length).toBe(fewestPresses(litTiles(game.machine)));
        expect(game.text).toContain(`Indice : ${hint.length} appuis`);
        for (const tile of hint) press(game, tile);
        expect(game.text).toContain('TOUT ÉTEINT !');
      }),
    );
  });

  test('all lights on takes 15 presses, and one corner alone cannot be put out', () => {
    const grid = (isOn: (tile: number) => boolean): Grid =>
      [0, 5, 10, 15, 20].map((first) =>
        TILES.slice(first, first + 5).map((tile) => Number(isOn(tile))),
      );
    expect(countOf(shortestSolution(grid(() => true))!)).toBe(15);
    expect(shortestSolution(grid((tile) => tile === 0))).toBeUndefined();
  });

  test('without it, the hint is every press made so far, however long', () => {
    const hintAfterAll = (args: string[]) =>
      hinted(askHint(TILES.reduce(press, boot(cartridge, { seed: 7, args }))).machine).length;
    expect(hintAfterAll([])).toBe(22);
    expect(hintAfterAll(['/OPTIMAL'])).toBeLessThanOrEqual(15);
  });
});
