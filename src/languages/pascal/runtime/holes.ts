// The free blocks below the top of the heap, in a binary trie on the address where each ends. Every
// branch knows its largest hole, so a search takes one step for each bit of an address.
// A change makes new branches and leaves the old ones whole.

export type Holes = Branch | undefined;

interface Branch {
  readonly largest: number;
  readonly low?: Holes;
  readonly high?: Holes;
}

export interface Hole {
  readonly start: number;
  readonly end: number;
}

/** The size of every block is a multiple of this. */
export const GRAIN = 8;

const ADDRESSES = 2 ** 20;

export const largestOf = (holes: Holes): number => holes?.largest ?? 0;

/** The holes, with the one that ends at `end` given this size. A size of 0 removes it. */
export function withHole(holes: Holes, end: number, size: number, span = ADDRESSES): Holes {
  let { low, high } = holes ?? {};
  const half = span >> 1;
  if (span === GRAIN) return size > 0 ? { largest: size, low, high } : undefined;
  if (end & half) high = withHole(high, end, size, half);
  else low = withHole(low, end, size, half);
  return (low ?? high) && { largest: Math.max(largestOf(low), largestOf(high)), low, high };
}

/** The lowest hole of at least `size` bytes that ends at `from` or above. */
export function firstHole(
  holes: Holes,
  size: number,
  from = 0,
  base = 0,
  span = ADDRESSES,
): Hole | undefined {
  if (!holes || holes.largest < size || base + span <= from) return undefined;
  if (span === GRAIN) return { start: base - holes.largest, end: base };
  const half = span >> 1;
  return (
    firstHole(holes.low, size, from, base, half) ??
    firstHole(holes.high, size, from, base + half, half)
  );
}
