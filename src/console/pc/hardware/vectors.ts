// The table of interrupt vectors. It is kept out of memory, where a write through nil would spoil it.

import type { Register } from '../registers.ts';

export const [TIMER, KEYBOARD, USER_TIMER] = [8, 9, 0x1c];

/** A call that the language must make to one of the program's own routines. */
export interface HandlerCall {
  readonly pointer: number;
  readonly registers?: Partial<Record<Register, number>>;
}

/** The pointer to the BIOS's handler of interrupt 0. The others follow it. */
export const FIRST_IN_BIOS = 0xf800 << 16;

/** Vectors that DOS leaves free, in which programs keep a handler that they have replaced. */
export const isSpare = (number: number): boolean => number >= 0x60 && number !== 0x67;

/** The interrupt that the BIOS handles at this pointer, if it points into the BIOS. */
export function biosHandlerAt(pointer: number): number | undefined {
  const number = pointer - FIRST_IN_BIOS;
  return number >= 0 && number < 256 ? number : undefined;
}

export class Vectors {
  /** Those that the program has set. */
  state: Readonly<Record<number, number | undefined>> = {};

  get(number: number): number {
    return this.state[number] ?? (isSpare(number) ? 0 : FIRST_IN_BIOS + number);
  }

  set(number: number, pointer: number): void {
    this.state = { ...this.state, [number]: pointer };
  }

  isHooked(number: number): boolean {
    const pointer = this.state[number];
    return pointer !== undefined && pointer !== 0 && biosHandlerAt(pointer) === undefined;
  }
}
