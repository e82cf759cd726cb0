// The free blocks below the top of the heap, in a binary trie keyed by each block's end. Every
// branch knows its largest block, so a search takes one step for each bit of an address. The trie
// is immutable, so snapshots can share it.

export type FreeBlocks = Branch | undefined;

interface Branch {
  readonly largest: number;
  readonly low?: FreeBlocks;
  readonly high?: FreeBlocks;
}

export interface FreeBlock {
  readonly start: number;
  readonly end: number;
}

/** The size of every block is a multiple of this. */
export const BLOCK_ALIGNMENT = 8;

const ADDRESSES = 2 ** 20;

export const largestOf = (freeBlocks: FreeBlocks): number => freeBlocks?.largest ?? 0;

/** Sets the size of the free block that ends at `end`. A size of 0 removes it. */
export function withFreeBlock(
  freeBlocks: FreeBlocks,
  end: number,
  size: number,
  span = ADDRESSES,
): FreeBlocks {
  let { low, high } = freeBlocks ?? {};
  const half = span >> 1;
  if (span === BLOCK_ALIGNMENT) return size > 0 ? { largest: size, low, high } : undefined;
  if (end & half) high = withFreeBlock(high, end, size, half);
  else low = withFreeBlock(low, end, size, half);
  return (low ?? high) && { largest: Math.max(largestOf(low), largestOf(high)), low, high };
}

/** The lowest free block of at least `size` bytes that ends at `from` or above. */
export function firstFreeBlock(
  freeBlocks: FreeBlocks,
  size: number,
  from = 0,
  base = 0,
  span = ADDRESSES,
): FreeBlock | undefined {
  if (!freeBlocks || freeBlocks.largest < size || base + span <= from) return undefined;
  if (span === BLOCK_ALIGNMENT) return { start: base - freeBlocks.largest, end: base };
  const half = span >> 1;
  return (
    firstFreeBlock(freeBlocks.low, size, from, base, half) ??
    firstFreeBlock(freeBlocks.high, size, from, base + half, half)
  );
}
