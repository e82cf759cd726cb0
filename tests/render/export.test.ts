import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../src/carts/index.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { Blink, PALETTE, White } from '../../src/console/display/colours.ts';
import { GLYPHS } from '../../src/console/text/cp437.ts';
import { boot, cartridgeOf } from '../../src/playback/harness.ts';
import type { Cell, Picture } from '../../src/render/picture.ts';
import { BREATH } from '../../src/console/program.ts';
import { CO40, CO80, Font8x8 } from '../../src/console/display/text-window.ts';
import { pictureOf } from '../../src/render/view.ts';
import { fontFor } from '../../src/render/export/font.ts';
import { GifWriter } from '../../src/render/export/gif-writer.ts';
import { type ExportFormat, exportTape, pngOf } from '../../src/playback/export.ts';
import { joined } from '../../src/tape/joined.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { FRAME_TIME, sketches } from '../support/sketches.ts';
import { HeadlessTerminal, spellCells } from '../support/terminal.ts';
import { decodeGif, decodePng } from './decode.ts';

function exported(format: ExportFormat, cartridge: Cartridge, end: number) {
  const work = exportTape(format, cartridge, { ...blankTape(cartridge), end });
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

const framesOf = (gif: Uint8Array) =>
  Array.from(decodeGif(gif), ({ area, delay }) => ({ area, delay }));
const delaysOf = (gif: Uint8Array) => framesOf(gif).map(({ delay }) => delay);
const pixelsOf = (picture: Picture) => decodePng(pngOf(picture)).pixels;
const areSame = (a: Uint32Array, b: Uint32Array) =>
  Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

const filled = (cellAt: (index: number) => Cell): Picture => ({
  columns: 40,
  rows: 25,
  cells: Array.from({ length: 1000 }, (_, index) => cellAt(index)),
});

/** Counts in one cell, with these delays. */
const counter = (...delays: number[]) =>
  cartridgeOf(function* ({ crt }) {
    crt.textMode(CO40);
    crt.cursorOff();
    for (const [count, delay] of delays.entries()) {
      crt.gotoXY(3, 2);
      crt.write(count % 10);
      yield* crt.delay(delay);
    }
  });

describe('the font', () => {
  test.each([25, 50])('for %i rows has the PC’s characters and French', (rows) => {
    const shapeOf = (glyph: string) => fontFor(rows).rowsOf(glyph).join();
    const missing = [...GLYPHS, ...'œŒÀÈÊÎÔÙÛŸ’…€'].filter((it) => shapeOf(it) === shapeOf('漢'));
    expect(missing).toEqual(['?']);
    expect(new Set([...'AÀEÈoœ'].map(shapeOf)).size).toBe(6);
  });
});

describe('PNG', () => {
  test('is the last frame, in the VGA’s dots and the CGA’s colours', () => {
    const cartridge = cartridgeOf(function* ({ crt }) {
      yield* crt.delay(10);
      crt.textAttr = 0x6f;
      crt.write('F');
    });
    const { width, height, pixels } = decodePng(exported('png', cartridge, 10));
    const marks = new Map([
      [0xffffff, '#'],
      [0xaa5500, '.'],
    ]);
    const row = (y: number) =>
      Array.from(pixels.subarray(y * width, y * width + 8), (dot) => marks.get(dot)).join('');
    expect([width, height]).toEqual([640, 500]);
    expect([2, 3, 4, 8, 14, 15].map(row)).toEqual([
      '........',
      '#######.',
      '.##..##.',
      '.####...',
      '####....',
      '........',
    ]);
  });

  test('draws a half block as exactly half a cell', () => {
    const pixels = pixelsOf(filled(() => ({ glyph: '▀', ink: 0x123456, paper: 0xfedcba })));
    const colourAt = (index: number) => (Math.floor(index / 640) % 20 < 10 ? 0x123456 : 0xfedcba);
    expect(pixels.every((colour, index) => colour === colourAt(index))).toBe(true);
  });
});

describe('GIF', () => {
  test('shows at each moment what the machine showed, through any change of mode', () => {
    fc.assert(
      fc.property(sketches, ({ cartridge, frames }) => {
        // Up to the first blink.
        const end = Math.min(frames.length, 4) * FRAME_TIME;
        const game = boot(cartridge);
        let until = 0;
        for (const { delay, pixels } of decodeGif(exported('gif', cartridge, end))) {
          for (until += delay * 10; game.time < Math.min(until, end); game.advance(FRAME_TIME)) {
            expect(areSame(pixels, pixelsOf(pictureOf(game.machine)))).toBe(true);
          }
        }
        expect(game.time).toBe(end);
      }),
      { numRuns: 8 },
    );
  });

  test.each(CATALOG)('of $label.id ends on its last frame, as its PNG does', async (slot) => {
    const cartridge = await slot.load();
    const { pixels } = [...decodeGif(exported('gif', cartridge, 2000))].at(-1)!;
    expect(areSame(pixels, decodePng(exported('png', cartridge, 2000)).pixels)).toBe(true);
  });

  test('holds only what changed', () => {
    expect(framesOf(exported('gif', counter(200, 2000), 2200))).toEqual([
      { area: [0, 0, 640, 500], delay: 20 },
      { area: [32, 20, 16, 20], delay: 200 },
    ]);
  });

  test('does not drift when frames are no whole centiseconds', () => {
    const delays = delaysOf(exported('gif', counter(...Array(300).fill(33), 5000), 14_900));
    expect(new Set(delays.slice(0, 300))).toEqual(new Set([3, 4]));
    expect(delays.reduce((sum, delay) => sum + delay)).toBe(1490);
  });

  test('merges frames too short for a browser', () => {
    const delays = delaysOf(exported('gif', counter(...Array(1000).fill(3), 5000), 8000));
    expect(Math.min(...delays)).toBe(2);
    expect(delays.reduce((sum, delay) => sum + delay)).toBe(800);
  });

  test('splits a long still, and leaves time to see the end', () => {
    expect(delaysOf(exported('gif', counter(120_010, 1), 120_010))).toEqual([6000, 6001, 100]);
  });

  test('blinks', () => {
    const cartridge = cartridgeOf(function* ({ crt }) {
      crt.cursorOff();
      crt.textColor(White + Blink);
      crt.write('!');
    });
    const phases = Array.from(decodeGif(exported('gif', cartridge, 1700)), ({ delay, pixels }) =>
      [delay, pixels.includes(PALETTE[White])].join(),
    );
    expect(phases).toEqual(['50,true', '50,false', '50,true', '20,false']);
  });

  test('gives the nearest colour to those that a frame has no room for', () => {
    const picture = filled((index) => ({
      glyph: ' ',
      ink: 0,
      paper: index % 256 || (index && 0x0100ff),
    }));
    const writer = new GifWriter();
    const [{ pixels }] = decodeGif(joined([writer.frame(picture, 2), writer.trailer()]));
    const exact = pixelsOf(picture);
    expect(
      pixels.every((colour, index) => Math.abs((colour & 255) - (exact[index] & 255)) <= 1),
    ).toBe(true);
  });
});

describe('asciicast', () => {
  const linesOf = (cast: Uint8Array) =>
    Buffer.from(cast)
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test('has a header, each change at its time, resizes, and the run’s length', () => {
    const cartridge = cartridgeOf(function* ({ crt }) {
      crt.textMode(CO40);
      yield* crt.delay(1001);
      yield* crt.delay(1001);
      crt.textMode(CO80 + Font8x8);
    });
    const [header, ...events] = linesOf(exported('cast', cartridge, 3000));
    expect(header).toMatchObject({ version: 2, width: 40, height: 25 });
    expect(events.map(([time, code, data]) => `${time} ${code === 'r' ? data : code}`)).toEqual([
      '0 o',
      '2.002 80x50',
      '2.002 o',
      '3 o',
    ]);
  });

  test('played in a terminal ends on the last screen', async () => {
    await fc.assert(
      fc.asyncProperty(sketches, async ({ cartridge }) => {
        const [{ width, height }, ...events] = linesOf(exported('cast', cartridge, 1000));
        const terminal = new HeadlessTerminal(width, height);
        for (const [, code, data] of events) {
          if (code === 'o') await terminal.feed(data);
          else terminal.resize(parseInt(data), Number(data.split('x')[1]));
        }
        expect(terminal.spelt).toEqual(
          spellCells(pictureOf(boot(cartridge).advance(1000).machine)),
        );
      }),
      { numRuns: 20 },
    );
  });
});

describe.each(['gif', 'png', 'cast'] as const)('the work on a %s', (format) => {
  test('tells its progress as it goes', () => {
    const cartridge = counter(...Array(2000).fill(50));
    const shares = [...exportTape(format, cartridge, { ...blankTape(cartridge), end: 100_000 })];
    expect(shares.length).toBeGreaterThan(5);
    expect([0, ...shares, 1]).toEqual([0, ...shares, 1].sort((a, b) => a - b));
  });

  test('can be dropped, even if the program never waits', () => {
    const endless = cartridgeOf(function* () {
      for (;;) yield BREATH;
    });
    expect(exportTape(format, endless, blankTape(endless)).next()).toEqual({
      done: false,
      value: 0,
    });
  });
});
