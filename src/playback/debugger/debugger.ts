// A place in a run, and the ways to move it: by steps in either direction, or to a cause. It has no
// timer. Whatever may be long is a task, and `DebugSession` does those in slices.

import type { Cartridge } from '../../console/cartridge.ts';
import type { DebugValue, Inspector, Site } from '../../console/debugging.ts';
import type { Machine } from '../../console/machine.ts';
import type { Localized } from '../../console/text/locale.ts';
import type { Run } from '../run.ts';
import { authorOf, type Spot } from './authors.ts';
import { lastChange } from './causes.ts';
import { History, type Position } from './history.ts';
import { goalOf, type Line, type Move, sitesFrom } from './moves.ts';
import type { Replay, Task, Visitor } from './replay.ts';

export interface Moment extends Position {
  /**
   * - `before`: a statement is about to run.
   * - `failed`: it has caused a run-time error.
   * - `waiting`: it is in a wait.
   * - `ended`: the program is over. The variables are as its last statement found them.
   */
  readonly state: 'before' | 'failed' | 'waiting' | 'ended';
  readonly site: Site;
  readonly failure?: Localized;
  readonly inspector: Inspector;
  /** Only for its display. */
  readonly machine: Machine;
}

function frozenMoment({ count, site, failure, inspector, machine }: Replay): Moment {
  const [state, time] = [failure ? 'failed' : 'before', machine.clock.now] as const;
  return { state, count, hasBegun: false, time, site, failure, inspector, machine };
}

export class Debugger {
  readonly history: History;
  readonly sites: readonly Site[];
  /** There is none until the first move has ended. */
  moment: Moment | undefined;
  /** The statement that the last move started from, to tell what has changed since. */
  #origin: Moment | undefined;
  #breakpoints = new Set<Site>();
  /** The forward move in progress. */
  #moving: { readonly replay: Replay; stopsHere: Visitor } | undefined;

  /** `cartridge` is the run's listing, built for debugging. */
  constructor(cartridge: Cartridge, run: Run) {
    this.history = new History(cartridge, run);
    this.sites = cartridge.sites ?? [];
  }

  setBreakpoints(lines: readonly Line[]): void {
    this.#breakpoints = new Set(lines.flatMap((line) => sitesFrom(this.sites, line)));
  }

  /** Whether a value differs from what it was before the last move. */
  hasChanged({ reread }: DebugValue): boolean {
    if (!reread || !this.moment || !this.#origin) return false;
    return !Object.is(reread(this.#origin.inspector), reread(this.moment.inspector));
  }

  /** Goes to where a run is, past any breakpoint, or to the error that ended it. */
  *join({ machine, time }: Run): Task {
    const { ticks, breaths, wait, halted } = machine;
    const isComputing = !wait && !halted;
    this.#origin = undefined;
    this.#moving = {
      replay: this.history.replayBefore(Infinity, time - 1),
      stopsHere: ({ failure, machine: ours }) =>
        failure !== undefined || (isComputing && ours.ticks >= ticks && ours.breaths >= breaths),
    };
    yield* this.advance(time);
  }

  /** Starts a move, which `advance` then makes. */
  start(move: Move): void {
    const { count = 0, time = 0 } = this.moment ?? {};
    const isGoal = this.#goalOf(move);
    this.#leave();
    this.#moving = {
      replay: this.history.replayBefore(count + 1, time),
      stopsHere: (replay) => replay.count > count && isGoal(replay),
    };
  }

  /** Has the move in progress stop at the next statement. */
  interrupt(): void {
    const count = this.moment?.count ?? 0;
    if (this.#moving) this.#moving.stopsHere = (replay) => replay.count > count;
  }

  /** Takes the move as far as a time allows. If it is not over then, the moment is `waiting`. */
  *advance(limit: number): Task {
    const moving = this.#moving;
    if (!moving) return;
    const { replay } = moving;
    yield* this.history.play(replay, () => moving.stopsHere(replay), limit);
    const { count, inspector, machine } = replay;
    if (replay.isFrozen) this.moment = frozenMoment(replay);
    else if (machine.halted) {
      const last = frozenMoment(yield* this.history.freezeAt(count));
      this.moment = { ...last, state: 'ended', hasBegun: true, time: machine.clock.now, machine };
    } else {
      const { site } = inspector.frame(inspector.depth - 1);
      const time = Math.max(limit, machine.clock.now);
      this.moment = { state: 'waiting', count, hasBegun: true, time, site, inspector, machine };
      return;
    }
    this.#moving = undefined;
  }

  /** Makes a whole move backwards. With nowhere to stop, it goes to the first statement. */
  *back(move: Move): Task {
    const { moment } = this;
    if (!moment) return;
    const previous = Math.max(moment.count - Number(!moment.hasBegun), 1);
    const count =
      move === 'into' ? previous : yield* this.history.findBack(moment, this.#goalOf(move));
    yield* this.goTo(count ?? 1);
  }

  *goTo(count: number): Task {
    const replay = yield* this.history.freezeAt(count);
    this.#leave();
    this.#moving = undefined;
    this.moment = frozenMoment(replay);
  }

  /** Goes to the statement that last changed a value. Returns false if none has. */
  *goToLastChange({ reread }: DebugValue): Task<boolean> {
    if (!this.moment || !reread) return false;
    const read = ({ inspector }: Replay): unknown => reread(inspector);
    return yield* this.#goToCause(lastChange(this.history, this.moment, read));
  }

  /** Goes to the statement that drew a place on the screen. Returns false if none has. */
  *goToAuthor(spot: Spot): Task<boolean> {
    if (!this.moment) return false;
    return yield* this.#goToCause(
      authorOf(this.history, this.moment, this.moment.machine.display, spot),
    );
  }

  *#goToCause(search: Task<number | undefined>): Task<boolean> {
    const count = yield* search;
    if (count !== undefined) yield* this.goTo(count);
    return count !== undefined;
  }

  /** A waiting program may move on, so only a frozen one can be compared with later. */
  #leave(): void {
    if (this.moment?.state !== 'waiting') this.#origin = this.moment;
  }

  #goalOf(move: Move): Visitor {
    const isGoal = goalOf(move, this.moment?.inspector.depth ?? Infinity, this.sites);
    return (replay) =>
      isGoal(replay) || replay.failure !== undefined || this.#breakpoints.has(replay.site);
  }
}
