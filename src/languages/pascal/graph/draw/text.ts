// Measures and draws text, in DefaultFont or a stroked font.

import { defaultFont } from '../fonts/default-font.ts';
import type { StrokedFont } from '../fonts/stroked-font.ts';
import { contains, type Point } from './geometry.ts';
import type { Painter } from './painter.ts';
import { polyline } from './shapes.ts';

export interface TextStyle {
  readonly font: number;
  /** Undefined for DefaultFont. */
  readonly strokes?: StrokedFont;
  readonly direction: number;
  readonly size: number;
  /** The scale of a stroked font: a multiplier and a divisor across, and then up. */
  readonly scale: readonly [number, number, number, number];
  readonly horizontal: number;
  readonly vertical: number;
}

export const [HORIZONTAL, VERTICAL] = [0, 1];
export const [LEFT, CENTRE, RIGHT, BOTTOM, TOP] = [0, 1, 2, 0, 2];

const CELL = 8;
const BITMAPS = defaultFont();

const across = ({ scale }: TextStyle, x: number): number => Math.trunc((x * scale[0]) / scale[1]);
const up = ({ scale }: TextStyle, y: number): number => Math.trunc((y * scale[2]) / scale[3]);

export function textWidth(style: TextStyle, text: string): number {
  if (!style.strokes) return CELL * style.size * text.length;
  let width = 0;
  for (const character of text) width += style.strokes.glyphs[character.charCodeAt(0)]?.width ?? 0;
  return across(style, width);
}

export function textHeight(style: TextStyle): number {
  return style.strokes ? up(style, style.strokes.height) : CELL * style.size;
}

/** The top left corner of a text on the screen, whichever way it runs. */
function cornerOf(style: TextStyle, text: string, { x, y }: Point): Point {
  const [length, height] = [textWidth(style, text), textHeight(style)];
  const isLevel = style.direction === HORIZONTAL;
  const [wide, tall] = isLevel ? [length, height] : [height, length];
  return {
    x: x - [isLevel ? 0 : wide, (wide >> 1) - 1, wide][style.horizontal],
    y: y - [tall, tall >> 1, 0][style.vertical],
  };
}

/** A glyph that does not fit is left out whole. */
function drawBitmap(painter: Painter, style: TextStyle, code: number, { x, y }: Point): void {
  const { clip, page, pen } = painter;
  const { size, direction } = style;
  if (!contains(clip, x, y) || !contains(clip, x + CELL * size - 1, y + CELL * size - 1)) return;
  for (let row = 0; row < CELL; row++) {
    for (let column = 0; column < CELL; column++) {
      if (!((BITMAPS[code * CELL + row] << column) & 0x80)) continue;
      const left = x + size * (direction === HORIZONTAL ? column : row);
      const top = y + size * (direction === HORIZONTAL ? row : CELL - 1 - column);
      for (let at = top; at < top + size; at++) page.fill(left, left + size - 1, at, pen.colour);
    }
  }
}

function drawBitmaps(painter: Painter, style: TextStyle, text: string, { x, y }: Point): void {
  if (x < 0) return;
  const cell = CELL * style.size;
  for (let at = 0; at < text.length; at++) {
    const corner =
      style.direction === HORIZONTAL
        ? { x: x + at * cell, y }
        : { x, y: y + (text.length - 1 - at) * cell };
    drawBitmap(painter, style, text.charCodeAt(at), corner);
  }
}

/** The baseline is the far side of the text's box, so descenders hang out of it. */
function drawStrokes(painter: Painter, style: TextStyle, text: string, corner: Point): void {
  const [length, height] = [textWidth(style, text), textHeight(style)];
  let advance = 0;
  const place = ({ x, y }: Point): Point => {
    const [along, down] = [advance + across(style, x), height - up(style, y)];
    return style.direction === HORIZONTAL
      ? { x: corner.x + along, y: corner.y + down }
      : { x: corner.x + down, y: corner.y + length - along };
  };
  for (const character of text) {
    const glyph = style.strokes?.glyphs[character.charCodeAt(0)];
    for (const stroke of glyph?.strokes ?? []) polyline(painter, stroke.map(place));
    advance += across(style, glyph?.width ?? 0);
  }
}

export function drawText(painter: Painter, style: TextStyle, text: string, at: Point): void {
  const corner = cornerOf(style, text, at);
  if (style.strokes) drawStrokes(painter.solid(1), style, text, corner);
  else drawBitmaps(painter, style, text, corner);
}
