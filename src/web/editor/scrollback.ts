// The rows that have scrolled off the top of a run's screen, up to its present moment.

import type { DrawObserver } from '../../console/display/draw-observer.ts';
import type { Machine } from '../../console/machine.ts';
import type { Run } from '../../playback/run.ts';

export const MOST_ROWS = 10_000;

interface Row {
  /** The step of the machine in which it left the screen. */
  readonly step: number;
  readonly cells: Uint16Array;
}

const stepsOf = ({ ticks, breaths }: Machine): number => ticks + breaths;

export class Scrollback {
  readonly #run: Run;
  #rows: Row[] = [];
  #dropped = 0;
  /** Steps before this one have given their rows, and give none when a seek replays them. */
  #known = 0;

  /** The run must not have moved yet. */
  constructor(run: Run) {
    let { machine } = run;
    this.#run = run;
    machine.observeDrawing(this.#observerOf(machine));
    run.events.on('boot', (next) => {
      this.#known = Math.max(this.#known, stepsOf(machine));
      machine = next;
      next.observeDrawing(this.#observerOf(next));
    });
  }

  /** Call it after each move. A run that has gone live has lost its future. */
  settle(): void {
    const now = stepsOf(this.#run.machine);
    if (!this.#run.isLive || this.#known <= now) return;
    this.#forgetFrom(now);
  }

  /** The latest rows, and how many came before them. */
  read(): { lines: string[]; dropped: number } {
    const { machine } = this.#run;
    const { glyphs } = machine.screen.codePage;
    const past = this.#rows.filter(({ step }) => step < stepsOf(machine));
    const lines = past.slice(-MOST_ROWS).map(({ cells }) =>
      Array.from(cells, (cell) => glyphs[cell & 0xff])
        .join('')
        .trimEnd(),
    );
    return { lines, dropped: this.#dropped + past.length - lines.length };
  }

  #forgetFrom(first: number): void {
    this.#rows = this.#rows.filter(({ step }) => step < first);
    this.#known = 0;
  }

  #add(step: number, cells: Uint16Array): void {
    if (step < this.#known && !this.#run.isLive) return;
    if (step < this.#known) this.#forgetFrom(step);
    if (this.#rows.push({ step, cells }) >= 2 * MOST_ROWS)
      this.#dropped += this.#rows.splice(0, MOST_ROWS).length;
  }

  /** An observer is told of a scroll once it is done, so this one keeps a copy of the top row. */
  #observerOf(machine: Machine): DrawObserver {
    const { screen } = machine;
    let top = screen.cells.slice(0, screen.columns);
    const copyTop = (): void => void (top = screen.cells.slice(0, screen.columns));
    return {
      callStarted() {},
      callEnded() {},
      settingChanged() {},
      cellsWritten: (start) => start < screen.columns && copyTop(),
      cellsCopied: (source, target) => {
        if (target >= screen.columns) return;
        if (source > target) this.#add(stepsOf(machine), top);
        copyTop();
      },
    };
  }
}
