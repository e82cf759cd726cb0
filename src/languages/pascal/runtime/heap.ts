// The heap. As in Turbo Pascal, blocks are multiples of 8 bytes and the lowest that fits is taken.

import { far, linear } from '../../../console/pc/addresses.ts';
import { ERRORS, raise } from './errors.ts';
import {
  firstFreeBlock,
  BLOCK_ALIGNMENT,
  type FreeBlocks,
  largestOf,
  withFreeBlock,
} from './free-blocks.ts';
import { HEAP } from './layout.ts';
import type { Memory } from './memory.ts';

export interface HeapState {
  /** Turbo Pascal's HeapPtr: all is free from here up. No free block touches it, or another. */
  top: number;
  freeBlocks: FreeBlocks;
  freeBytes: number;
}

const rounded = (size: number): number => (size + BLOCK_ALIGNMENT - 1) & -BLOCK_ALIGNMENT;

const freeFrom = (top: number): HeapState => ({ top, freeBlocks: undefined, freeBytes: 0 });

export class Heap {
  #state = freeFrom(HEAP.start);

  readonly #view: DataView;

  constructor({ view }: Memory) {
    this.#view = view;
  }

  snapshot(): HeapState {
    return { ...this.#state };
  }

  restore(state: HeapState): void {
    this.#state = { ...state };
  }

  memAvail(): number {
    return HEAP.end - this.#state.top + this.#state.freeBytes;
  }

  maxAvail(): number {
    return Math.max(HEAP.end - this.#state.top, largestOf(this.#state.freeBlocks));
  }

  /** Stores a pointer to just above the highest block. */
  mark(variable: number): void {
    this.#view.setInt32(variable, this.heapPtr(), true);
  }

  heapPtr(): number {
    return far(this.#state.top);
  }

  getMem(variable: number, size: number, line: number): void {
    this.#view.setInt32(variable, this.allocate(size, line), true);
  }

  allocate(size: number, line: number): number {
    const state = this.#state;
    const needed = rounded(size);
    const block = firstFreeBlock(state.freeBlocks, needed);
    if (block) {
      state.freeBlocks = withFreeBlock(
        state.freeBlocks,
        block.end,
        block.end - block.start - needed,
      );
      state.freeBytes -= needed;
      return far(block.start);
    }
    if (state.top + needed > HEAP.end) raise(ERRORS.heapOverflow, line);
    state.top += needed;
    return far(state.top - needed);
  }

  freeMem(pointer: number, size: number, line: number): void {
    if (size !== 0 && !this.free(pointer, size)) raise(ERRORS.badPointer, line);
  }

  /** Returns false if these bytes were not taken. */
  free(pointer: number, size: number): boolean {
    const state = this.#state;
    const start = linear(pointer);
    const end = start + rounded(size);
    if (start % BLOCK_ALIGNMENT !== 0 || start < HEAP.start || end > state.top) return false;
    const nearest = firstFreeBlock(state.freeBlocks, 0, start);
    const below = nearest?.end === start ? nearest : undefined;
    const above = below ? firstFreeBlock(state.freeBlocks, 0, start + BLOCK_ALIGNMENT) : nearest;
    if (above && above.start < end) return false;

    if (below) state.freeBlocks = withFreeBlock(state.freeBlocks, below.end, 0);
    const joinedStart = below?.start ?? start;
    if (end === state.top) {
      state.top = joinedStart;
      state.freeBytes -= start - joinedStart;
    } else {
      const joinedEnd = above?.start === end ? above.end : end;
      state.freeBlocks = withFreeBlock(state.freeBlocks, joinedEnd, joinedEnd - joinedStart);
      state.freeBytes += end - start;
    }
    return true;
  }

  /** Frees everything above a mark, and forgets the free blocks below it. */
  release(pointer: number, line: number): void {
    const start = linear(pointer);
    if (start < HEAP.start || start > HEAP.end) raise(ERRORS.badPointer, line);
    this.#state = freeFrom(rounded(start));
  }
}
