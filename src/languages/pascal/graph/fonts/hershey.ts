// The Hershey fonts that stand in for Borland's. They have only ASCII, so the other letters are
// put together here.

import type { Point } from '../draw/geometry.ts';
import type { Glyph, Stroke, StrokedFont } from './stroked-font.ts';

export interface StandIn {
  /** As hershey-data.ts gives it. */
  readonly face: string;
  /** The height of the font that it replaces. */
  readonly height: number;
  /** Pixels to a unit of the face, across and up. */
  readonly scale: readonly [number, number];
}

const ZERO = 'R'.charCodeAt(0);
const BASELINE = 9;
const X_HEIGHT = 14;
const CAPITAL_HEIGHT = 21;

/** Each stroke is x, y, x, y… from the middle of the letter's top, or of its foot for a cedilla. */
const ACCENTS: Readonly<Record<string, readonly (readonly number[])[]>> = {
  '\u0300': [[-3, 7, 2, 3]],
  '\u0301': [[3, 7, -2, 3]],
  '\u0302': [[-4, 3, 0, 7, 4, 3]],
  '\u0303': [[-5, 3, -2, 6, 2, 3, 5, 6]],
  '\u0308': [-3, 3].map((x) => [x, 4, x - 1, 5, x, 6, x + 1, 5, x, 4]),
  '\u030a': [[0, 3, -2, 5, 0, 7, 2, 5, 0, 3]],
  '\u0327': [[0, 0, 0, -2, 3, -4, 1, -6, -2, -6]],
};
const CEDILLA = '\u0327';

/** Characters that are drawn as others, which overlap by a few units. */
const SPELLINGS: Readonly<Record<string, string>> = { æ: 'ae', Æ: 'AE', ß: 'ss', '\u00a0': ' ' };
const OVERLAP = 5;

/** Each is a width and then strokes. */
const SIGNS: Readonly<Record<string, readonly [number, ...(readonly number[])[]]>> = {
  '«': [18, [8, 13, 3, 7, 8, 1], [14, 13, 9, 7, 14, 1]],
  '»': [18, [4, 13, 9, 7, 4, 1], [10, 13, 15, 7, 10, 1]],
  '°': [12, [5, 21, 3, 19, 3, 17, 5, 15, 7, 15, 9, 17, 9, 19, 7, 21, 5, 21]],
  '²': [12, [3, 19, 5, 21, 7, 21, 9, 19, 9, 17, 3, 12, 9, 12]],
  '£': [20, [16, 18, 13, 21, 10, 21, 7, 18, 7, 4, 4, 0, 17, 0], [3, 11, 13, 11]],
  '±': [22, [11, 18, 11, 4], [4, 11, 18, 11], [4, 0, 18, 0]],
};

function strokeOf(numbers: readonly number[], origin: Point = { x: 0, y: 0 }): Stroke {
  return Array.from({ length: numbers.length / 2 }, (_, at) => ({
    x: origin.x + numbers[2 * at],
    y: origin.y + numbers[2 * at + 1],
  }));
}

function numbersIn(letters: string): number[] {
  const plain = letters.replaceAll('!', '`').replaceAll('#', '\\');
  return Array.from(plain, (letter) => letter.charCodeAt(0) - ZERO);
}

function decode(line: string): Glyph {
  const [left, right] = numbersIn(line.slice(0, 2));
  const strokes = line.slice(2).split(' ');
  return {
    width: right - left,
    strokes: strokes.map((letters) =>
      strokeOf(numbersIn(letters)).map(({ x, y }) => ({ x: x - left, y: BASELINE - y })),
    ),
  };
}

function joined(first: Glyph, second: Glyph): Glyph {
  const shift = first.width - OVERLAP;
  const moved = second.strokes.map((stroke) => stroke.map(({ x, y }) => ({ x: x + shift, y })));
  return { width: shift + second.width, strokes: [...first.strokes, ...moved] };
}

function glyphOf(lines: readonly string[], character: string): Glyph | undefined {
  const ascii = (letter: string): Glyph => decode(lines[letter.charCodeAt(0) - 32]);
  if (character in SPELLINGS) return Array.from(SPELLINGS[character], ascii).reduce(joined);
  if (character in SIGNS) {
    const [width, ...strokes] = SIGNS[character];
    return { width, strokes: strokes.map((numbers) => strokeOf(numbers)) };
  }
  const [letter, accent] = character.normalize('NFD');
  if (letter < ' ' || letter > '~') return undefined;
  const { width, strokes } = ascii(letter);
  if (!(accent in ACCENTS)) return { width, strokes };
  const top = letter < 'a' ? CAPITAL_HEIGHT : X_HEIGHT;
  const origin = { x: width >> 1, y: accent === CEDILLA ? 0 : top };
  const undotted = strokes.filter((stroke) => stroke.some(({ y }) => y <= top));
  return {
    width,
    strokes: [...undotted, ...ACCENTS[accent].map((mark) => strokeOf(mark, origin))],
  };
}

/** `characters` are the 256 of the program's code page. */
export function hersheyFont({ face, height, scale }: StandIn, characters: string): StrokedFont {
  const lines = face.split('\n');
  const [across, up] = scale;
  const scaled = ({ width, strokes }: Glyph): Glyph => ({
    width: Math.round(width * across),
    strokes: strokes.map((stroke) =>
      stroke.map(({ x, y }) => ({ x: Math.round(x * across), y: Math.round(y * up) })),
    ),
  });
  const glyphs = Array.from(characters, (character) => glyphOf(lines, character));
  return { height, glyphs: glyphs.map((glyph) => glyph && scaled(glyph)) };
}
