// Reads Borland's .CHR format of stroked fonts.

import type { Point } from '../draw/geometry.ts';
import type { Glyph, StrokedFont } from './stroked-font.ts';

export interface ChrFont extends StrokedFont {
  /** The four letters by which the file names itself. */
  readonly name: string;
}

const SIGNATURE = 'PK\b\b';
const END_OF_NOTICE = 0x1a;
const STROKED = 0x2b;
const TABLES = 16;

/** The most that a glyph may have, which bounds the time to draw a text. */
const MAX_STEPS = 2000;

/** A step is two bytes, each a flag and a signed number of 7 bits. */
const FLAG = 0x80;
const signed = (byte: number): number => (byte << 25) >> 25;

function readGlyph(bytes: Uint8Array, start: number, width: number): Glyph | undefined {
  const strokes: Point[][] = [[{ x: 0, y: 0 }]];
  const end = Math.min(bytes.length - 1, start + 2 * MAX_STEPS);
  for (let at = start; at < end; at += 2) {
    const [isPen, isDown] = [bytes[at] & FLAG, bytes[at + 1] & FLAG];
    const point = { x: signed(bytes[at]), y: signed(bytes[at + 1]) };
    if (!isPen && !isDown) return { width, strokes: strokes.filter(({ length }) => length > 1) };
    if (isPen && isDown) strokes[strokes.length - 1].push(point);
    else if (isPen) strokes.push([point]);
  }
  return undefined;
}

/** Undefined if the bytes are not such a font, or only the start of one. */
export function readChr(bytes: Uint8Array): ChrFont | undefined {
  const word = (at: number): number => bytes[at] | (bytes[at + 1] << 8);
  const letters = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  const header = bytes.subarray(0, 256).indexOf(END_OF_NOTICE) + 1;
  const font = word(header);
  if (letters(0) !== SIGNATURE || header === 0 || bytes[font] !== STROKED) return undefined;
  const [count, first, strokes] = [word(font + 1), bytes[font + 4], font + word(font + 5)];
  const [offsets, widths] = [font + TABLES, font + TABLES + 2 * count];
  if (count > 256 || widths + count > bytes.length) return undefined;
  const glyphs: Glyph[] = [];
  for (let index = 0; index < count; index++) {
    const glyph = readGlyph(bytes, strokes + word(offsets + 2 * index), bytes[widths + index]);
    if (!glyph) return undefined;
    glyphs[first + index] = glyph;
  }
  const [top, foot] = [bytes[font + 8], (bytes[font + 10] << 24) >> 24];
  return { name: letters(header + 2), height: top - foot, glyphs };
}
