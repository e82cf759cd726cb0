// Pictures as ANSI: only the cells that changed, at absolute positions, in 24-bit colour.

import { type Cell, channelsOf, type Picture, sameCell } from './picture.ts';

const CSI = '\x1b[';
const NO_AUTOWRAP = `${CSI}?7l`;

const channels = (colour: number): string => channelsOf(colour).join(';');

/** The escape sequence that selects a cell's colours. */
export function penFor({ ink, paper, blink }: Cell): string {
  return `${CSI}0;${blink ? '5;' : ''}38;2;${channels(ink)};48;2;${channels(paper)}m`;
}

export class AnsiPainter {
  #shown: Picture | undefined;
  #cursor = '';

  /** What to send to a terminal that shows the previous picture, so that it shows this one. */
  paint(picture: Picture): string {
    const { columns, rows, cells, cursor } = picture;
    const shown = this.#shown;
    const before = shown?.columns === columns && shown.rows === rows ? shown.cells : undefined;
    let output = before ? '' : `${NO_AUTOWRAP}${CSI}0m${CSI}2J`;
    let pen = '';
    let next = -1;
    for (const [index, cell] of cells.entries()) {
      if (before && sameCell(cell, before[index])) continue;
      const column = index % columns;
      if (index !== next || column === 0) {
        output += `${CSI}${(index - column) / columns + 1};${column + 1}H`;
      }
      const wanted = penFor(cell);
      output += wanted === pen ? cell.glyph : wanted + cell.glyph;
      pen = wanted;
      next = index + 1;
    }
    const placed = cursor ? `${CSI}${cursor.y + 1};${cursor.x + 1}H${CSI}?25h` : `${CSI}?25l`;
    if (output !== '' || placed !== this.#cursor) output += placed;
    this.#shown = picture;
    this.#cursor = placed;
    return output;
  }

  /** Makes the next `paint` start from a cleared terminal. */
  forget(): void {
    this.#shown = undefined;
  }
}
