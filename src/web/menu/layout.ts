// Where the menu's parts lie. On a phone a row of cells is too thin for a finger, so a line takes three.

import { clamp } from '../../console/clamp.ts';

/** Lines one under the other, each `pitch` rows high. */
export interface Lines {
  readonly top: number;
  readonly pitch: number;
  readonly count: number;
}

export interface Layout {
  readonly list: Lines;
  /** The list's first column. The names of the groups stand before it, if there is room. */
  readonly left: number;
  /** The height of the title bar and of the status bar. */
  readonly bar: number;
}

export const FINE: Layout = { list: { top: 5, pitch: 1, count: 15 }, left: 11, bar: 1 };
export const COARSE: Layout = { list: { top: 5, pitch: 3, count: 6 }, left: 1, bar: 3 };

export const COLUMNS = 40;
export const ROWS = 25;
/** From this column on, a line of the list opens its page. */
export const OPTIONS_FROM = 30;

export const rowAfter = ({ top, pitch, count }: Lines): number => top + pitch * count;

/** The line that a row belongs to, which may be before the first or after the last. */
export const lineAt = ({ top, pitch }: Lines, y: number): number => Math.floor((y - top) / pitch);

export function pageLines({ list, bar }: Layout, count: number): Lines {
  const top = Math.max(bar + 1, 3);
  return { top, count, pitch: clamp(Math.floor((ROWS - top) / count), 1, list.pitch) };
}
