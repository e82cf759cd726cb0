// The menu's first screen: the logo, the groups of entries, and a word on the one that is selected.

import * as colour from '../../console/display/colours.ts';
import type { Screen } from '../../console/display/screen.ts';
import { captionOf } from '../../console/input/key-names.ts';
import type { Label } from '../../console/label.ts';
import type { Say } from '../page/locale.ts';
import { CHOOSE, INK, LAST_ROW, line, middleOf, paragraph } from './draw.ts';
import { type Entry, hasPage } from './entries.ts';
import { GROUPS, groupsOf, inSight, modesOf } from './groups.ts';
import { COLUMNS, type Layout, ROWS, rowAfter } from './layout.ts';
import { BAR_INK, drawStatusBar, type Hint, type Surface } from './status-bar.ts';

const { attribute, Black, LightCyan, LightGray, White, Yellow } = colour;

const LOGO = [
  '▄█▀▀▀ ▄█▀█▄ ██ ██ ▄█▀█▄',
  '██    ██ ██ ██▄██ ██ ██',
  '██    ██ ██    ██ ██ ██',
  ' ▀▀▀▀  ▀▀▀     ▀▀  ▀▀▀ ',
];
const LOGO_INKS = [colour.LightRed, Yellow, colour.LightGreen, LightCyan];
const LETTER_WIDTH = 6;
const TAGLINE = { en: 'the forty-\ncolumn\nconsole', fr: 'la console\nà quarante\ncolonnes' };

const MORE = { en: 'More...', fr: 'Suite...' };

const PLAY: Hint = { keys: ['Enter'], does: { en: 'Play', fr: 'Jouer' } };
const OPEN: Hint = { keys: ['Enter'], does: { en: 'Open', fr: 'Ouvrir' } };
const OPTIONS: Hint = { keys: ['ArrowRight'], does: { en: 'Options', fr: 'Options' } };
const MODE: Hint = { keys: ['ArrowLeft', 'ArrowRight'], does: { en: 'Mode', fr: 'Mode' } };

export function listHints(entry: Entry): readonly Hint[] {
  const more = modesOf(entry).length > 0 ? [MODE] : hasPage(entry) ? [OPTIONS] : [];
  return [CHOOSE, entry.group === 'create' ? OPEN : PLAY, ...more];
}

/** The column where each mode's name starts. */
export function modeColumns({ left, bar }: Layout, entry: Entry, say: Say): number[] {
  let x = left + (bar > 1 ? 4 : 2);
  return modesOf(entry).map(({ name }) => {
    const start = x;
    x += say(name).length + (bar > 1 ? 5 : 2);
    return start;
  });
}

function banner({ screen, say }: Surface): void {
  for (const [row, text] of LOGO.entries()) {
    for (const [letter, ink] of LOGO_INKS.entries()) {
      const start = letter * LETTER_WIDTH;
      screen.put(3 + start, 1 + row, text.slice(start, start + LETTER_WIDTH), ink);
    }
  }
  for (const [row, text] of say(TAGLINE).split('\n').entries())
    screen.put(29, 1 + row, text, LightGray);
}

/** It ends with as many controls as fit. The cartridge's own page has them all. */
function preview(surface: Surface, top: number, { summary, origin, controls }: Label): void {
  const { screen, say } = surface;
  const y = paragraph(surface, paragraph(surface, top, summary, White), origin, LightGray);
  let x = 2;
  for (const control of y > LAST_ROW ? [] : controls) {
    const [keys, does] = [say(captionOf(control)), say(control.does)];
    if (x + keys.length + does.length >= COLUMNS) return;
    screen.put(x, y, keys, LightCyan);
    screen.put(x + keys.length + 1, y, does, LightGray);
    x += keys.length + does.length + 3;
  }
}

function tallButton(screen: Screen, x: number, y: number, text: string, paper: number): void {
  screen.put(x, y - 1, '▄'.repeat(text.length), attribute(paper, colour.Blue));
  screen.put(x, y, text, attribute(Black, paper));
  screen.put(x, y + 1, '▀'.repeat(text.length), attribute(paper, colour.Blue));
}

/** On a phone the groups are tabs, which share the bottom of the screen. */
function tabs({ screen, say }: Surface, entries: readonly Entry[], selected: number): void {
  const groups = groupsOf(entries);
  for (const [place, group] of groups.entries()) {
    const [from, to] = [place, place + 1].map((edge) =>
      Math.round((edge * COLUMNS) / groups.length),
    );
    const { name } = GROUPS[group];
    const colours = group === entries[selected].group ? INK.accent : BAR_INK;
    for (let y = ROWS - 2; y <= ROWS; y++) screen.put(from + 1, y, ' '.repeat(to - from), colours);
    screen.put(1 + ((from + to - say(name).length) >> 1), ROWS - 1, say(name), colours);
  }
}

/** `label` is the selected entry's, as its switches make it, and `mode` the choice of its first. */
export function drawList(
  surface: Surface,
  layout: Layout,
  entries: readonly Entry[],
  { selected, label, mode }: { selected: number; label: Label; mode: number },
): void {
  const { screen, say } = surface;
  const { list, left } = layout;
  const { lines, above, below } = inSight(layout, entries, selected);
  const isTall = list.pitch > 1;
  screen.clear(attribute(White, Black));
  banner(surface);
  for (let place = 0; isTall && place < list.count; place++)
    line(screen, list, [1, place], ['', ''], false);
  for (const [place, { kind, index }] of lines.entries()) {
    const entry = entries[index];
    const [y, isChosen] = [middleOf(list, place), index === selected];
    const draw = (words: readonly [string, string], isLit = false): void =>
      line(screen, list, [left, place], words, isLit);
    if (kind === 'gap') continue;
    if (kind === 'more') draw([say(MORE), '▼']);
    else if (kind === 'entry') {
      // A tap starts a line at once, so on a touch screen every line shows its link to the options.
      const link = say(entry.label.title).length > 16 && !isTall ? '→' : 'Options →';
      const right = (isChosen || isTall) && hasPage(entry) ? link : say(entry.kind);
      draw([say(entry.label.title), right], isChosen);
    } else {
      draw(['', '']);
      for (const [choice, x] of modeColumns(layout, entry, say).entries()) {
        const text = ` ${say(modesOf(entry)[choice].name)} `;
        const isLit = isChosen && choice === mode;
        if (isTall) tallButton(screen, x - 1, y, text, isLit ? colour.Cyan : LightGray);
        else screen.put(x - 1, y, text, isLit ? BAR_INK : INK.key);
      }
    }
    if (isTall) continue;
    const { name, ink } = GROUPS[entry.group];
    const before = lines[place - 1];
    screen.put(left - 1, y, '▐', ink);
    if (!before || before.kind === 'gap' || entries[before.index].group !== entry.group)
      screen.put(left - 1 - say(name).length, y, say(name), ink);
  }
  if (isTall) return tabs(surface, entries, selected);
  if (above) screen.put(COLUMNS - 3, list.top - 1, '↑↑↑', Yellow);
  if (below) {
    const hidden = groupsOf(entries.slice(below.index)).map((group) => say(GROUPS[group].name));
    const text = `${hidden.slice(-3).join(', ')} ↓↓↓`;
    screen.put(COLUMNS - text.length, rowAfter(list), text, Yellow);
  }
  preview(surface, rowAfter(list) + 1, label);
  drawStatusBar(surface, listHints(entries[selected]));
}
