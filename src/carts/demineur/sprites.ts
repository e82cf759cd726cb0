// How each kind of cell looks at each size of tile, as words of video memory. Every kind has a
// glyph or a texture of its own, so that none is told by colour alone.

import * as Colour from '../../console/display/colours.ts';
import { wordOf } from '../shared/video.ts';
import { columnOf, rowOf } from './field.ts';
import { type Tile, TILES } from './layout.ts';
import { DUG, FLAGGED, type Game } from './rules.ts';

const { attribute, Black, Brown, Green, LightGray, LightGreen, Magenta, Red, White, Yellow } =
  Colour;

export interface Appearance {
  readonly glyph: string;
  readonly colours: number;
  /** What surrounds the glyph in a larger tile. */
  readonly fill?: string;
  /** The glyph under the cursor, if it is another. */
  readonly pointed?: string;
}

const NUMBER_INKS = [
  Colour.DarkGray,
  Colour.LightCyan,
  LightGreen,
  Colour.LightRed,
  Colour.LightMagenta,
  Yellow,
  Colour.LightBlue,
  White,
  LightGray,
];

const NUMBERS = NUMBER_INKS.map((ink, count): Appearance => ({
  glyph: '·12345678'[count],
  colours: ink,
}));
const ZERO: Appearance = { glyph: '0', colours: LightGray };
const LAWN = [' ', '░'].map((glyph): Appearance => ({
  glyph,
  fill: glyph,
  pointed: '■',
  colours: attribute(LightGreen, Green),
}));
const FLAG: Appearance = { glyph: '►', colours: attribute(White, Red) };
const PRACTICE_FLAG: Appearance = { glyph: '@', colours: attribute(White, Red) };
const WRONG_FLAG: Appearance = { glyph: 'X', colours: attribute(White, Magenta) };
const MINE: Appearance = { glyph: '☼', colours: attribute(White, Brown) };
const BLAST: Appearance = { glyph: '‼', fill: '▒', colours: attribute(Yellow, Red) };

export function appearanceOf(
  { field, marks, state }: Game,
  cell: number,
  practice: boolean,
): Appearance {
  const isMine = field.mined[cell] === 1;
  if (marks[cell] === DUG) {
    if (isMine) return BLAST;
    return practice && field.counts[cell] === 0 ? ZERO : NUMBERS[field.counts[cell]];
  }
  if (marks[cell] === FLAGGED || state === 'won') {
    if (state === 'lost' && !isMine) return WRONG_FLAG;
    return practice ? PRACTICE_FLAG : FLAG;
  }
  if (isMine && (practice || state === 'lost')) return MINE;
  return LAWN[(rowOf(field, cell) + columnOf(field, cell)) & 1];
}

/**
 * For each of TILES, row after row: `#` is the glyph and `.` the fill. A tile of two rows has only its
 * face here: see `drawSeams`.
 */
const PATTERNS = [
  { plain: '..... ..#.. .....', flag: '..├#. ..│.. ..┴..', cursor: '┌───┐ │.#.│ └───┘' },
  { plain: '.#.', flag: '.#.', cursor: '[#]', lawn: '▐█▌' },
  { plain: '#.', flag: '#.', cursor: '#◄' },
  { plain: '#', flag: '#', cursor: '#' },
];

function paint(pattern: string, { glyph, colours, fill = ' ' }: Appearance): number[] {
  return [...pattern.replaceAll(' ', '')].map((part) =>
    wordOf(part === '#' ? glyph : part === '.' ? fill : part, colours),
  );
}

function underCursor(look: Appearance): Appearance {
  const isRed = look.colours >> 4 === Red;
  return { glyph: look.pointed ?? look.glyph, colours: attribute(isRed ? Red : Black, LightGray) };
}

export interface Sprite {
  readonly plain: readonly number[];
  readonly cursor: readonly number[];
}

const LOOKS = [...NUMBERS, ZERO, ...LAWN, FLAG, PRACTICE_FLAG, WRONG_FLAG, MINE, BLAST];

const SPRITES = PATTERNS.map(({ plain, flag, cursor, lawn = plain }) => {
  const spriteOf = (look: Appearance): Sprite => ({
    plain: paint(look === FLAG ? flag : LAWN.includes(look) ? lawn : plain, look),
    cursor: paint(cursor, underCursor(look)),
  });
  return new Map(LOOKS.map((look) => [look, spriteOf(look)]));
});

export function spriteOf(tile: Tile, look: Appearance): Sprite {
  return SPRITES[TILES.indexOf(tile)].get(look)!;
}
