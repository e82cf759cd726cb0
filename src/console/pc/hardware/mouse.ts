// The mouse: where it is and what its buttons have done. A tape says where it points, not how far
// it rolled, so the cursor stays under the player's own pointer or finger.

import type { Console } from '../../cartridge.ts';
import { clamp } from '../../clamp.ts';
import { BUTTONS, type ClickInput, type MouseChange } from '../../input/input.ts';
import { type Axis, axesOf, type Pair, pointAlong } from './mouse-screen.ts';

// In milliseconds.
/** How long a `click` keeps its button down. */
const CLICK = 80;
/** How long a change of the buttons that the program has not read holds back the next. */
const UNREAD_KEPT = 1000;
const MAX_CHANGES = 256;

/** Mickeys, the mouse's own unit, to a point across and to a point down. */
const MICKEYS: Pair = [1, 2];
const MOVED = 1;

/** How often a button has gone down, or up, since the program asked, and where it last did. */
export interface Tally {
  readonly count: number;
  readonly at: Pair;
}

export const NO_TALLIES: readonly Tally[] = Array<Tally>(2 * BUTTONS.length).fill({
  count: 0,
  at: [0, 0],
});

const middleOf = ([across, down]: readonly Axis[]): Pair => [across.extent / 2, down.extent / 2];

export class Mouse {
  state = {
    axes: [] as readonly Axis[],
    at: [0, 0] as Pair,
    buttons: 0,
    /** For each button, its presses and then its releases. */
    tallies: NO_TALLIES,
    mickeys: [0, 0] as Pair,
    /** A bit for movement and one for each tally, since a handler was last called. */
    happenings: 0,
    /** The cursor shows while this is 0. */
    hidings: 1,
    /** What has left the tape, but waits for the program to see what came before. */
    changes: [] as readonly MouseChange[],
    last: undefined as MouseChange | undefined,
    /** When the program saw the buttons as they are, or else when it is no longer waited for. */
    seenAt: -1,
  };
  readonly #console: Console;

  constructor(console: Console) {
    this.#console = console;
  }

  /** When the next change can take effect. */
  get dueAt(): number {
    const { changes, buttons, seenAt } = this.state;
    if (changes.length === 0) return Infinity;
    return Math.max(changes[0].time, changes[0].buttons === buttons ? 0 : seenAt + 1);
  }

  /** Where the mouse will be once it has caught up. */
  get destination(): Pair {
    const latest = this.state.changes.at(-1);
    return latest ? this.#pointOf(latest) : this.state.at;
  }

  reset(): void {
    const axes = axesOf(this.#console.display);
    const forgotten = { tallies: NO_TALLIES, mickeys: [0, 0] as Pair, happenings: 0, hidings: 1 };
    this.state = { ...this.state, ...forgotten, axes, at: middleOf(axes) };
  }

  take(event: MouseChange | ClickInput): void {
    const { time, x, y } = event;
    if (event.kind === 'mouse') this.#queue(event);
    else {
      const buttons = 1 << BUTTONS.indexOf(event.button);
      this.#queue({ kind: 'mouse', time, x, y, buttons });
      this.#queue({ kind: 'mouse', time: time + CLICK, x, y, buttons: 0 });
    }
    this.#catchUp(time);
  }

  /** Brings the mouse up to date for the program, which then counts as having seen it. */
  look(): void {
    const { now } = this.#console.clock;
    this.#catchUp(now);
    this.state.seenAt = Math.min(this.state.seenAt, now);
  }

  moveTo([x, y]: Pair): void {
    const [across, down] = this.state.axes;
    this.state.at = [clamp(x, across.least, across.most), clamp(y, down.least, down.most)];
  }

  limit(direction: 0 | 1, ends: Pair): void {
    const { axes, at } = this.state;
    const limits = { least: Math.min(...ends), most: Math.max(...ends) };
    this.state.axes = axes.with(direction, { ...axes[direction], ...limits });
    this.moveTo(at);
  }

  /** Of several moves in a row that are held back, only the last matters. */
  #queue(change: MouseChange): void {
    const { changes } = this.state;
    const isMove = [1, 2].every((back) => changes.at(-back)?.buttons === change.buttons);
    this.state.changes = [...(isMove ? changes.slice(0, -1) : changes), change];
  }

  #catchUp(now: number): void {
    const { state } = this;
    const axes = axesOf(this.#console.display);
    const hasModeChanged = axes.some(
      ({ extent, unit }, index) =>
        extent !== state.axes[index].extent || unit !== state.axes[index].unit,
    );
    if (hasModeChanged) Object.assign(state, { axes, at: middleOf(axes), last: undefined });
    while (this.dueAt <= now || state.changes.length > MAX_CHANGES) {
      const [change, ...later] = state.changes;
      state.changes = later;
      this.#move(change);
      this.#press(change);
    }
  }

  #pointOf({ x, y }: MouseChange): Pair {
    const { axes, hidings } = this.state;
    return [pointAlong(axes[0], x, hidings > 0), pointAlong(axes[1], y, hidings > 0)];
  }

  #move(change: MouseChange): void {
    const { state } = this;
    const { last = change, axes, mickeys } = state;
    const rolled = (index: 0 | 1, distance: number): number =>
      (mickeys[index] + distance * axes[index].unit * MICKEYS[index]) | 0;
    state.mickeys = [rolled(0, change.x - last.x), rolled(1, change.y - last.y)];
    const [x, y] = this.#pointOf(change);
    if (x !== state.at[0] || y !== state.at[1]) state.happenings |= MOVED;
    state.at = [x, y];
    state.last = change;
  }

  #press({ buttons, time }: MouseChange): void {
    const { state } = this;
    for (const button of BUTTONS.keys()) {
      if (((buttons ^ state.buttons) & (1 << button)) === 0) continue;
      const index = 2 * button + (buttons & (1 << button) ? 0 : 1);
      const count = state.tallies[index].count + 1;
      state.tallies = state.tallies.with(index, { count, at: state.at });
      state.happenings |= 2 << index;
      state.seenAt = time + UNREAD_KEPT;
    }
    state.buttons = buttons;
  }
}
