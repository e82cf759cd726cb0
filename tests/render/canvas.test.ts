// The layout, on drawings of no particular game.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { containsPoint } from '../../src/render/canvas/box.ts';
import type { Canvas } from '../../src/console/display/canvas.ts';
import { Marker } from '../../src/render/canvas/marker.ts';
import { contrast } from '../../src/render/canvas/colour-maths.ts';
import { boot } from '../../src/playback/harness.ts';
import { pictureOf, pointAt } from '../../src/render/view.ts';
import { CELLS, cellOf, drawing, patchesOf } from '../support/canvas.ts';

const RED = 0xff0000;

function board(canvas: Canvas, count: number, pitch: number, size: number) {
  for (let index = 0; index < count * count; index++) {
    canvas.rect(
      4 + (index % count) * pitch,
      4 + Math.floor(index / count) * pitch,
      size,
      size,
      '#FF0000',
    );
  }
}

describe('shapes', () => {
  test('any board of up to 10 by 10 has equal tiles at equal steps, and each cell clicks its own', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 10 }),
        fc.integer({ min: 30, max: 90 }),
        (count, pitch) => {
          const side = count * pitch + 8;
          const { machine } = drawing(side, side + 40, (canvas) =>
            board(canvas, count, pitch, pitch - 4),
          );
          const tiles = patchesOf(pictureOf(machine), (colour) => colour === RED);
          const [first] = tiles;
          const [across, down] = [tiles[1].x - first.x, tiles[count].y - first.y];
          expect(tiles.length).toBe(count * count);
          for (const [index, tile] of tiles.entries()) {
            const [column, row] = [index % count, Math.floor(index / count)];
            expect(tile).toEqual({
              ...first,
              x: first.x + column * across,
              y: first.y + row * down,
            });
            const pixels = {
              x: 4 + column * pitch,
              y: 4 + row * pitch,
              width: pitch - 4,
              height: pitch - 4,
            };
            expect(containsPoint(pixels, pointAt(machine, tile.x, tile.y >> 1))).toBe(true);
          }
        },
      ),
      { numRuns: 40 },
    );
  });

  test('in a row of equal shapes, one that is lifted or gains a label moves no other', () => {
    const topsWith = (lift: number, label: string) => {
      const { machine } = drawing(400, 500, (canvas) => {
        for (const at of [0, 1, 2, 3])
          canvas.rect(40 + 80 * at, at === 1 ? 200 - lift : 200, 50, 200, '#FF0000');
        canvas.text(40, 198, label, '#000000', 12);
      });
      const shapes = patchesOf(pictureOf(machine), (colour) => colour === RED);
      return shapes.toSorted((a, b) => a.x - b.x).map(({ y }) => y);
    };
    expect(topsWith(20, '')).toEqual([20, 18, 20, 20]);
    expect(topsWith(0, 'this')).toEqual([20, 20, 20, 20]);
  });

  test('a speck still shows, and a click on it hits it', () => {
    const { machine } = drawing(800, 600, (canvas) => canvas.rect(401, 203, 2, 2, '#FF0000'));
    const [speck] = patchesOf(pictureOf(machine), (colour) => colour === RED);
    expect(
      containsPoint(
        { x: 401, y: 203, width: 2, height: 2 },
        pointAt(machine, speck.x, speck.y >> 1),
      ),
    ).toBe(true);
  });

  test('a shadow is dropped, and a dark shape is lightened until it stands out', () => {
    const { machine } = drawing(400, 500, (canvas) => {
      canvas.fill('#101010');
      canvas.rect(103, 104, 100, 100, '#FF0000');
      canvas.rect(100, 100, 100, 100, '#181818');
    });
    const picture = pictureOf(machine);
    expect(patchesOf(picture, (colour) => colour === RED)).toEqual([]);
    expect(patchesOf(picture, (colour) => contrast(colour, 0x101010) > 1.5)).toEqual([
      { x: 10, y: 10, width: 10, height: 10 },
    ]);
  });

  test('a large disc is round, and keeps its colour on one as bright', () => {
    const { machine } = drawing(400, 500, (canvas) => {
      canvas.fill('#87CEEB');
      canvas.roundRect(100, 100, 100, 100, 50, '#FFFF00');
    });
    const { cells } = pictureOf(machine);
    expect([cells[5 * 40 + 10].ink, cells[5 * 40 + 15].ink]).toEqual([0x87ceeb, 0xffff00]);
  });

  test('a click on the page beside a shape never hits it', () => {
    const box = { x: 104, y: 96, width: 94, height: 54 };
    const { machine } = drawing(400, 400, (canvas) => canvas.rect(104, 96, 94, 54, '#FF0000'));
    const { cells } = pictureOf(machine);
    for (const [column, row] of CELLS) {
      const { ink, paper } = cells[row * 40 + column];
      expect(containsPoint(box, pointAt(machine, column, row))).toBe(ink === RED || paper === RED);
    }
  });
});

