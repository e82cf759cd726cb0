// What the reference programs leave out.

import { expect, test } from 'vitest';
import type { BitmapDisplay } from '../../../src/console/display/bitmap-display.ts';
import { DrawTracer } from '../../../src/console/draw-tracer.ts';
import { Machine } from '../../../src/console/machine.ts';
import { compilerFor } from '../../../src/languages/basic/index.ts';
import { gw, qb } from './support.ts';

/** Runs the statements, and gives the values of the expressions after them. */
function valuesOf(statements: string, expressions: string, { run } = qb) {
  const list = expressions.split('; ');
  const kept = list.map((each, at) => `V${at} = ${each}`).join(': ');
  const printed = list.map((_, at) => `V${at}`).join('; ');
  return run(`10 ${statements}\n20 ${kept}: SCREEN 0: PRINT ${printed}`)
    .trim()
    .split(/ +/)
    .map(Number);
}

test.each([
  ['SCREEN 1: PSET (319, 0): WIDTH 80', [640, 200, 25]],
  ['SCREEN 8: WIDTH 40', [320, 200, 25]],
  ['SCREEN 9: WIDTH 80, 43', [640, 350, 43]],
  ['SCREEN 10', [640, 350, 25]],
  ['SCREEN 11: WIDTH , 60', [640, 480, 60]],
])('%s has its size', (source, size) => {
  const { frame, machine } = qb.boot(source);
  expect([frame.bitmap?.width, frame.bitmap?.height, machine.screen.rows]).toEqual(size);
});

test.each([1, 2, 7, 8, 9, 10, 11, 12, 13])('SCREEN %i puts back the image that it got', (mode) => {
  const source = `SCREEN ${mode}: DIM A(99): FOR I = 0 TO 99: PSET (I MOD 11, I \\ 11), I: NEXT
    GET (0, 0)-(10, 9), A: PUT (23, 30), A: PUT (0, 0), A
    FOR I = 0 TO 99: X = I MOD 11: Y = I \\ 11: LEFT = LEFT + POINT(X, Y): PSET (X, Y), I
    SAME = SAME - (POINT(X, Y) = POINT(23 + X, 30 + Y)): NEXT`;
  expect(valuesOf(source, 'LEFT; SAME')).toEqual([0, 100]);
});

test.each([
  [1, '&HB800', 16_384],
  [13, '&HA000', 64_000],
])('SCREEN %i is saved and loaded as memory', (mode, segment, size) => {
  const source = `SCREEN ${mode}: PSET (300, 199), 2: DEF SEG = ${segment}
    BSAVE "S.PIC", 0, ${size}: CLS: WAS = POINT(300, 199): BLOAD "S.PIC"`;
  expect(valuesOf(source, 'WAS; POINT(300, 199)')).toEqual([0, 2]);
});

test('the pen starts in the middle, and STEP keeps the fractions of a window', () => {
  expect(valuesOf('SCREEN 1: DRAW "R5": CLS', 'POINT(0); POINT(1)', gw)).toEqual([160, 100]);
  const creep = 'SCREEN 13: WINDOW SCREEN (0, 0)-(3190, 1990): PSET (0, 0)';
  expect(valuesOf(`${creep}: FOR I = 1 TO 50: PSET STEP(1, 0): NEXT`, 'POINT(0)')).toEqual([5]);
});

test('DRAW goes on in the last colour, until COLOR sets another', () => {
  const source = 'SCREEN 12: PSET (0, 0), 3: DRAW "R2": COLOR 5: DRAW "R2"';
  expect(valuesOf(source, 'POINT(1, 0); POINT(4, 0)')).toEqual([3, 5]);
});

test('a tile that holds the colour of the border fills all of the area', () => {
  const source = 'SCREEN 2: PAINT (5, 5), CHR$(255) + CHR$(0), 1';
  expect(valuesOf(source, 'POINT(639, 198); POINT(639, 199)')).toEqual([1, 0]);
});

test('a line or a circle that is mostly out of sight draws its part', () => {
  const source = `SCREEN 13: LINE (-32000, -32000)-(32000, 32000), 4
    CIRCLE (32000, 100), 31700, 5, , , 1: LINE (-32768, 199)-(32767, 32767), 6, BF`;
  expect(valuesOf(source, 'POINT(50, 50); POINT(300, 100); POINT(9, 199)')).toEqual([4, 5, 6]);
});

test.each([
  ['PSET (1, 1)', 'the screen is in text mode'],
  ['SCREEN 3', 'SCREEN 3 is for a Tandy'],
  ['SCREEN 13: PSET (40000, 1)', 'Overflow'],
  ['SCREEN 13: CIRCLE (1, 1), 1E+9', 'Overflow'],
  ['SCREEN 13: CIRCLE (1, 1), 9, , 7', 'the angle 7 exceeds 2π'],
  ['SCREEN 13: DIM A%(9): GET (0, 0)-(9, 9), A%', 'takes 104 bytes, and the array has 20'],
  ['SCREEN 13: DIM A%(9): A%(0) = -1: A%(1) = -1: PUT (0, 0), A%', 'leaves the screen'],
  ['SCREEN 13: PALETTE 1, 64', 'each from 0 to 63'],
  ['SCREEN 13: WINDOW (1, 1)-(1, 2)', 'the box has no area'],
  ['SCREEN 13: DRAW "U5 M3 R2"', 'a comma is missing at "M3 R2"'],
  ['SCREEN 13: FOR I = 1 TO 201: A$ = A$ + "P0,0": NEXT: DRAW A$', 'at most 200 times'],
])('%s is refused with its cause', (source, cause) => {
  expect(() => qb.run(source)).toThrow(cause);
});

test('drawing takes time on a processor, and an endless drawing lets its host breathe', () => {
  const timeOf = (statement: string) =>
    qb.boot(`SCREEN 12: ${statement}: SLEEP`, { cpu: 'xt' }).advance(9000).machine.clock.now;
  expect(timeOf('PAINT (1, 1)')).toBeGreaterThan(timeOf('PSET (1, 1)') + 400);
  const machine = new Machine(qb.compile('SCREEN 12: DO: C = 1 - C: PAINT (1, 1), C, 9: LOOP'));
  expect(machine.step(0)).toBe('busy');
});

test('each pixel is traced to the line that drew it', () => {
  const source = 'SCREEN 9\nLINE (0, 0)-(9, 9), 1, B\nPAINT (5, 5), 2, 1\nDRAW "BM20,0 D3"';
  const machine = new Machine(
    compilerFor('qbasic')({ name: 'T.BAS', source }, { traceLines: true }),
  );
  const tracer = new DrawTracer(machine);
  machine.advance(0);
  const display = machine.display as BitmapDisplay;
  expect([0, 5, 20].map((x) => tracer.authorOfPixel(display, x, 2)?.line)).toEqual([2, 3, 4]);
});
