// Finds the statement that last changed a variable, or that drew a part of the screen.

import type { CanvasCall } from '../../console/display/canvas-call.ts';
import type { DrawObserver } from '../../console/display/draw-observer.ts';
import type { History, Position } from './history.ts';
import type { Replay, Task } from './replay.ts';

const IDLE_OBSERVER: DrawObserver = {
  callStarted() {},
  callEnded() {},
  settingChanged() {},
  cellsWritten() {},
  cellsCopied() {},
};

/** Something happened after this statement began, and before the next one did. */
interface Effect {
  readonly count: number;
  readonly depth: number;
  /** The routine had returned by then, so its caller did it, as in `X := F(1)`. */
  readonly hasReturned: boolean;
}

/** `startTest` makes a test that tells whether the thing has happened since it was last called. */
function lastEffect(
  history: History,
  from: Position,
  startTest: (replay: Replay) => () => boolean,
): Task<Effect | undefined> {
  return history.searchBack<Effect>(from, (replay) => {
    const hasHappened = startTest(replay);
    // Of the statement before. There is none at the first visit.
    let [depth, wasEnd] = [0, false];
    return {
      found: undefined,
      visit(count) {
        const now = replay.inspector.depth;
        if (hasHappened() && depth > 0) {
          this.found = {
            count: count - 1,
            depth,
            hasReturned: depth > 1 && (wasEnd || (now > 0 && now < depth)),
          };
        }
        depth = now;
        wasEnd = replay.site.isEnd === true;
      },
    };
  });
}

function* statementOf(
  history: History,
  { time }: Position,
  effect: Effect | undefined,
): Task<number | undefined> {
  if (!effect?.hasReturned) return effect?.count;
  const end = { count: effect.count, hasBegun: false, time };
  return yield* history.findBack(end, ({ inspector }) => inspector.depth < effect.depth);
}

/** `read` gives undefined while the thing does not exist, and its end is no change. */
export function* lastChange(
  history: History,
  from: Position,
  read: (replay: Replay) => unknown,
): Task<number | undefined> {
  const effect = yield* lastEffect(history, from, (replay) => {
    let known: unknown;
    return () => {
      const before = known;
      known = read(replay);
      return known !== undefined && !Object.is(known, before);
    };
  });
  return yield* statementOf(history, from, effect);
}

export function* authorOfShape(
  history: History,
  from: Position,
  shape: CanvasCall,
): Task<number | undefined> {
  const effect = yield* lastEffect(history, from, ({ machine }) => {
    let draws = 0;
    let seen = 0;
    machine.observeDrawing({
      ...IDLE_OBSERVER,
      callStarted(call) {
        if (call.kind === 'canvas' && call.call.every((part, at) => part === shape[at])) draws++;
      },
    });
    return () => seen !== (seen = draws);
  });
  return yield* statementOf(history, from, effect);
}

/** `place` is in the video card's memory. A write through a pointer is seen if it changed the pixel. */
export function* authorOfPixel(
  history: History,
  from: Position,
  place: number,
): Task<number | undefined> {
  const effect = yield* lastEffect(history, from, ({ machine }) => {
    let isWritten = false;
    let known: number | undefined;
    machine.observeDrawing({
      ...IDLE_OBSERVER,
      pixelsWritten: (_, start, count) => (isWritten ||= place >= start && place < start + count),
      pixelsCleared: () => (isWritten = true),
    });
    return () => {
      const [before, wasWritten] = [known, isWritten];
      known = machine.screen.adapter?.colourAt(place);
      isWritten = false;
      return wasWritten || (before !== undefined && known !== before);
    };
  });
  return yield* statementOf(history, from, effect);
}

/** A run of cells that was written, or else copied from `source`. */
interface CellChange {
  readonly start: number;
  readonly count: number;
  readonly source?: number;
}

/** Where a cell was before these changes, or undefined if one of them wrote it. */
function originOf(cell: number, changes: readonly CellChange[]): number | undefined {
  let origin = cell;
  for (const { start, count, source } of changes.toReversed()) {
    if (origin < start || origin >= start + count) continue;
    if (source === undefined) return undefined;
    origin += source - start;
  }
  return origin;
}

/** It follows a cell that has scrolled. A direct write is seen only if it changed the cell. */
export function* authorOfCell(
  history: History,
  from: Position,
  cell: number,
): Task<number | undefined> {
  let scrolledFrom: number | undefined;
  const effect = yield* lastEffect(history, from, ({ machine }) => {
    const changes: CellChange[] = [];
    let known: number | undefined;
    machine.observeDrawing({
      ...IDLE_OBSERVER,
      cellsWritten: (start, count) => changes.push({ start, count }),
      cellsCopied: (source, start, count) => changes.push({ start, count, source }),
    });
    return () => {
      const origin = changes.length === 0 ? cell : originOf(cell, changes);
      const before = known;
      known = machine.screen.cells[cell];
      changes.length = 0;
      if (before === undefined || (origin === cell && known === before)) return false;
      scrolledFrom = origin === cell ? undefined : origin;
      return true;
    };
  });
  if (!effect || scrolledFrom === undefined) return yield* statementOf(history, from, effect);
  const scroll = { count: effect.count, hasBegun: false, time: from.time };
  return yield* authorOfCell(history, scroll, scrolledFrom);
}
