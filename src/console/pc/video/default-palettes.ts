// What the BIOS puts in the attribute registers and the DAC when it sets a mode.

import type { GraphicsMode } from './modes.ts';

/** Red, green and blue, of 6 bits each. */
export type Rgb = readonly [red: number, green: number, blue: number];

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** An EGA colour's bits are `rgbRGB`: a capital is worth two thirds, and a small letter one. */
function egaColour(bits: number): Rgb {
  const level = (bit: number): number => 42 * ((bits >> bit) & 1) + 21 * ((bits >> (bit + 3)) & 1);
  return [level(2), level(1), level(0)];
}

/** The EGA colours that look like the CGA's sixteen. */
const EGA_PICKS = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/** The attribute value that shows one of the sixteen colours in a mode of 200 lines. */
export const cgaPick = (colour: number): number => (colour & 7) | ((colour & 8) << 1);

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** The five levels of each ring of hues: three saturations, at each of three brightnesses. */
const RINGS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];

/** 24 hues from blue, through red and green. Each channel rises, stays, falls and rests in turn. */
function ring(levels: readonly number[]): Rgb[] {
  const level = (step: number): number => levels[Math.max(0, Math.min(step, 4, 16 - step))];
  return range(24).map((hue) => [level(hue), level((hue + 16) % 24), level((hue + 8) % 24)]);
}

const EGA_DAC = range(64).map(egaColour);
const CGA_DAC = range(64).map((pick) => egaColour(EGA_PICKS[(pick & 7) | ((pick >> 1) & 8)]));
const VGA_DAC = [
  ...EGA_PICKS.map(egaColour),
  ...GREYS.map((grey): Rgb => [grey, grey, grey]),
  ...RINGS.flatMap(ring),
];

/** Three bytes an entry; the entries left out are black. No mode means text. */
export function defaultDac(mode: GraphicsMode | undefined): number[] {
  return (mode?.colours === 256 ? VGA_DAC : mode?.height === 200 ? CGA_DAC : EGA_DAC).flat();
}

export function defaultAttributes(mode: GraphicsMode | undefined): readonly number[] {
  if (!mode) return EGA_PICKS;
  const isCga = mode.height === 200;
  if (mode.colours === 256) return range(16);
  if (mode.colours === 16) return isCga ? range(16).map(cgaPick) : EGA_PICKS;
  if (mode.colours === 2) return [0, isCga ? cgaPick(15) : 63];
  return isCga ? [0, 11, 13, 15].map(cgaPick) : [0, 7, 7, 63];
}
