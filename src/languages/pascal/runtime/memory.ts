// How each type of Pascal value lies in memory.

import { linear } from '../../../console/pc/addresses.ts';
import type { Ram } from '../../../console/pc/ram.ts';

export interface Memory {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly view: DataView;
  readonly realScales: Float64Array;
  /** Where a double is taken apart. */
  readonly double: Float64Array;
  readonly doubleWords: Int32Array;
  loadBytes(this: void, address: number, length: number): string;
  storeBytes(this: void, address: number, text: string): void;
  loadString(this: void, address: number): string;
  storeString(this: void, address: number, text: string, capacity: number): void;
  appendString(this: void, address: number, text: string, capacity: number): void;
  copyString(this: void, address: number, source: number, capacity: number): void;
  loadUntilZero(this: void, pointer: number, limit: number): string;
  storeWithZero(this: void, address: number, text: string, capacity: number): void;
  loadSet(this: void, address: number, firstByte: number, size: number): bigint;
  storeSet(this: void, address: number, set: bigint, firstByte: number, size: number): void;
  isInStoredSet(
    this: void,
    item: number,
    address: number,
    firstByte: number,
    size: number,
  ): boolean;
  loadReal(this: void, address: number): number;
  storeReal(this: void, address: number, value: number): void;
  move(this: void, source: number, address: number, count: number): void;
  /** Leaves alone the word at `linkOffset`, which says what type the target has. */
  copyObject(this: void, source: number, address: number, size: number, linkOffset: number): void;
  fillChar(this: void, address: number, count: number, value: number): void;
  clearFrame(this: void, address: number, size: number): void;
}

/** Below this many bytes, a loop is faster than a call into the engine. */
const SHORT = 24;

/** The same, for a loop that takes a word at a time. */
const SHORT_MOVE = 80;

/** A Real is an exponent byte, 39 bits of fraction and a sign. Its bias is 129, a double's 1023. */
export const REBIAS: number = 1023 - 129;

/** What the last of a Real's 40 bits is worth for each exponent, and then the same below zero. */
const REAL_SCALES = Float64Array.from({ length: 512 }, (_, index) => {
  const exponent = index & 255;
  const scale = Number(1n << BigInt(exponent)) / Number(1n << 168n);
  return exponent && (index < 256 ? scale : -scale);
});

export function createMemory({ bytes, view }: Ram): Memory {
  const double = new Float64Array(1);
  const doubleWords = new Int32Array(double.buffer);

  function loadBytes(address: number, length: number): string {
    const end = address + length;
    let text = '';
    let at = address;
    // Four at a time is several times faster than one, or than spreading a subarray.
    for (; at + 4 <= end; at += 4)
      text += String.fromCharCode(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
    for (; at < end; at++) text += String.fromCharCode(bytes[at]);
    return text;
  }

  function storeBytes(address: number, text: string, length = text.length): void {
    for (let index = 0; index < length; index++) bytes[address + index] = text.charCodeAt(index);
  }

  function move(source: number, address: number, count: number): void {
    if (count < 4) {
      if (count < 1) return;
      const middle = bytes[source + (count >> 1)];
      const last = bytes[source + count - 1];
      bytes[address] = bytes[source];
      bytes[address + (count >> 1)] = middle;
      bytes[address + count - 1] = last;
    } else if (count > SHORT_MOVE || (address > source && address < source + count)) {
      bytes.copyWithin(address, source, source + count);
    } else {
      // The last word may overlap the one before it, which leaves no odd bytes.
      const end = count - 4;
      const last = view.getInt32(source + end, true);
      for (let at = 0; at < end; at += 4)
        view.setInt32(address + at, view.getInt32(source + at, true), true);
      view.setInt32(address + end, last, true);
    }
  }

  return {
    bytes,
    view,
    realScales: REAL_SCALES,
    double,
    doubleWords,
    loadBytes,
    storeBytes,
    move,
    copyObject(source, address, size, linkOffset) {
      const link = view.getUint16(address + linkOffset);
      move(source, address, size);
      view.setUint16(address + linkOffset, link);
    },
    fillChar(address, count, value) {
      if (count > SHORT) bytes.fill(value, address, address + count);
      else for (let at = 0; at < count; at++) bytes[address + at] = value;
    },
    clearFrame: (address, size) => void bytes.fill(0, address, address + size),
    loadString: (address) => loadBytes(address + 1, bytes[address]),
    storeString(address, text, capacity) {
      storeBytes(address + 1, text, (bytes[address] = Math.min(text.length, capacity)));
    },
    appendString(address, text, capacity) {
      const length = Math.min(bytes[address], capacity);
      const added = Math.min(text.length, capacity - length);
      storeBytes(address + 1 + length, text, added);
      bytes[address] = length + added;
    },
    copyString(address, source, capacity) {
      const length = Math.min(bytes[source], capacity);
      move(source + 1, address + 1, length);
      bytes[address] = length;
    },
    loadUntilZero(pointer, limit) {
      const start = linear(pointer);
      let length = 0;
      while (pointer !== 0 && length < limit && bytes[start + length] !== 0) length++;
      return loadBytes(start, length);
    },
    storeWithZero: (address, text, capacity) => storeBytes(address, `${text.slice(0, capacity)}\0`),
    loadSet(address, firstByte, size) {
      let set = 0n;
      let at = size;
      for (; at >= 8; at -= 8) set = (set << 64n) | view.getBigUint64(address + at - 8, true);
      for (; at > 0; at--) set = (set << 8n) | BigInt(bytes[address + at - 1]);
      return firstByte === 0 ? set : set << BigInt(8 * firstByte);
    },
    storeSet(address, set, firstByte, size) {
      let rest = firstByte === 0 ? set : set >> BigInt(8 * firstByte);
      let at = 0;
      for (; at + 8 <= size; at += 8, rest >>= 64n) view.setBigUint64(address + at, rest, true);
      for (; at < size; at++, rest >>= 8n) bytes[address + at] = Number(rest & 255n);
    },
    isInStoredSet(item, address, firstByte, size) {
      const at = (item >> 3) - firstByte;
      return at >= 0 && at < size && (bytes[address + at] & (1 << (item & 7))) !== 0;
    },
    loadReal(address) {
      if (bytes[address] === 0) return 0;
      const top = view.getInt32(address + 2, true);
      const size =
        (((top | (1 << 31)) >>> 0) * 256 + bytes[address + 1]) * REAL_SCALES[bytes[address]];
      return top < 0 ? -size : size;
    },
    storeReal(address, value) {
      double[0] = value;
      const low = doubleWords[0];
      const high = doubleWords[1];
      bytes[address] = value === 0 ? 0 : ((high >>> 20) & 0x7ff) - REBIAS;
      bytes[address + 1] = low >>> 13;
      view.setInt32(
        address + 2,
        (high & (1 << 31)) | ((high & 0xfffff) << 11) | (low >>> 21),
        true,
      );
    },
  };
}