describe('labels', () => {
  const write = (text: string) =>
    drawing(400, 400, (canvas) => canvas.text(10, 100, text, '#000000', 12));
  const linesOf = (text: string) =>
    write(text)
      .text.trim()
      .split(/\s*\n\s*/);

  test('wrap at words', () => {
    expect(linesOf('Le cœur a ses raisons que la raison ne connaît point')).toEqual([
      'Le cœur a ses raisons que',
      'la raison ne connaît point',
    ]);
  });

  test('blanks are spaced out, unless they already are', () => {
    expect(linesOf('c__ur')).toEqual(['c _ _ u r']);
    expect(linesOf('c _ _ u r')).toEqual(['c _ _ u r']);
  });

  test('what the font lacks is replaced, and no control character gets through', () => {
    expect(linesOf('E\u0301te\u0301\x1b[2J\u202e 漢 😀 l’an')).toEqual(["Été [2J ? ? l'an"]);
  });

  test('crowded lines each get a row, and crowded words their columns', () => {
    const { text } = drawing(800, 1000, (canvas) => {
      for (let line = 0; line < 6; line++) {
        canvas.text(10, 100 + 14 * line, `left${line}`, '#000000', 12);
        canvas.text(60, 100 + 14 * line, `right${line}`, '#000000', 12);
      }
    });
    expect(text.trim().split(/\s+/)).toEqual(
      [0, 1, 2, 3, 4, 5].flatMap((line) => [`left${line}`, `right${line}`]),
    );
  });

  test('a button grows to hold its text, and every cell of the text clicks it', () => {
    const game = drawing(800, 600, (canvas) => {
      canvas.rect(300, 300, 120, 30, '#FF0000');
      canvas.text(310, 320, 'Recommencer', '#FFFFFF', 16);
    });
    const [column, row] = cellOf(game, 'Recommencer');
    for (let at = column - 1; at <= column + 11; at++) {
      expect(
        containsPoint({ x: 300, y: 300, width: 120, height: 30 }, pointAt(game.machine, at, row)),
      ).toBe(true);
    }
  });

  test('a label that was painted over is gone', () => {
    const { text } = drawing(400, 400, (canvas) => {
      canvas.text(20, 30, 'Score 9', '#000000', 16);
      canvas.rect(10, 10, 120, 30, '#FFFFFF');
      canvas.text(20, 30, '10', '#000000', 16);
    });
    expect(text.trim()).toBe('10');
  });
});

