// What fills the terminal: the machine's picture at the top left, its controls beside it where
// there is room, and one line for the host below it, or else over its last row.

import { captionOf } from '../../console/input/key-names.ts';
import { wrap } from '../../console/text/wrap.ts';
import type { Control } from '../../console/label.ts';
import { Black, LightGray, PALETTE, White, Yellow } from '../../console/display/colours.ts';
import type { Locale } from '../../console/text/locale.ts';
import type { Cell, Picture } from '../../render/picture.ts';
import type { Size } from './terminal.ts';
import { tooSmall } from './words.ts';

export interface TerminalContent {
  readonly picture: Picture;
  readonly title: string;
  readonly controls: readonly Control[];
  /** Shown where it hides nothing. */
  readonly status: string;
  /** Shown in any case; with a cursor, if the user is typing it. */
  readonly message?: { readonly text: string; readonly isTyped: boolean };
}

const PANEL = { gap: 2, narrowest: 24, widest: 44, longestCaption: 14 };
const BLANK: Cell = { glyph: ' ', ink: PALETTE[LightGray], paper: PALETTE[Black] };

/** Anything else might take two cells, or none, or steer the terminal. */
const NOT_NARROW = /[^ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027€←-↕─-◙]/gu;

class PictureBuffer implements Picture {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Cell[];
  cursor: Picture['cursor'];

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.cells = Array.from({ length: columns * rows }, () => BLANK);
  }

  put(x: number, y: number, text: string, ink = LightGray, paper = Black): void {
    if (y >= this.rows) return;
    const glyphs = [...text.replace(NOT_NARROW, '?')].slice(0, this.columns - x);
    for (const [offset, glyph] of glyphs.entries()) {
      this.cells[y * this.columns + x + offset] = {
        glyph,
        ink: PALETTE[ink],
        paper: PALETTE[paper],
      };
    }
  }
}

export function fits({ columns, rows }: Size, window: Size): boolean {
  return columns <= window.columns && rows <= window.rows;
}

function drawPanel(
  buffer: PictureBuffer,
  { picture, title, controls }: TerminalContent,
  language: Locale,
): void {
  const left = picture.columns + PANEL.gap;
  if (buffer.columns - left < PANEL.narrowest) return;
  buffer.put(left, 0, title, White);
  const captions = controls.map((control) => captionOf(control)[language]);
  const indent = 2 + Math.min(PANEL.longestCaption, Math.max(...captions.map((it) => it.length)));
  let row = 2;
  for (const [index, { does }] of controls.entries()) {
    buffer.put(left, row, captions[index], Yellow);
    if (captions[index].length >= indent) row++;
    for (const line of wrap(does[language], buffer.columns - left - indent)) {
      buffer.put(left + indent, row++, line);
    }
  }
}

function drawLine(buffer: PictureBuffer, { picture, status, message }: TerminalContent): void {
  const { columns, rows } = buffer;
  if (!message) return buffer.put(0, picture.rows, status);
  const lines = message.isTyped ? [message.text.slice(1 - columns)] : wrap(message.text, columns);
  for (const [index, line] of lines.slice(-rows).reverse().entries()) {
    buffer.put(0, rows - 1 - index, line.padEnd(columns), Black, LightGray);
  }
  if (message.isTyped) buffer.cursor = { x: lines[0].length, y: rows - 1, block: false };
}

export function layOut(content: TerminalContent, window: Size, language: Locale): Picture {
  const { picture } = content;
  const buffer = new PictureBuffer(
    Math.min(window.columns, picture.columns + PANEL.gap + PANEL.widest),
    Math.min(window.rows, picture.rows + 1),
  );
  if (!fits(picture, window)) {
    const lines = wrap(tooSmall(window, picture)[language], buffer.columns);
    for (const [row, line] of lines.entries()) buffer.put(0, row, line, White);
    return buffer;
  }
  for (const [index, cell] of picture.cells.entries()) {
    const row = Math.floor(index / picture.columns);
    buffer.cells[row * buffer.columns + (index % picture.columns)] = cell;
  }
  buffer.cursor = picture.cursor;
  drawPanel(buffer, content, language);
  drawLine(buffer, content);
  return buffer;
}
