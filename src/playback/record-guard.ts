// Stops a game that is played twice from one point from setting a record. A save or a recording can
// be resumed many times, and its tape does not show that. So this remembers, outside any tape, how
// far each board has been played.

import type { Position } from '../console/storage/records.ts';

/** Where the host keeps the guard's text between runs. */
export interface GuardStorage {
  read(): string | undefined;
  write(text: string): void;
}

interface Mark {
  readonly board: string;
  /** The game's own time at its last move. */
  readonly time: number;
  /** That move was made in a game that was loaded or resumed. */
  readonly isResumed: boolean;
}

const BOARDS_KEPT = 100;
/**
 * The time noted for a move that does not count, such as a hint. No game on that board counts after
 * it.
 */
const DISQUALIFIED = Number.MAX_SAFE_INTEGER;

const lineOf = ({ board, time, isResumed }: Mark): string => `${time} ${+isResumed} ${board}`;

export class RecordGuard {
  readonly #storage: GuardStorage;
  readonly #noted = new WeakSet<Position>();
  readonly #refused = new WeakSet<Position>();
  readonly #resumed = new Set<string>();

  constructor(storage: GuardStorage) {
    this.#storage = storage;
  }

  /** Notes that the run goes live at a position that it reached by replaying. */
  resumeAt(position: Position | undefined): void {
    if (!position) return;
    this.#noted.add(position);
    this.#resumed.add(position.board);
  }

  /** Notes the position that a live run has reached. */
  follow(position: Position | undefined): void {
    if (!position || this.#noted.has(position)) return;
    if (position.isLoaded) return this.resumeAt(position);
    this.#noted.add(position);
    const { board, time, counts } = position;
    const mark = { board, time: counts ? time : DISQUALIFIED, isResumed: this.#resumed.has(board) };
    const marks = [mark, ...this.#marks().filter((other) => other.board !== board)];
    this.#storage.write(marks.slice(0, BOARDS_KEPT).map(lineOf).join('\n'));
  }

  /** Returns true, once for each position, if the board has already been played beyond it. */
  refuses(position: Position | undefined): boolean {
    this.follow(position);
    if (!position?.counts || this.#refused.has(position)) return false;
    const mark = this.#marks().find(({ board }) => board === position.board);
    if (!mark || mark.time <= position.time) return false;
    // Two new games may get the same board from the same seed. Neither is a copy of the other.
    if (!mark.isResumed && !this.#resumed.has(mark.board)) return false;
    this.#refused.add(position);
    return true;
  }

  #marks(): Mark[] {
    const lines = (this.#storage.read() ?? '').matchAll(/^(\d+) ([01]) (.+)$/gm);
    return Array.from(lines, ([, time, isResumed, board]) => ({
      board,
      time: Number(time),
      isResumed: isResumed === '1',
    }));
  }
}
