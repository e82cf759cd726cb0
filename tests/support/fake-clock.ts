import type { WallClock } from '../../src/playback/wall-clock.ts';

/** A wall clock that moves only when a test says so. */
export class FakeClock implements WallClock {
  time = 0;
  /** How long after its time each timer fires. */
  lateness = 0;
  /** How far each reading moves the clock, which stands for a slow computer. */
  costOfReading = 0;
  readonly timers = new Set<{ at: number; wake: () => void }>();

  now() {
    return (this.time += this.costOfReading);
  }

  after(ms: number, wake: () => void) {
    const timer = { at: this.time + ms + this.lateness, wake };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Fires the earliest timer if it is due by `limit`, and says whether there was one. */
  fireNext(limit = Infinity) {
    const [next] = [...this.timers].sort((a, b) => a.at - b.at);
    if (!next || next.at > limit) return false;
    this.timers.delete(next);
    this.time = Math.max(this.time, next.at);
    next.wake();
    return true;
  }

  advance(ms: number) {
    const end = this.time + ms;
    while (this.fireNext(end));
    this.time = Math.max(this.time, end);
  }

  runAll() {
    while (this.fireNext());
  }
}
