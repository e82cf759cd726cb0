import { expect, test } from 'vitest';
import { authorAt, cellsToMark } from '../../src/compare/cells.ts';
import { Machine } from '../../src/console/machine.ts';
import { type ExportFormat, exportTape, pngOf } from '../../src/playback/export.ts';
import { pictureOf, pointAt } from '../../src/render/view.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { compared, tapeOf, wordsOf } from '../compare/support.ts';
import { compile } from '../languages/pascal/support.ts';
import { OWN_GLYPH, ran, videoProgram } from '../languages/pascal/video-support.ts';
import { decodeGif, decodePng } from './decode.ts';

function exported(format: ExportFormat, source: string, end: number) {
  const cartridge = compile(source);
  const work = exportTape(format, cartridge, { ...blankTape(cartridge), end });
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

const imageOf = (machine: Machine) => decodePng(pngOf(pictureOf(machine))).pixels;

test('an image stretches 200 rows, and puts a border round 480', () => {
  const low = imageOf(ran('Mode($13); Mem[$A000:63999] := 14'));
  expect([...low.slice(-3), low.filter(Boolean).length]).toEqual([0, 0xffff55, 0xffff55, 4]);
  const high = imageOf(ran('Mode($12); Bios($0C04, 0, 3, 0)'));
  expect([high.indexOf(0xaa0000), high.filter(Boolean).length]).toEqual([6403, 1]);
});

test("an image has a program's own glyphs", () => {
  const image = imageOf(ran(OWN_GLYPH, "Write('o')"));
  const rows = [0, 5].map((y) => image.slice(640 * y, 640 * y + 8).map((dot) => +!!dot));
  expect(rows.map((row) => row.join(''))).toEqual(['11111111', '10000001']);
});

test('a GIF shows each frame, through modes, palettes and all 256 colours', () => {
  const steps = [
    "Write('o')",
    OWN_GLYPH,
    'Mode($13); for I := 0 to 255 do Bios($1010, I, I div 4 * 256 + I mod 4, 256)',
    'for I := 0 to 511 do Mem[$A000:I] := I',
    'for I := 0 to 511 do Mem[$A000:I] := I + 1',
    'Mem[$A000:32000] := 9',
    'Bios($1010, 9, 63, 0)',
    "Mode(3); Write('o')",
  ];
  const source = videoProgram(...steps.map((step) => `${step}; Delay(100)`));
  const machine = new Machine(compile(source));
  const areas = Array.from(decodeGif(exported('gif', source, 800)), ({ pixels, area }, index) => {
    machine.advance(100 * index);
    expect(Buffer.from(pixels.buffer).equals(Buffer.from(imageOf(machine).buffer))).toBe(true);
    return area;
  });
  expect([areas.length, areas[5]]).toEqual([steps.length, [0, 250, 2, 3]]);
});

test('a terminal and an asciicast get half blocks, and a click there is a pixel', () => {
  const drawing = 'Mode($13); FillChar(Mem[$A000:0], 4 * 320, 12)';
  const machine = ran(drawing);
  expect(pictureOf(machine).cells[79]).toEqual({ glyph: '▀', ink: 0xff5555, paper: 0 });
  expect(pointAt(machine, 79, 24)).toEqual({ x: 318, y: 196 });
  const cast = new TextDecoder().decode(exported('cast', videoProgram(drawing), 10));
  expect(cast).toContain(`38;2;255;85;85;48;2;0;0;0m${'▀'.repeat(80)}`);
});

test("the mouse's cursor is in the picture, and not in the display", () => {
  const [text, graphics] = [ran(), ran('Mode($12)')];
  const sums = [text, graphics].map(({ display }) => display.checksum(0));
  text.screen.mouseCursor = graphics.screen.mouseCursor = { x: 2, y: 0 };
  expect(pictureOf(text).cells[2]).toMatchObject({ ink: 0, paper: 0xaaaaaa });
  expect(pictureOf(graphics).bitmap?.pixels[640 + 3]).toBe(15);
  expect([text, graphics].map(({ display }) => display.checksum(0))).toEqual(sums);
});

test.for([4, 0x12, 0x13])('a comparison in mode %i names the line of a differing pixel', (mode) => {
  const [original, port] = [2, 3].map((colour) => {
    const write = mode === 0x13 ? `Mem[$A000:9] := ${colour}` : `R.AL := ${colour}; Intr($10, R)`;
    const start = `Mode(${mode}); Bios($0C01, 0, 9, 0); Delay(10)`;
    return compile(videoProgram(start, write, 'Delay(10)'), { traceLines: true });
  });
  const lockstep = compared(original, port, tapeOf([], 100));
  const { sides, difference } = lockstep;
  expect(difference).toMatchObject({ kind: 'drawing', time: 10, line: 6 });
  expect(wordsOf(lockstep)).toContain('The port gives the pixel at (9, 0) colour 3.');
  const cells = cellsToMark(sides.original.machine, sides.port.machine);
  expect(cells).toEqual([mode === 0x12 ? 1 : 2]);
  expect(authorAt(sides.original, cells[0])?.line).toBe(6);
});

test('beside a port in text mode, a comparison names a line that drew in graphics', () => {
  const drawing = videoProgram('Mode($13)', 'Mem[$A000:700] := 1', 'Delay(10)');
  const original = compile(drawing, { traceLines: true });
  const lockstep = compared(original, compile(videoProgram('Delay(10)')), tapeOf([], 100));
  expect(lockstep.difference).toMatchObject({ kind: 'drawing', line: 6 });
  expect(wordsOf(lockstep)).toContain('The original gives the pixel at (60, 2) colour 1.');
});
