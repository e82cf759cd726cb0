// Remembers, outside any tape, how far each board has been played. A saved game or a recording can
// be taken up again and again, and only this tells that its player has already seen what comes next.

import type { Position } from '../console/storage/records.ts';

/** One text that a host keeps between runs. */
export interface Notebook {
  read(): string | undefined;
  write(text: string): void;
}

interface Mark {
  readonly board: string;
  /** The game's own time at its last move. */
  readonly time: number;
  /** That move was made in a game that had been loaded or resumed. */
  readonly isTakenUp: boolean;
}

const BOARDS_KEPT = 100;
/** The time of a move that does not count, such as a hint: every game on that board is behind it. */
const SPOILT = Number.MAX_SAFE_INTEGER;

const lineOf = ({ board, time, isTakenUp }: Mark): string => `${time} ${+isTakenUp} ${board}`;

export class Referee {
  readonly #notebook: Notebook;
  readonly #noted = new WeakSet<Position>();
  readonly #refused = new WeakSet<Position>();
  readonly #takenUp = new Set<string>();

  constructor(notebook: Notebook) {
    this.#notebook = notebook;
  }

  /** The run goes live at a position that it reached by replaying. */
  inherit(position: Position | undefined): void {
    if (!position) return;
    this.#noted.add(position);
    this.#takenUp.add(position.board);
  }

  /** A live run stands at this position. */
  follow(position: Position | undefined): void {
    if (!position || this.#noted.has(position)) return;
    if (position.isLoaded) return this.inherit(position);
    this.#noted.add(position);
    const { board, time, counts } = position;
    const mark = { board, time: counts ? time : SPOILT, isTakenUp: this.#takenUp.has(board) };
    const marks = [mark, ...this.#marks().filter((other) => other.board !== board)];
    this.#notebook.write(marks.slice(0, BOARDS_KEPT).map(lineOf).join('\n'));
  }

  /** Says true, once, of a position from which someone has already played on. */
  refuses(position: Position | undefined): boolean {
    this.follow(position);
    if (!position?.counts || this.#refused.has(position)) return false;
    const mark = this.#marks().find(({ board }) => board === position.board);
    if (!mark || mark.time <= position.time) return false;
    // Two games that were dealt the same board, by the same seed, are not copies of one game.
    if (!mark.isTakenUp && !this.#takenUp.has(mark.board)) return false;
    this.#refused.add(position);
    return true;
  }

  #marks(): Mark[] {
    const lines = (this.#notebook.read() ?? '').matchAll(/^(\d+) ([01]) (.+)$/gm);
    return Array.from(lines, ([, time, isTakenUp, board]) => ({
      board,
      time: Number(time),
      isTakenUp: isTakenUp === '1',
    }));
  }
}
