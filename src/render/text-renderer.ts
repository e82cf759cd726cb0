// The text screen is made of cells already. A program may have changed their colours and glyphs.

import { Blink, PALETTE } from '../console/display/colours.ts';
import type { MouseCursor } from '../console/display/mouse-cursor.ts';
import type { ScreenState, TextLook } from '../console/display/screen-state.ts';
import type { TextDisplay } from '../console/display/text-display.ts';
import { type Cell, type Picture, screenPicture } from './picture.ts';
import type { Renderer } from './renderer.ts';

const STANDARD: TextLook = { colours: PALETTE, hasBrightPaper: false, glyphs: new Map() };
const INVERTING_MASKS = [0xffff, 0x7700] as const;

function cellOf(word: number, glyphs: string, look = STANDARD): Cell {
  const [code, attribute] = [word & 0xff, word >> 8];
  return {
    glyph: glyphs[code],
    dots: look.glyphs.get(code),
    ink: look.colours[attribute & 15],
    paper: look.colours[(attribute >> 4) & (look.hasBrightPaper ? 15 : 7)],
    blink: !look.hasBrightPaper && (attribute & Blink) !== 0,
  };
}

function textPicture(screen: ScreenState, mouse: MouseCursor | undefined): Picture {
  const picture = screenPicture(screen);
  const { columns, rows, codePage, look } = screen;
  if (!look && !mouse) return picture;
  const words = screen.cells.slice(0, columns * rows);
  if (mouse && mouse.x < columns) {
    const [[and, xor], at] = [mouse.textMasks ?? INVERTING_MASKS, mouse.y * columns + mouse.x];
    words[at] = (words[at] & and) ^ xor;
  }
  return { ...picture, cells: Array.from(words, (word) => cellOf(word, codePage.glyphs, look)) };
}

export function textRenderer({ screen }: TextDisplay): Renderer {
  return {
    columns: screen.columns,
    rows: screen.rows,
    picture: (mouse) => textPicture(screen, mouse),
    pointAt: (column, row) => ({ x: column + 1, y: row + 1 }),
    authorAt: (index, tracer) => tracer.authorOfCell(index),
  };
}
