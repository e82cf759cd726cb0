// The Strings unit: text that ends with a zero, reached through a PChar.

import type { Heap } from './heap.ts';
import { far, linear } from '../../../console/pc/addresses.ts';
import type { Memory } from './memory.ts';
import { lowerCase, upperCase } from '../../../console/pc/ascii.ts';

const LONGEST = 0xffff;

/** A pointer into a text; nil for what was not found. */
const at = (pointer: number, index: number): number =>
  index < 0 ? 0 : far(linear(pointer) + index);

function difference(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.charCodeAt(index) | 0) - (b.charCodeAt(index) | 0);
}

export class PChars {
  readonly #memory: Memory;
  readonly #heap: Heap;

  constructor(memory: Memory, heap: Heap) {
    this.#memory = memory;
    this.#heap = heap;
  }

  strLen(text: number): number {
    return this.#load(text).length;
  }

  strEnd(text: number): number {
    return at(text, this.strLen(text));
  }

  strPas(text: number): string {
    return this.#load(text, 255);
  }

  strPCopy(target: number, text: string, limit = LONGEST): number {
    this.#memory.storeWithZero(linear(target), text, limit);
    return target;
  }

  strCopy(target: number, text: number): number {
    return this.strLCopy(target, text, LONGEST);
  }

  strECopy(target: number, text: number): number {
    return this.strEnd(this.strCopy(target, text));
  }

  strLCopy(target: number, text: number, limit: number): number {
    return this.strPCopy(target, this.#load(text), limit);
  }

  strCat(target: number, text: number): number {
    return this.strLCat(target, text, LONGEST);
  }

  strLCat(target: number, text: number, limit: number): number {
    const start = this.#load(target);
    return this.strPCopy(target, start + this.#load(text), Math.max(limit, start.length));
  }

  strMove(target: number, source: number, count: number): number {
    this.#memory.move(linear(source), linear(target), count);
    return target;
  }

  strComp(a: number, b: number): number {
    return this.strLComp(a, b, LONGEST);
  }

  strIComp(a: number, b: number): number {
    return this.strLIComp(a, b, LONGEST);
  }

  strLComp(a: number, b: number, limit: number): number {
    return difference(this.#load(a, limit), this.#load(b, limit));
  }

  strLIComp(a: number, b: number, limit: number): number {
    return difference(upperCase(this.#load(a, limit)), upperCase(this.#load(b, limit)));
  }

  strScan(text: number, code: number): number {
    return at(text, `${this.#load(text)}\0`.indexOf(String.fromCharCode(code)));
  }

  strRScan(text: number, code: number): number {
    return at(text, `${this.#load(text)}\0`.lastIndexOf(String.fromCharCode(code)));
  }

  strPos(text: number, part: number): number {
    return at(text, this.#load(text).indexOf(this.#load(part)));
  }

  strUpper(text: number): number {
    return this.strPCopy(text, upperCase(this.#load(text)));
  }

  strLower(text: number): number {
    return this.strPCopy(text, lowerCase(this.#load(text)));
  }

  strNew(source: number, line: number): number {
    const text = this.#load(source);
    return text === '' ? 0 : this.strPCopy(this.#heap.allocate(text.length + 1, line), text);
  }

  strDispose(text: number, line: number): void {
    if (text !== 0) this.#heap.freeMem(text, this.strLen(text) + 1, line);
  }

  #load(pointer: number, limit = LONGEST): string {
    return this.#memory.loadUntilZero(pointer, limit);
  }
}
