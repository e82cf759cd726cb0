// The registers that assembly code works on. They lie in memory, where a snapshot finds them, and
// begin as the Dos unit's record does, so that an interrupt can be given their address.

import { DATA_START, REGISTERS, STACK } from '../layout.ts';

const ORDER = ['ax', 'bx', 'cx', 'dx', 'bp', 'si', 'di', 'ds', 'es', 'flags', 'fs', 'gs'] as const;

export type Stored = (typeof ORDER)[number];

/** The address of each register. SP is the pointer of the program's own stack. */
export const AT = Object.fromEntries(
  ORDER.map((name, index) => [name, REGISTERS + 2 * index]),
) as Readonly<Record<Stored, number>>;

/** From a register to the high half of its 32-bit form. */
export const HIGH_HALF = 2 * ORDER.length;

export const REGISTER_BYTES = 2 * HIGH_HALF;

/** DS. Data that a program keeps among its code is there too, so it is also CS. */
export const DATA_SEGMENT = DATA_START >> 4;
export const STACK_SEGMENT = STACK.start >> 4;

export const CARRY = 0x1;
export const PARITY = 0x4;
export const AUXILIARY = 0x10;
export const ZERO = 0x40;
export const SIGN = 0x80;
export const INTERRUPTS = 0x200;
export const DIRECTION = 0x400;
export const OVERFLOW = 0x800;

/** In bytes. A value of 1 or 2 bytes is unsigned, and one of 4 is signed. */
export type Size = 1 | 2 | 4;

export function truncated(size: Size, value: number): number {
  return size === 4 ? value | 0 : value & ((1 << (8 * size)) - 1);
}

export function signed(size: Size, value: number): number {
  return (value << (32 - 8 * size)) >> (32 - 8 * size);
}

/** As a program, or an interrupt handler, finds them. */
export function resetRegisters(view: DataView, given: Partial<Record<string, number>> = {}): void {
  const values: typeof given = { flags: INTERRUPTS, ...given, ds: DATA_SEGMENT };
  for (const name of ORDER) view.setUint16(AT[name], values[name] ?? 0, true);
}

export class RegisterFile {
  readonly #view: DataView;

  constructor(view: DataView) {
    this.#view = view;
  }

  get(address: number, size: Size = 2): number {
    const low = this.#view.getUint16(address, true);
    if (size === 4) return low | (this.#view.getUint16(address + HIGH_HALF, true) << 16);
    return size === 1 ? low & 255 : low;
  }

  set(address: number, value: number, size: Size = 2): void {
    if (size === 1) this.#view.setUint8(address, value);
    else this.#view.setUint16(address, value, true);
    if (size === 4) this.#view.setUint16(address + HIGH_HALF, value >> 16, true);
  }

  has(flag: number): boolean {
    return (this.#view.getUint16(AT.flags, true) & flag) !== 0;
  }

  /** Sets the flags that are in `mask`. */
  setFlags(mask: number, flags: number): void {
    this.#view.setUint16(AT.flags, (this.#view.getUint16(AT.flags, true) & ~mask) | flags, true);
  }
}