describe('hostile calls', () => {
  const number = fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: -50, max: 450 }) },
    { weight: 1, arbitrary: fc.double() },
    { weight: 1, arbitrary: fc.constantFrom(0, 0.1, 1e-320, 1e308, -1e308, NaN, Infinity) },
  );
  const colour = fc.constantFrom('#FFFFFF', '#000000', '#FF0000', 'red', '');
  const words = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.lorem({ maxCount: 30 }),
    fc.constant('_'.repeat(5000)),
  );
  const call = fc.oneof(
    fc.tuple(fc.constant('rect' as const), number, number, number, number, number, colour),
    fc.tuple(
      fc.constant('text' as const),
      number,
      number,
      words,
      colour,
      number,
      fc.constantFrom('left' as const, 'center' as const),
    ),
    fc.tuple(
      fc.constant('image' as const),
      fc.constantFrom('constructor', 'a.png'),
      number,
      number,
    ),
  );
  const side = number.filter((value) => value > 0);

  test('always give 1,000 printable cells and clicks on whole pixels', () => {
    fc.assert(
      fc.property(
        side,
        side,
        fc.array(call, { maxLength: 30, size: 'max' }),
        (width, height, calls) => {
          const { machine } = drawing(width, height, (canvas) =>
            calls.forEach((each) => canvas.draw(each)),
          );
          const marker = new Marker();
          marker.press(machine, 'ArrowDown');
          marker.press(machine, 'ArrowDown');
          const { cells } = marker.overlay(machine, pictureOf(machine));
          expect(cells.map(({ glyph }) => glyph).join('')).toMatch(/^[^\p{C}\p{M}]{1000}$/u);
          expect(
            cells.every(
              ({ ink, paper }) => ink === (ink & 0xffffff) && paper === (paper & 0xffffff),
            ),
          ).toBe(true);
          const cellPoints = CELLS.filter((_, index) => index % 67 === 0).map((cell) =>
            pointAt(machine, ...cell),
          );
          for (const point of [...cellPoints, marker.press(machine, 'Enter')]) {
            expect(JSON.stringify(point)).toMatch(/^\{"x":\d+,"y":\d+\}$/);
          }
        },
      ),
      { numRuns: 200 },
    );
  });

  test('of 200,000 calls the latest show, on the first one’s colour', () => {
    const game = drawing(400, 400, (canvas) => {
      canvas.fill('#FF0000');
      for (let index = 0; index < 200_000; index++)
        canvas.rect(100 + (index % 200), 200, 5, 5, '#000000');
      canvas.text(100, 100, 'last', '#000000', 16);
    });
    expect(game.text).toContain('last');
    expect(pictureOf(game.machine).cells[0].paper).toBe(RED);
  });

  test('1,900 shapes, each inside the last, do not overflow the stack', () => {
    const { frame } = drawing(400, 400, (canvas) => {
      for (let depth = 1; depth < 1900; depth++)
        canvas.rect(0, 0, 400 * 0.7 ** depth, 400, '#FF0000');
    });
    expect(frame.text.length).toBe(25);
  });
});

describe('the view', () => {
  test('an unchanged canvas is not laid out again', () => {
    const { machine } = drawing(400, 400, (canvas) => canvas.fill('#FF0000'));
    const before = pictureOf(machine);
    expect(pictureOf(machine)).toBe(before);
    machine.canvas.text(10, 50, 'new', '#000000', 16);
    expect(pictureOf(machine)).not.toEqual(before);
  });

  test('in text mode a click is a cell, counted from (1, 1)', () => {
    const { machine } = boot(function* () {});
    expect([pointAt(machine, 0, 0), pointAt(machine, 79, 24)]).toEqual([
      { x: 1, y: 1 },
      { x: 80, y: 25 },
    ]);
  });

  test('an alert is a box on the screen, until Enter, Escape, Space or a click', () => {
    const game = boot(function* ({ alert, input }) {
      for (const message of ['one', 'two', 'three', 'four']) yield* alert(message);
      yield* input.key();
    });
    expect(game.text.trim().split(/\n */)).toEqual([
      '╔════════╗',
      '║  one   ║',
      '║        ║',
      '╚══ OK ══╝',
    ]);
    expect(game.press('a', 'ArrowUp').text).toContain('one');
    expect(game.press('Enter', 'Escape', ' ').text).toContain('four');
    expect(game.click(1, 1).text).toBe('');
  });

  test('an alert keeps clear of text, and a huge one is cut short', () => {
    const show = (message: string) =>
      boot(function* ({ alert, screen }) {
        screen.put(36, 13, 'the answer', 7);
        yield* alert(message);
      }).text;
    expect(show('Lost')).toContain('the answer');
    expect(show('\x1b word\n'.repeat(10_000))).toMatch(/word.*\.\.\..*OK/s);
  });
});
