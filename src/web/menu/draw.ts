// A cartridge's own page in the menu, and the lines and paragraphs that the list shares with it.

import type { Control, Label } from '../../console/label.ts';
import * as colour from '../../console/display/colours.ts';
import type { Screen } from '../../console/display/screen.ts';
import { wrap } from '../../console/text/wrap.ts';
import type { Words } from '../page/locale.ts';
import { captionOf } from '../../console/input/key-names.ts';
import { COLUMNS, type Layout, type Lines, pageLines, rowAfter } from './layout.ts';
import { BAR_INK, drawStatusBar, type Hint, type Surface } from './status-bar.ts';

const { attribute, Black, Blue, Cyan, LightCyan, LightGray, White, Yellow } = colour;

export const WIDTH = 38;
export const LAST_ROW = 24;

export const INK = {
  plain: attribute(White, Blue),
  quiet: attribute(LightGray, Blue),
  accent: attribute(Yellow, Blue),
  key: attribute(LightCyan, Blue),
  chosen: attribute(Black, Cyan),
};

/** A line of a cartridge's page: something to do, or a switch with its present choice. */
export interface PageLine {
  readonly name: Words;
  readonly value?: Words;
}

export const CHOOSE: Hint = {
  keys: ['ArrowUp', 'ArrowDown'],
  does: { en: 'Choose', fr: 'Choisir' },
};

export const PAGE_HINTS: readonly Hint[] = [
  CHOOSE,
  { keys: ['ArrowLeft', 'ArrowRight'], does: { en: 'Change', fr: 'Changer' } },
  { keys: ['Escape'], does: { en: 'Back', fr: 'Retour' } },
];

const switchText = (value: string): string => `◄ ${value} ►`;

/** Whether a column is on a switch's ◄, or near enough for a finger. */
export function isOnBackArrow(value: string, x: number): boolean {
  const { length } = switchText(value);
  const arrow = COLUMNS - length;
  return x >= arrow - 2 && x <= arrow + Math.min(2, length - 5);
}

/** The row that holds the words of a line. */
export const middleOf = ({ top, pitch }: Lines, place: number): number =>
  top + place * pitch + ((pitch - 1) >> 1);

/** Paints a line from column `x` to the right margin, with words at each end. */
export function line(
  screen: Screen,
  lines: Lines,
  [x, place]: readonly [x: number, place: number],
  [left, right]: readonly [string, string],
  isChosen: boolean,
): void {
  const { top, pitch } = lines;
  const [y, width] = [middleOf(lines, place), COLUMNS + 1 - x];
  const ink = isChosen ? INK.chosen : INK.plain;
  for (let row = 0; row < pitch; row++)
    screen.put(x, top + place * pitch + row, ' '.repeat(width), ink);
  screen.put(x, y, `${isChosen ? '►' : ' '} ${left}`.slice(0, width - right.length - 2), ink);
  screen.put(COLUMNS - right.length, y, right, isChosen ? ink : INK.key);
}

/** Returns the row after the last. */
export function paragraph({ screen, say }: Surface, y: number, words: Words, ink: number): number {
  for (const text of say(words) ? wrap(say(words), WIDTH) : []) {
    if (y <= LAST_ROW) screen.put(2, y++, text, ink);
  }
  return y;
}

function rule(screen: Screen, y: number): void {
  screen.put(1, y, '─'.repeat(screen.columns), attribute(colour.LightBlue, Blue));
}

function controls({ screen, say }: Surface, y: number, list: readonly Control[]): void {
  const captions = list.map((control) => say(captionOf(control)));
  const column = Math.max(...captions.map(({ length }) => length));
  for (const [index, { does }] of list.slice(0, Math.max(0, LAST_ROW + 1 - y)).entries()) {
    const what = say(does);
    screen.put(2, y + index, captions[index], INK.key);
    // A long line is shifted left rather than cut.
    const x = Math.max(captions[index].length + 3, Math.min(column + 3, 41 - what.length));
    screen.put(x, y + index, what, INK.plain);
  }
}

export function drawPage(
  surface: Surface,
  layout: Layout,
  label: Label,
  lines: readonly PageLine[],
  selected: number,
): void {
  const { screen, say } = surface;
  const { bar } = layout;
  const places = pageLines(layout, lines.length);
  screen.clear(INK.plain);
  for (let y = 1; y <= bar; y++) screen.put(1, y, ' '.repeat(screen.columns), BAR_INK);
  screen.put(2, (bar + 1) >> 1, `← ${say(label.title)}`, BAR_INK);
  for (const [place, { name, value }] of lines.entries()) {
    const right = value === undefined ? '' : switchText(say(value));
    line(screen, places, [1, place], [say(name), right], place === selected);
  }
  let y = rowAfter(places);
  rule(screen, y++);
  // A tall list has no room for the summary, and a tall page needs no status bar.
  if (bar > 1 && y < LAST_ROW - 3) y = paragraph(surface, y, label.summary, INK.accent);
  y = paragraph(surface, y, label.origin, INK.quiet);
  controls(
    surface,
    Math.min(y + 1, Math.max(y, LAST_ROW + 1 - label.controls.length)),
    label.controls,
  );
  if (bar === 1) drawStatusBar(surface, PAGE_HINTS);
}
