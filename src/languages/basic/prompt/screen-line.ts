// The line that the cursor is in, as the screen shows it. It may go on over several rows.

import type { Basic } from '../runtime/basic.ts';

export class ScreenLine {
  /** A byte string, without the blanks at its end. */
  readonly text: string;
  /** The cursor's place in it. */
  readonly caret: number;
  readonly #basic: Basic;
  #first: number;
  #last: number;

  constructor(basic: Basic) {
    const { screen, console, pc } = basic;
    const { width, row, column } = screen;
    const { top, bottom, wrapped } = screen.state;
    let [first, last] = [row, row];
    while (first > top && wrapped.includes(first)) first--;
    while (last < bottom && wrapped.includes(last + 1)) last++;
    const codes = Array.from({ length: (last - first + 1) * width }, (_, at) =>
      pc.video.mode
        ? pc.video.text.codeAt(at % width, first + Math.floor(at / width))
        : console.screen.cells[first * width + at] & 0xff,
    );
    const length = codes.findLastIndex((code) => code !== 0 && code !== 32) + 1;
    this.text = String.fromCharCode(...codes.slice(0, length)).replaceAll('\0', ' ');
    this.caret = (row - first) * width + column;
    this.#basic = basic;
    this.#first = first;
    this.#last = last;
  }

  /** Does nothing if the screen is too small for the text. */
  rewrite(text: string, caret: number): void {
    const { screen } = this.#basic;
    const { width } = screen;
    const rows = Math.floor(Math.max(text.trimEnd().length - 1, caret) / width) + 1;
    if (rows > screen.state.bottom - screen.state.top + 1) return;
    while (this.#last - this.#first + 1 < rows) this.#addRow();
    for (let at = 0; at < Math.max(text.length, this.text.length); at++) {
      const character = text[at] ?? ' ';
      if (character !== (this.text[at] ?? ' '))
        screen.put(at % width, this.#first + Math.floor(at / width), character.charCodeAt(0));
    }
    screen.moveTo(caret % width, this.#first + Math.floor(caret / width));
  }

  erase(): void {
    const { screen } = this.#basic;
    for (let row = this.#first; row <= this.#last; row++) screen.blank(row);
    screen.moveTo(0, this.#first);
  }

  /** Puts the cursor at the start of the row below. */
  leave(): void {
    this.#basic.screen.moveTo(0, this.#last);
    this.#basic.screen.newLine();
  }

  /** The rows below move down, or at the bottom those above move up. */
  #addRow(): void {
    const { screen, console } = this.#basic;
    const { state } = screen;
    if (this.#last >= state.bottom) {
      this.leave();
      this.#first--;
    } else {
      const added = ++this.#last;
      for (let row = state.bottom; row > added; row--)
        console.screen.copyRow(row - 1, row, 0, screen.width - 1);
      state.wrapped = state.wrapped
        .map((row) => (row < added ? row : row + 1))
        .filter((row) => row <= state.bottom);
      screen.blank(added);
    }
    state.wrapped = [...state.wrapped, this.#last];
  }
}
