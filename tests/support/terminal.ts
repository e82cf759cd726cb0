// A terminal without a display, to see what our ANSI makes of a screen.

import xterm from '@xterm/headless';
import type { Picture } from '../../src/render/picture.ts';

export class HeadlessTerminal extends xterm.Terminal {
  constructor(cols: number, rows: number) {
    super({ cols, rows, allowProposedApi: true, logLevel: 'off' });
  }

  feed(output: string | Uint8Array) {
    return new Promise<void>((done) => this.write(output, done));
  }

  get lines() {
    const { active } = this.buffer;
    return Array.from({ length: active.length }, (_, y) =>
      active.getLine(y)!.translateToString().trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n').trimEnd();
  }

  /** Each cell in a word, to compare with `spellCells`. */
  get spelt() {
    return Array.from({ length: this.cols * this.rows }, (_, index) => {
      const { active } = this.buffer;
      const line = active.getLine(active.baseY + Math.floor(index / this.cols))!;
      const cell = line.getCell(index % this.cols)!;
      return `${cell.getChars()} ${cell.getFgColor()} ${cell.getBgColor()} ${!!cell.isBlink()}`;
    });
  }
}

export function spellCells({ cells }: Picture) {
  return cells.map(({ glyph, ink, paper, blink }) => `${glyph} ${ink} ${paper} ${!!blink}`);
}
