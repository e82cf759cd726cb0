// The heap. As in Turbo Pascal, blocks are multiples of 8 bytes and the lowest that fits is taken.

import { far, linear } from '../../../console/pc/addresses.ts';
import { ERRORS, raise } from './errors.ts';
import { firstHole, GRAIN, type Holes, largestOf, withHole } from './holes.ts';
import { HEAP } from './layout.ts';
import type { Memory } from './memory.ts';

export interface HeapState {
  /** Turbo Pascal's HeapPtr: all is free from here up. No hole touches it, or another hole. */
  top: number;
  holes: Holes;
  bytesInHoles: number;
}

const rounded = (size: number): number => (size + GRAIN - 1) & -GRAIN;

const freeFrom = (top: number): HeapState => ({ top, holes: undefined, bytesInHoles: 0 });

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
    return HEAP.end - this.#state.top + this.#state.bytesInHoles;
  }

  maxAvail(): number {
    return Math.max(HEAP.end - this.#state.top, largestOf(this.#state.holes));
  }

  /** Stores a pointer to just above the highest block. */
  mark(variable: number): void {
    this.#view.setInt32(variable, far(this.#state.top), true);
  }

  getMem(variable: number, size: number, line: number): void {
    this.#view.setInt32(variable, this.allocate(size, line), true);
  }

  allocate(size: number, line: number): number {
    const state = this.#state;
    const needed = rounded(size);
    const hole = firstHole(state.holes, needed);
    if (hole) {
      state.holes = withHole(state.holes, hole.end, hole.end - hole.start - needed);
      state.bytesInHoles -= needed;
      return far(hole.start);
    }
    if (state.top + needed > HEAP.end) raise(ERRORS.heapOverflow, line);
    state.top += needed;
    return far(state.top - needed);
  }

  freeMem(pointer: number, size: number, line: number): void {
    if (size === 0) return;
    const state = this.#state;
    const start = linear(pointer);
    const end = start + rounded(size);
    if (start % GRAIN !== 0 || start < HEAP.start || end > state.top)
      raise(ERRORS.badPointer, line);
    const nearest = firstHole(state.holes, 0, start);
    const below = nearest?.end === start ? nearest : undefined;
    const above = below ? firstHole(state.holes, 0, start + GRAIN) : nearest;
    if (above && above.start < end) raise(ERRORS.badPointer, line);

    if (below) state.holes = withHole(state.holes, below.end, 0);
    const joinedStart = below?.start ?? start;
    if (end === state.top) {
      state.top = joinedStart;
      state.bytesInHoles -= start - joinedStart;
    } else {
      const joinedEnd = above?.start === end ? above.end : end;
      state.holes = withHole(state.holes, joinedEnd, joinedEnd - joinedStart);
      state.bytesInHoles += end - start;
    }
  }

  /** Frees all that lies above a mark, and forgets the holes below it. */
  release(pointer: number, line: number): void {
    const start = linear(pointer);
    if (start < HEAP.start || start > HEAP.end) raise(ERRORS.badPointer, line);
    this.#state = freeFrom(rounded(start));
  }
}
