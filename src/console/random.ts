// Borland's linear congruential generator.

const MULTIPLIER = 134775813;

export class Random {
  /** RandSeed, as a signed 32-bit number. @internal */
  seed: number;

  /** @internal */
  constructor(seed = 0) {
    this.seed = seed | 0;
  }

  /** A real number from 0 up to, but not including, 1. @internal */
  fraction(): number {
    this.seed = (Math.imul(this.seed, MULTIPLIER) + 1) | 0;
    return (this.seed >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `range` − 1. @internal */
  below(range: number): number {
    return Math.floor(this.fraction() * range);
  }

  /** @internal */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
