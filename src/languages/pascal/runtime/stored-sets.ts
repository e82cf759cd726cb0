// Sets where they lie in memory. A variable keeps only the bytes that its type needs; the routines
// that take no size work on whole sets, of 32 bytes. Those that make a set return its address.

import type { Memory } from './memory.ts';

export const SET_BYTES = 32;

type Change = (this: void, address: number, operand: number) => number;
type Resize = (this: void, address: number, source: number, first: number, size: number) => number;
type ChangeItem = (this: void, address: number, first: number, size: number, item: number) => void;
type ChangeRange = (this: void, address: number, low: number, high?: number) => number;

export interface StoredSets {
  /** An argument is passed as a value or by its address. These two take either. */
  maskValue(this: void, set: bigint | number): bigint;
  maskAddress(this: void, set: bigint | number, slot: number): number;
  /** From a variable to a whole set, and back. */
  readonly widenSet: Resize;
  readonly narrowSet: Resize;
  readonly addSet: Change;
  readonly removeSet: Change;
  readonly intersectSet: Change;
  readonly addRange: ChangeRange;
  readonly removeRange: ChangeRange;
  readonly addItem: ChangeItem;
  readonly removeItem: ChangeItem;
  areSameSets(this: void, first: number, second: number): boolean;
  isWithinSet(this: void, inner: number, outer: number): boolean;
  containsSet(this: void, outer: number, inner: number): boolean;
}

export function storedSets({ bytes, view, loadSet, storeSet, move }: Memory): StoredSets {
  const word = (address: number): number => view.getInt32(address, true);

  function isWithinSet(inner: number, outer: number): boolean {
    for (let at = 0; at < SET_BYTES; at += 4)
      if (word(inner + at) & ~word(outer + at)) return false;
    return true;
  }

  return {
    maskValue: (set) => (typeof set === 'number' ? loadSet(set, 0, SET_BYTES) : set),
    maskAddress(set, slot) {
      if (typeof set === 'number') return set;
      storeSet(slot, set, 0, SET_BYTES);
      return slot;
    },
    widenSet(address, source, first, size) {
      if (size < SET_BYTES)
        for (let at = 0; at < SET_BYTES; at += 8) view.setFloat64(address + at, 0, true);
      move(source, address + first, size);
      return address;
    },
    narrowSet(address, source, first, size) {
      move(source + first, address, size);
      return address;
    },
    addSet(address, other) {
      for (let at = 0; at < SET_BYTES; at += 4)
        view.setInt32(address + at, word(address + at) | word(other + at), true);
      return address;
    },
    removeSet(address, other) {
      for (let at = 0; at < SET_BYTES; at += 4)
        view.setInt32(address + at, word(address + at) & ~word(other + at), true);
      return address;
    },
    intersectSet(address, other) {
      for (let at = 0; at < SET_BYTES; at += 4)
        view.setInt32(address + at, word(address + at) & word(other + at), true);
      return address;
    },
    addRange(address, low, high = low) {
      for (let item = Math.max(low, 0); item <= high && item < 256; item++)
        bytes[address + (item >> 3)] |= 1 << (item & 7);
      return address;
    },
    removeRange(address, low, high = low) {
      for (let item = Math.max(low, 0); item <= high && item < 256; item++)
        bytes[address + (item >> 3)] &= ~(1 << (item & 7));
      return address;
    },
    addItem(address, first, size, item) {
      const at = (item >> 3) - first;
      if (at >= 0 && at < size) bytes[address + at] |= 1 << (item & 7);
    },
    removeItem(address, first, size, item) {
      const at = (item >> 3) - first;
      if (at >= 0 && at < size) bytes[address + at] &= ~(1 << (item & 7));
    },
    areSameSets(first, second) {
      for (let at = 0; at < SET_BYTES; at += 4)
        if (word(first + at) !== word(second + at)) return false;
      return true;
    },
    isWithinSet,
    containsSet: (outer, inner) => isWithinSet(inner, outer),
  };
}
