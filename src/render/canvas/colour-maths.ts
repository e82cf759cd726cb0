// Arithmetic on true colours, written 0xRRGGBB.

import { clamp } from '../../console/clamp.ts';
import { channelsOf } from '../picture.ts';

export const BLACK = 0x000000;
export const WHITE = 0xffffff;

/** Anything but `#RRGGBB` gives black, as on a fresh canvas. */
export function parseColour(text: string): number {
  return /^#[\da-f]{6}$/i.test(text) ? Number.parseInt(text.slice(1), 16) : BLACK;
}

function fromChannels(channels: readonly number[]): number {
  return channels.reduce((colour, level) => (colour << 8) | clamp(Math.round(level), 0, 255), 0);
}

export function mix(from: number, to: number, share: number): number {
  const ends = channelsOf(to);
  return fromChannels(channelsOf(from).map((level, at) => level + (ends[at] - level) * share));
}

/** Changes a colour as another was changed, from `before` to `after`. */
export function shiftLike(colour: number, before: number, after: number): number {
  const [starts, ends] = [channelsOf(before), channelsOf(after)];
  return fromChannels(channelsOf(colour).map((level, at) => level + ends[at] - starts[at]));
}

/** A light colour of the same hue: mixing in plain white would turn a dark one grey. */
function lightVersion(colour: number): number {
  const channels = channelsOf(colour).map((level) => level + 1);
  return mix(
    fromChannels(channels.map((level) => (level * 255) / Math.max(...channels))),
    WHITE,
    0.2,
  );
}

/** From 0 to 1. Squaring stands in for the display's gamma, and is the same in every engine. */
function luminance(colour: number): number {
  const [red, green, blue] = channelsOf(colour);
  return (0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue) / (255 * 255);
}

/** From 1, for colours of the same brightness, to 21 for black and white. */
export function contrast(a: number, b: number): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether two colours are easily told apart, if only by their hue. */
export function areDistinct(a: number, b: number): boolean {
  const others = channelsOf(b);
  return channelsOf(a).some((level, at) => Math.abs(level - others[at]) >= 48);
}

export const isBright = (colour: number): boolean => luminance(colour) > 0.25;

/** Black or white, whichever shows better on `paper`. */
export const blackOrWhiteOn = (paper: number): number => (isBright(paper) ? BLACK : WHITE);

/** Lightens or darkens a colour, just enough to reach this contrast with `paper`. */
export function withContrast(colour: number, paper: number, wanted: number): number {
  if (contrast(colour, paper) >= wanted) return colour;
  const leaning = luminance(colour) > luminance(paper) ? lightVersion(colour) : BLACK;
  const towards = contrast(leaning, paper) >= wanted ? leaning : blackOrWhiteOn(paper);
  let shown = colour;
  for (let step = 1; step <= 32 && contrast(shown, paper) < wanted; step++) {
    shown = mix(colour, towards, step / 32);
  }
  return shown;
}
