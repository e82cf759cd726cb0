// Short strings where they lie in memory, each named by the address of its length. These routines
// give the results of those in `strings.ts`, and write no byte beyond a result's end.

import type { Memory } from './memory.ts';
import { SPARE_SLOT } from './workspace.ts';

const LONGEST = 255;

export interface StoredStrings {
  /** An argument or a result is passed as a value or by its address. These two take either. */
  stringValue(this: void, text: string | number): string;
  stringAddress(this: void, text: string | number, slot: number): number;
  // Those that make a string return its address.
  setString(this: void, address: number, source: number, capacity: number): number;
  setCharacter(this: void, address: number, code: number): number;
  setDecimal(this: void, address: number, value: number, width: number): number;
  setPart(this: void, address: number, source: number, index: number, count: number): number;
  addString(this: void, address: number, source: number, capacity: number): number;
  addCharacter(this: void, address: number, code: number, capacity: number): number;
  deleteIn(this: void, address: number, index: number, count: number, capacity: number): void;
  insertIn(this: void, part: number, address: number, index: number, capacity: number): void;
  positionIn(this: void, part: number, text: number): number;
  /** Below 0 if the first comes first, and 0 if they are equal. */
  compareStrings(this: void, first: number, second: number): number;
}

const [SPACE, MINUS, ZERO] = [32, 45, 48];

export function storedStrings(memory: Memory): StoredStrings {
  const { bytes, loadString, storeString, move } = memory;

  function setPart(address: number, source: number, index: number, count: number): number {
    const start = index > 1 ? index - 1 : 0;
    const length = Math.max(Math.min(count, bytes[source] - start), 0);
    move(source + 1 + start, address + 1, length);
    bytes[address] = length;
    return address;
  }

  function setString(address: number, source: number, capacity: number): number {
    const length = Math.min(bytes[source], capacity);
    move(source + 1, address + 1, length);
    bytes[address] = length;
    return address;
  }

  function addBytes(address: number, start: number, count: number, capacity: number): number {
    const length = Math.min(bytes[address], capacity);
    const added = Math.min(count, capacity - length);
    move(start, address + 1 + length, added);
    bytes[address] = length + added;
    return address;
  }

  return {
    setPart,
    setString,
    stringValue: (text) => (typeof text === 'number' ? loadString(text) : text),
    stringAddress(text, slot) {
      if (typeof text === 'number') return text;
      storeString(slot, text, LONGEST);
      return slot;
    },
    setCharacter(address, code) {
      bytes[address] = 1;
      bytes[address + 1] = code;
      return address;
    },
    setDecimal(address, value, width) {
      const magnitude = Math.abs(value) >>> 0;
      let needed = value < 0 ? 2 : 1;
      for (let rest = magnitude; rest >= 10; rest = (rest / 10) >>> 0) needed++;
      let at = address + (bytes[address] = Math.max(needed, Math.min(width, LONGEST)));
      let rest = magnitude;
      do bytes[at--] = ZERO + (rest % 10);
      while ((rest = (rest / 10) >>> 0) > 0);
      if (value < 0) bytes[at--] = MINUS;
      while (at > address) bytes[at--] = SPACE;
      return address;
    },
    addString: (address, source, capacity) =>
      addBytes(address, source + 1, bytes[source], capacity),
    addCharacter(address, code, capacity) {
      const length = bytes[address];
      if (length < capacity) bytes[address + 1 + length] = code;
      bytes[address] = Math.min(length + 1, capacity);
      return address;
    },
    deleteIn(address, index, count, capacity) {
      const start = index > 1 ? index - 1 : 0;
      const removed = Math.max(Math.min(count, bytes[address] - start), 0);
      const length = Math.min(bytes[address] - removed, capacity);
      if (length > start) move(address + 1 + start + removed, address + 1 + start, length - start);
      bytes[address] = length;
    },
    insertIn(part, address, index, capacity) {
      const start = Math.min(index > 1 ? index - 1 : 0, bytes[address]);
      setPart(SPARE_SLOT, address, 1, start);
      addBytes(SPARE_SLOT, part + 1, bytes[part], LONGEST);
      addBytes(SPARE_SLOT, address + 1 + start, bytes[address] - start, LONGEST);
      setString(address, SPARE_SLOT, capacity);
    },
    positionIn(part, text) {
      const length = bytes[part];
      if (length === 0) return 0;
      const first = bytes[part + 1];
      const last = bytes[text] - length + 1;
      for (let start = 1; start <= last; start++) {
        if (bytes[text + start] !== first) continue;
        let same = 1;
        while (same < length && bytes[text + start + same] === bytes[part + 1 + same]) same++;
        if (same === length) return start;
      }
      return 0;
    },
    compareStrings(first, second) {
      const shorter = Math.min(bytes[first], bytes[second]);
      for (let at = 1; at <= shorter; at++) {
        const difference = bytes[first + at] - bytes[second + at];
        if (difference !== 0) return difference;
      }
      return bytes[first] - bytes[second];
    },
  };
}
