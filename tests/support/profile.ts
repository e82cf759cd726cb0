// A player's storage, and live runs that use it as a host's would.

import { CELLS } from '../../src/carts/sudoku/logic/grid.ts';
import { cellX, cellY } from '../../src/carts/sudoku/view/layout.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { frameOf } from '../../src/render/frame.ts';
import type { Gesture } from '../../src/console/input/input.ts';
import type { Machine, Setup } from '../../src/console/machine.ts';
import { RecordGuard } from '../../src/playback/record-guard.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape, type Tape } from '../../src/tape/tape.ts';
import { gridIn, solutionOf } from '../carts/sudoku/support.ts';

export class Profile {
  readonly saves: Map<string, string>;
  #notes: string | undefined;

  constructor(saves: Record<string, string> = {}) {
    this.saves = new Map(Object.entries(saves));
  }

  readonly source = (key: string) => this.saves.get(key);

  start(cartridge: Cartridge, setup: Partial<Setup> = {}) {
    const tape = blankTape(cartridge, { lang: 'en', ...setup });
    const run = this.#serve(Run.live(cartridge, tape, this.source));
    run.moveTo(0);
    return run;
  }

  resume(cartridge: Cartridge, tape: Tape) {
    const run = this.#atEnd(cartridge, tape);
    run.resume(this.source);
    return run;
  }

  takeOver(cartridge: Cartridge, tape: Tape) {
    const run = this.#atEnd(cartridge, tape);
    run.takeOver(this.source);
    return run;
  }

  #atEnd(cartridge: Cartridge, tape: Tape) {
    const run = this.#serve(Run.replay(cartridge, tape));
    run.moveTo(tape.end);
    return run;
  }

  #serve(run: Run) {
    const keep = ({ key, value }: { key: string; value?: string | number }) => {
      if (!run.isLive) return;
      if (value === undefined) this.saves.delete(key);
      else this.saves.set(key, String(value));
    };
    const follow = ({ events }: Machine) => {
      events.on('store', keep);
      events.on('record', keep);
    };
    follow(run.machine);
    run.events.on('boot', follow);
    run.recordGuard = new RecordGuard({
      read: () => this.#notes,
      write: (text) => (this.#notes = text),
    });
    return run;
  }
}

export const textOf = ({ machine }: Run) => frameOf(machine).text.join('\n').trimEnd();

export function send(run: Run, gesture: Gesture, after = 100) {
  run.moveTo(run.time + after);
  run.send(gesture);
  run.moveTo(run.time);
  return run;
}

/** The keys come a tenth of a second apart. */
export function press(run: Run, ...keys: string[]) {
  for (const key of keys) send(run, { kind: 'key', key });
  return run;
}

/** Fills a Sudoku, a cell every `pace` milliseconds, and waits for the fanfare. */
export function solve(run: Run, pace = 100) {
  const grid = gridIn(frameOf(run.machine).text);
  const solution = solutionOf(grid);
  for (const cell of CELLS.filter((each) => grid[each] === '.')) {
    send(run, { kind: 'click', x: cellX(cell) + 1, y: cellY(cell), button: 'left' }, pace);
    send(run, { kind: 'key', key: solution[cell] }, 0);
  }
  run.moveTo(run.time + 1000);
  return run;
}
