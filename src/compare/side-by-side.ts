// Two screens as text for a terminal, with carets under the cells that differ.

import { penFor } from '../render/ansi.ts';
import type { Machine } from '../console/machine.ts';
import type { Cell } from '../render/picture.ts';
import { pictureOf } from '../render/view.ts';
import { cellsToMark } from './cells.ts';
import { type Both, both, OTHER, type Side } from './side.ts';

export interface TerminalOptions {
  readonly inColour: boolean;
  /** In characters. Screens that do not fit beside each other go one under the other. */
  readonly width?: number;
}

interface BoxedScreen {
  /** The top edge, each row, and the bottom edge; all as wide as `blank`. */
  readonly lines: readonly string[];
  /** For each line that has marked cells, their carets. */
  readonly carets: readonly (string | undefined)[];
  readonly blank: string;
}

const DEFAULT_WIDTH = 100;
const SHADES = '  ░░░░▒▓';
const GAP = ' ';
const RESET_COLOURS = '\x1b[0m';

const brightness = (colour: number): number =>
  Math.max(colour >> 16, (colour >> 8) & 0xff, colour & 0xff) / 256;

/** Without colours, a paddle made of spaces or a tile made of half blocks would not show. */
function shaded({ glyph, ink, paper }: Cell): string {
  if (!' ▀▄'.includes(glyph)) return glyph;
  const light = (brightness(paper) + brightness(glyph === ' ' ? paper : ink)) / 2;
  return SHADES[Math.floor(light * SHADES.length)];
}

/** A lone space between words stays a space. */
function plainRow(row: readonly Cell[]): string {
  return row
    .map(shaded)
    .join('')
    .replace(/(?<=[\p{L}\d:/])░(?=[\p{L}\d:/])/gu, ' ');
}

function boxedScreen(
  title: string,
  machine: Machine,
  other: Machine,
  inColour: boolean,
): BoxedScreen {
  const { columns, rows, cells } = pictureOf(machine);
  const marked = new Set(cellsToMark(machine, other));
  const lines = [`┌${`─ ${title} `.padEnd(columns, '─')}┐`];
  const carets: (string | undefined)[] = [undefined];
  for (let start = 0; start < columns * rows; start += columns) {
    const row = cells.slice(start, start + columns);
    const glyphs = inColour ? row.map((cell) => penFor(cell) + cell.glyph).join('') : plainRow(row);
    const marks = row.map((_, column) => (marked.has(start + column) ? '^' : ' ')).join('');
    lines.push(`│${glyphs}${inColour ? RESET_COLOURS : ''}│`);
    carets.push(marks.includes('^') ? `>${marks}<` : undefined);
  }
  lines.push(`└${'─'.repeat(columns)}┘`);
  return { lines, carets, blank: ' '.repeat(columns + 2) };
}

function joinAcross(screens: readonly BoxedScreen[]): string[] {
  const height = Math.max(...screens.map(({ lines }) => lines.length));
  const across = (pick: (screen: BoxedScreen) => string | undefined): string =>
    screens.map((screen) => pick(screen) ?? screen.blank).join(GAP);
  return Array.from({ length: height }, (_, at) => [
    across(({ lines }) => lines[at]),
    across(({ carets }) => carets[at]),
  ])
    .flat()
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

export function sideBySide(sides: Both<Side>, { inColour, width }: TerminalOptions): string {
  const { original, port } = both((name) =>
    boxedScreen(name, sides[name].machine, sides[OTHER[name]].machine, inColour),
  );
  const fits = (original.blank + GAP + port.blank).length <= (width || DEFAULT_WIDTH);
  return (fits ? [[original, port]] : [[original], [port]]).flatMap(joinAcross).join('\n');
}
