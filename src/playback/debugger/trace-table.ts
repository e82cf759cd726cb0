// A trace table, as pupils fill one in by hand: a column for each chosen expression, and a row for
// each statement that changed one of them.

import type { CallFrame, Site } from '../../console/debugging.ts';
import { InputError } from '../../console/text/locale.ts';
import type { History, Position } from './history.ts';
import type { Replay, Task } from './replay.ts';

export interface TraceRow {
  /** The statement before which these values were first seen. */
  readonly count: number;
  /** The statement that changed them. The row of first values has none. */
  readonly site: Site | undefined;
  /** A column is undefined until its expression first has a value. */
  readonly values: readonly (string | undefined)[];
  readonly changed: readonly boolean[];
}

export const MAX_ROWS = 500;

function textOf(frame: CallFrame, expression: string): string | undefined {
  // BASIC lists a whole array as `T()`, which is no expression.
  if (expression.endsWith('()')) {
    const array = frame.variables().find(({ name }) => name === expression);
    if (array) return array.value.text;
  }
  try {
    return frame.evaluate(expression).text;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export class TraceTable {
  readonly columns: readonly string[];
  readonly #history: History;
  /** The latest, up to twice as many as are shown. */
  #rows: TraceRow[] = [];
  #dropped = 0;
  /** The last statement that has been looked at. */
  #count = 0;
  /** The statement that each call in progress had reached there. */
  #sites: Site[] = [];

  constructor(history: History, columns: readonly string[]) {
    this.#history = history;
    this.columns = columns;
  }

  /** The last rows up to a position, and how many come before them. */
  *rowsAt({ count, time }: Position): Task<{ rows: TraceRow[]; skipped: number }> {
    if (this.#dropped > 0 && this.#rows[MAX_ROWS >> 1].count > count) {
      [this.#rows, this.#sites, this.#dropped, this.#count] = [[], [], 0, 0];
    }
    if (count > this.#count) {
      const visit = (replay: Replay): boolean => {
        if (replay.count > this.#count) this.#note(replay);
        return replay.count >= count;
      };
      yield* this.#history.play(this.#history.replayBefore(this.#count + 1, time), visit, time);
    }
    const all = this.#rows.filter((row) => row.count <= count);
    const rows = all.slice(-MAX_ROWS);
    return { rows, skipped: this.#dropped + all.length - rows.length };
  }

  #note({ count, site, inspector }: Replay): void {
    const { depth } = inspector;
    const frame = inspector.frame(depth - 1);
    const known = this.#rows.at(-1)?.values ?? [];
    // A name that is out of scope for now keeps its value.
    const values = this.columns.map((column, index) => textOf(frame, column) ?? known[index]);
    const changed = values.map((value, index) => value !== known[index]);
    const cause = this.#sites.slice(0, depth).findLast((one) => !one.isEnd);
    if (changed.includes(true)) this.#rows.push({ count, site: cause, values, changed });
    if (this.#rows.length > 2 * MAX_ROWS) this.#dropped += this.#rows.splice(0, MAX_ROWS).length;
    this.#sites.length = Math.min(this.#sites.length, depth - 1);
    this.#sites.push(site);
    this.#count = count;
  }
}
