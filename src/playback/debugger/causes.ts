// Finds the statement that last had an effect, such as changing a variable.

import type { History, Position } from './history.ts';
import type { Replay, Task } from './replay.ts';

/** Something happened after this statement began, and before the next one did. */
interface Effect {
  readonly count: number;
  readonly depth: number;
  /** The routine had returned by then, so its caller did it, as in `X := F(1)`. */
  readonly hasReturned: boolean;
}

/** `startTest` makes a test that tells whether the thing has happened since it was last called. */
export function lastEffect(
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

export function* statementOf(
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
