// A program's last screen as lines of coloured text, to be left above the prompt as DOS left it.

import { Black, LightGray, PALETTE } from '../../console/display/colours.ts';
import { type Cell, channelsOf, type Picture } from '../../render/picture.ts';

const PLAIN = '\x1b[0m';

const isEmpty = ({ glyph, paper }: Cell): boolean => glyph === ' ' && paper === PALETTE[Black];

/** Light grey on black is a PC's plain text, so it takes the terminal's own colours. */
function penOf({ ink, paper }: Cell): string {
  if (ink === PALETTE[LightGray] && paper === PALETTE[Black]) return PLAIN;
  return `\x1b[38;2;${channelsOf(ink).join(';')};48;2;${channelsOf(paper).join(';')}m`;
}

function lineOf(cells: readonly Cell[]): string {
  let [line, pen] = ['', PLAIN];
  for (const cell of cells.slice(0, cells.findLastIndex((each) => !isEmpty(each)) + 1)) {
    const wanted = penOf(cell);
    line += wanted === pen ? cell.glyph : wanted + cell.glyph;
    pen = wanted;
  }
  return pen === PLAIN ? line : line + PLAIN;
}

export function lastScreen({ columns, rows, cells }: Picture): string {
  const lines = Array.from({ length: rows }, (_, row) =>
    lineOf(cells.slice(row * columns, (row + 1) * columns)),
  );
  return `${lines.join('\n')}\n`.replace(/^\n+$|(?<=\n)\n+$/, '');
}
