// The drawing statements.

import { circle } from './drawing/circles.ts';
import { colourCount, resetPalette, setColour } from './drawing/colours.ts';
import { draw } from './drawing/draw.ts';
import { drawing } from './drawing/durations.ts';
import { frame, line } from './drawing/lines.ts';
import { paint, tileOf } from './drawing/paint.ts';
import { type Action, type Elements, getImage, putImage } from './drawing/sprites.ts';
import { boxOf, type Surface } from './drawing/surface.ts';
import { lastCoordinate, mapCoordinate, setView, setWindow } from './drawing/views.ts';
import type { Basic } from '../runtime/basic.ts';
import { NO_TABLE } from '../runtime/memory.ts';
import { fail } from '../values/errors.ts';
import { isNumeric, type Scalar, STRING, type Type } from '../values/types.ts';
import { type Builtin, func, statement } from './builtin.ts';

/** What a form's `point` and `elements` give. */
type Place = [step: string | undefined, x: number, y: number];
type Start = [cell: number, type: Type, address: number | undefined];

/** Finding an arc's ends, or a scaled radius, takes reals. */
const CIRCLE_COST = 1500;

function elementsOf({ memory }: Basic, ...[cell, type, address]: Start): Elements {
  const table = memory.tables[cell];
  if (type === STRING) fail('typeMismatch');
  if (table === NO_TABLE) fail('illegalCall', 'the array has no DIM', 'le tableau n’a pas de DIM');
  address ??= table.address;
  return { address, size: table.address + table.count * type.size - address };
}

function pset(surface: Surface, ...[step, x, y, colour]: [...Place, number?]): void {
  const pixel = surface.reach(step, x, y);
  surface.plot(pixel.x, pixel.y, surface.ink(colour));
}

function preset(surface: Surface, ...[step, x, y, colour = 0]: [...Place, number?]): void {
  pset(surface, step, x, y, colour);
}

function drawLine(
  surface: Surface,
  ...[step1, x1, y1, step2, x2, y2, number, box, style]: [
    ...[step: string | undefined, x: number | undefined, y: number],
    ...Place,
    ...[colour?: number, box?: 'B' | 'BF', style?: number],
  ]
): void {
  const from = x1 === undefined ? surface.last : surface.reach(step1, x1, y1);
  const to = surface.reach(step2, x2, y2);
  const colour = surface.ink(number);
  if (box === 'BF') surface.fill(boxOf(from, to), colour);
  else (box ? frame : line)(surface, from, to, colour, style);
}

function drawCircle(
  surface: Surface,
  ...[step, x, y, size, colour, start, end, aspect = surface.aspect]: [
    ...Place,
    ...[radius: number, colour?: number, start?: number, end?: number, aspect?: number],
  ]
): void {
  const centre = surface.reach(step, x, y);
  const radius = surface.whole(Math.abs(size * surface.scale.x));
  circle(surface, { centre, radius, colour: surface.ink(colour), start, end, aspect });
}

function paintFrom(
  surface: Surface,
  ...[step, x, y, fill, , border]: [...Place, fill?: Scalar, type?: Type, border?: number]
): void {
  const seed = surface.reach(step, x, y);
  if (typeof fill === 'string')
    return paint(surface, seed, tileOf(surface, fill), surface.colourOf(border));
  const colour = surface.ink(fill && surface.whole(fill));
  paint(surface, seed, colour, border === undefined ? colour : surface.colourOf(border));
}

function get(
  surface: Surface,
  ...[step1, x1, y1, step2, x2, y2, ...start]: [...Place, ...Place, ...Start]
): void {
  const box = boxOf(surface.reach(step1, x1, y1), surface.reach(step2, x2, y2));
  getImage(surface, box, elementsOf(surface.basic, ...start));
}

function put(
  surface: Surface,
  ...[step, x, y, cell, type, first, action = 'XOR']: [...Place, ...Start, Action?]
): void {
  const { address } = elementsOf(surface.basic, cell, type, first);
  putImage(surface, surface.reach(step, x, y), address, action);
}

function colourAt(surface: Surface, x: number, y: number): number {
  const pixel = surface.pixelOf({ x, y });
  return surface.shows(pixel.x, pixel.y) ? surface.page.get(pixel.x, pixel.y) : -1;
}

function palette(basic: Basic, number?: number, colour = 0): void {
  if (number === undefined) resetPalette(basic);
  else setColour(basic, number, colour);
  basic.spendOnDevice(number === undefined ? 5000 : 300);
}

function paletteUsing(basic: Basic, ...start: Start): void {
  const [{ address, size }, type] = [elementsOf(basic, ...start), start[1]];
  const count = colourCount(basic);
  if (!isNumeric(type)) fail('typeMismatch');
  if (size < count * type.size)
    fail('illegalCall', `${count} colours are needed`, `il faut ${count} couleurs`);
  for (let number = 0; number < count; number++) {
    const colour = Number(basic.memory.get(address + number * type.size, type));
    setColour(basic, number, basic.arithmetic.round(colour));
  }
  basic.spendOnDevice(100 * count);
}

export const GRAPHICS: readonly Builtin[] = [
  statement('PSET point, integer?', drawing(pset)),
  statement('PRESET point, integer?', drawing(preset)),
  statement('LINE [point] - point, integer?, {B|BF}?, word?', drawing(drawLine)),
  statement('CIRCLE point, single, integer?, single?, single?, single?', drawing(drawCircle), {
    cost: CIRCLE_COST,
  }),
  statement('PAINT point, any?, integer?, string?', drawing(paintFrom)),
  statement('DRAW string', drawing(draw)),
  statement('GET point - point, elements', drawing(get)),
  statement('PUT point, elements, {PSET|PRESET|AND|OR|XOR}?', drawing(put)),
  statement(
    'VIEW [{SCREEN}? (integer, integer) - (integer, integer), integer?, integer?]',
    drawing(setView),
  ),
  statement('WINDOW [{SCREEN}? (single, single) - (single, single)]', drawing(setWindow)),
  statement('PALETTE USING elements', paletteUsing),
  statement('PALETTE [integer, long]', palette),
  func('POINT(single, single): integer', drawing(colourAt)),
  func('POINT(integer): single', drawing(lastCoordinate)),
  func('PMAP(single, integer): single', drawing(mapCoordinate)),
];
