// The menu's two screens: the list of cartridges, and one cartridge's own page.

import type { Control, Label } from '../../console/label.ts';
import * as colour from '../../console/display/colours.ts';
import type { Screen } from '../../console/display/screen.ts';
import { wrap } from '../../console/text/wrap.ts';
import type { Words } from '../page/locale.ts';
import { captionOf } from '../../console/input/key-names.ts';
import { type Entry, hasPage } from './entries.ts';
import { firstListed, type Layout, type Lines, pageLines, rowAfter } from './layout.ts';
import { BAR_INK, drawStatusBar, type Hint, type Surface } from './status-bar.ts';

const { attribute, Black, Blue, Cyan, LightCyan, LightGray, White, Yellow } = colour;

const WIDTH = 38;
const LAST_ROW = 24;
/** Where arrows say that the list goes on. */
const MORE_X = 34;

const INK = {
  plain: attribute(White, Blue),
  quiet: attribute(LightGray, Blue),
  accent: attribute(Yellow, Blue),
  key: attribute(LightCyan, Blue),
  chosen: attribute(Black, Cyan),
};

const LOGO = [
  '▄█▀▀▀ ▄█▀█▄ ██ ██ ▄█▀█▄',
  '██    ██ ██ ██▄██ ██ ██',
  '██    ██ ██    ██ ██ ██',
  ' ▀▀▀▀  ▀▀▀     ▀▀  ▀▀▀ ',
];
const LOGO_INKS = [colour.LightRed, Yellow, colour.LightGreen, LightCyan];
const LETTER_WIDTH = 6;
const TAGLINE = { en: 'the forty-\ncolumn\nconsole', fr: 'la console\nà quarante\ncolonnes' };

/** A line of a cartridge's page: something to do, or a switch with its present choice. */
export interface PageLine {
  readonly name: Words;
  readonly value?: Words;
}

const CHOOSE: Hint = { keys: ['ArrowUp', 'ArrowDown'], does: { en: 'Choose', fr: 'Choisir' } };
const PLAY: Hint = { keys: ['Enter'], does: { en: 'Play', fr: 'Jouer' } };
const OPTIONS: Hint = { keys: ['ArrowRight'], does: { en: 'Options', fr: 'Options' } };

export const PAGE_HINTS: readonly Hint[] = [
  CHOOSE,
  { keys: ['ArrowLeft', 'ArrowRight'], does: { en: 'Change', fr: 'Changer' } },
  { keys: ['Escape'], does: { en: 'Back', fr: 'Retour' } },
];

/** On a touch screen a line is chosen by tapping it, so the bar only needs to scroll the list. */
export function listHints({ bar }: Layout): readonly Hint[] {
  if (bar === 1) return [CHOOSE, PLAY, OPTIONS];
  return [
    { keys: ['PageUp'], caption: '▲', does: { en: 'Previous', fr: 'Précédents' } },
    { keys: ['PageDown'], caption: '▼', does: { en: 'More', fr: 'Suivants' } },
  ];
}

const switchText = (value: string): string => `◄ ${value} ►`;

/** Whether a column is on a switch's ◄, or near enough for a finger. */
export function isOnBackArrow(value: string, x: number): boolean {
  const { length } = switchText(value);
  const arrow = WIDTH + 1 - length;
  return x >= arrow - 2 && x <= arrow + Math.min(2, length - 5);
}

function line(
  screen: Screen,
  { top, pitch }: Lines,
  place: number,
  [left, right]: readonly [string, string],
  isChosen: boolean,
): void {
  const first = top + place * pitch;
  const y = first + ((pitch - 1) >> 1);
  const room = WIDTH - right.length - 3;
  const text = `${isChosen ? '►' : ' '} ${left.slice(0, room - 1).padEnd(room)}`;
  if (isChosen)
    for (let row = 0; row < pitch; row++) screen.put(2, first + row, ' '.repeat(WIDTH), INK.chosen);
  screen.put(2, y, text, isChosen ? INK.chosen : INK.plain);
  screen.put(2 + text.length, y, `${right} `, isChosen ? INK.chosen : INK.key);
}

/** Returns the row after the last. */
function paragraph({ screen, say }: Surface, y: number, words: Words, ink: number): number {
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

/** Above a list that starts high, the logo does without its margins. */
function banner({ screen, say }: Surface, { top }: Lines): void {
  const y = top > LOGO.length + 1 ? 2 : 1;
  for (let row = 1; row < top; row++)
    screen.put(1, row, ' '.repeat(screen.columns), attribute(White));
  if (y > 1) screen.put(1, top - 1, '▀'.repeat(screen.columns), attribute(Black, Blue));
  for (const [row, text] of LOGO.entries()) {
    for (const [letter, ink] of LOGO_INKS.entries()) {
      const start = letter * LETTER_WIDTH;
      screen.put(3 + start, y + row, text.slice(start, start + LETTER_WIDTH), attribute(ink));
    }
  }
  for (const [row, text] of say(TAGLINE).split('\n').entries())
    screen.put(29, y + row, text, attribute(LightGray));
}

/** As many controls as fit, side by side. The cartridge's own page has them all. */
function briefControls({ screen, say }: Surface, top: number, list: readonly Control[]): void {
  let [x, y] = [2, top];
  for (const control of list) {
    const [keys, does] = [say(captionOf(control)), say(control.does)];
    const width = keys.length + 1 + does.length;
    if (x > 2 && x + width > WIDTH + 2) [x, y] = [2, y + 1];
    if (y > LAST_ROW) return;
    screen.put(x, y, keys, INK.key);
    screen.put(x + keys.length + 1, y, does, INK.plain);
    x += width + 2;
  }
}

function preview(surface: Surface, top: number, label: Label): void {
  const afterSummary = paragraph(surface, top, label.summary, INK.accent);
  const afterOrigin = paragraph(surface, afterSummary, label.origin, INK.quiet);
  briefControls(surface, afterOrigin + 1, label.controls);
}

export function drawList(
  surface: Surface,
  layout: Layout,
  entries: readonly Entry[],
  selected: number,
): void {
  const { screen, say } = surface;
  const { list, bar } = layout;
  const isTall = list.pitch > 1;
  screen.clear(INK.plain);
  banner(surface, list);
  const first = firstListed(list, entries.length, selected);
  for (const [place, entry] of entries.slice(first, first + list.count).entries()) {
    const isChosen = first + place === selected;
    // A tap starts a line at once, so on a touch screen every line shows its link to the options.
    const right = (isChosen || isTall) && hasPage(entry) ? 'Options →' : say(entry.kind);
    line(screen, list, place, [say(entry.label.title), right], isChosen);
  }
  drawStatusBar(surface, listHints(layout), bar);
  if (isTall) {
    const shown = `${first + 1}-${Math.min(first + list.count, entries.length)}/${entries.length}`;
    return screen.put(WIDTH + 2 - shown.length, LAST_ROW, shown, BAR_INK);
  }
  const below = rowAfter(list);
  rule(screen, below);
  if (first > 0) screen.put(MORE_X, list.top - 1, ' ↑↑↑ ', attribute(Yellow));
  if (first + list.count < entries.length) screen.put(MORE_X, below, ' ↓↓↓ ', INK.accent);
  preview(surface, below + 1, entries[selected].label);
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
    line(screen, places, place, [say(name), right], place === selected);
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
  if (bar === 1) drawStatusBar(surface, PAGE_HINTS, bar);
}
