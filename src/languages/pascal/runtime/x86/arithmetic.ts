// The processor's arithmetic: each operation gives its result, and sets the flags.

import { ERRORS, raise } from '../errors.ts';
import {
  AT,
  AUXILIARY,
  CARRY,
  OVERFLOW,
  PARITY,
  type RegisterFile,
  SIGN,
  signed,
  type Size,
  truncated,
  ZERO,
} from './registers.ts';

/** In the order of their machine code, where 6 is a second `shl`. */
export const SHIFTS = ['rol', 'ror', 'rcl', 'rcr', 'shl', 'shr', 'sal', 'sar'] as const;

export const ADJUSTMENTS = ['daa', 'das', 'aaa', 'aas'] as const;

const STATUS = CARRY | PARITY | AUXILIARY | ZERO | SIGN | OVERFLOW;

const PARITIES = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte.toString(2).replaceAll('0', '').length % 2 ? 0 : PARITY,
);

const topBit = (size: Size, value: number): number => (value >>> (8 * size - 1)) & 1;

export class X86Arithmetic {
  readonly #registers: RegisterFile;

  constructor(registers: RegisterFile) {
    this.#registers = registers;
  }

  x86Add(size: Size, a: number, b: number, carry: number): number {
    const sum = (a + b + carry) | 0;
    const carried = topBit(size, (a & b) | ((a | b) & ~sum));
    const overflow = topBit(size, (a ^ sum) & (b ^ sum)) * OVERFLOW;
    return this.#result(size, sum, carried | overflow | ((a ^ b ^ sum) & AUXILIARY));
  }

  x86Subtract(size: Size, a: number, b: number, borrow: number): number {
    const rest = (a - b - borrow) | 0;
    const borrowed = topBit(size, (~a & b) | ((~a | b) & rest));
    const overflow = topBit(size, (a ^ b) & (a ^ rest)) * OVERFLOW;
    return this.#result(size, rest, borrowed | overflow | ((a ^ b ^ rest) & AUXILIARY));
  }

  /** `inc` and `dec`, which keep the carry. */
  x86Step(size: Size, a: number, step: number): number {
    const next = (a + step) | 0;
    const overflow = topBit(size, (a ^ next) & (step ^ next)) * OVERFLOW;
    const carry = Number(this.#registers.has(CARRY));
    return this.#result(size, next, carry | overflow | ((a ^ next) & AUXILIARY));
  }

  x86Logic(size: Size, result: number): number {
    return this.#result(size, result, 0);
  }

  /** `kind` is an index in SHIFTS. */
  x86Shift(kind: number, size: Size, value: number, count: number): number {
    const places = count & 31;
    if (places === 0) return value;
    if (kind < 4) return this.#rotate(kind, size, value, places);
    if (kind % 2 === 0) return this.#shifted(size, value, value << places, value << (places - 1));
    const almost = kind === 7 ? signed(size, value) >> (places - 1) : value >>> (places - 1);
    const result = kind === 7 ? almost >> 1 : almost >>> 1;
    return this.#result(size, result, (almost & 1) | (topBit(size, value ^ result) * OVERFLOW));
  }

  /** `shld` and `shrd`, which shift in the bits of `other`. */
  x86ShiftDouble(isLeft: number, size: Size, value: number, other: number, count: number): number {
    const places = count & 31;
    if (places === 0) return value;
    const rest = 8 * size - places;
    if (isLeft)
      return this.#shifted(
        size,
        value,
        (value << places) | (other >>> rest),
        value << (places - 1),
      );
    return this.#result(size, (value >>> places) | (other << rest), (value >>> (places - 1)) & 1);
  }

  /** Multiplies the accumulator, into AX, DX:AX or EDX:EAX. */
  x86Multiply(size: Size, isSigned: number, factor: number): void {
    const registers = this.#registers;
    const [a, b] = [registers.get(AT.ax, size), factor].map((value) =>
      isSigned ? signed(size, value) : value >>> 0,
    );
    const low = Math.imul(a, b);
    const high = size === 4 ? Number((BigInt(a) * BigInt(b)) >> 32n) : low >> (8 * size);
    this.#setPair(size, low, high);
    this.#setSpill(a * b !== (isSigned ? signed(size, low) : truncated(size, low) >>> 0));
  }

  /** `imul` with a target, which takes the low half. */
  x86Product(size: Size, a: number, b: number): number {
    const low = Math.imul(a, b);
    this.#setSpill(signed(size, a) * signed(size, b) !== signed(size, low));
    return truncated(size, low);
  }

  /** A quotient that does not fit is error 200 too, as on a PC. */
  x86Divide(size: Size, isSigned: number, by: number, line: number): void {
    const registers = this.#registers;
    const whole = (value: number): number => (isSigned ? signed(size, value) : value >>> 0);
    const high = whole(size === 1 ? registers.get(AT.ax) >> 8 : registers.get(AT.dx, size));
    const [low, divisor] = [registers.get(AT.ax, size) >>> 0, whole(by)];
    if (divisor === 0) raise(ERRORS.divisionByZero, line);
    const quotient =
      size === 4
        ? Number(((BigInt(high) << 32n) + BigInt(low)) / BigInt(divisor))
        : Math.trunc((high * (1 << (8 * size)) + low) / divisor);
    if (quotient !== whole(truncated(size, quotient))) raise(ERRORS.divisionByZero, line);
    const dividend = size === 4 ? low : (high << (8 * size)) + low;
    this.#setPair(size, quotient, dividend - Math.imul(quotient, divisor));
  }

  /** Corrects AL after decimal arithmetic. `kind` is an index in ADJUSTMENTS. */
  x86Adjust(kind: number): void {
    const registers = this.#registers;
    const [ax, sign] = [registers.get(AT.ax), kind % 2 ? -1 : 1];
    const isLowOver = (ax & 15) > 9 || registers.has(AUXILIARY);
    if (kind >= 2) {
      registers.set(AT.ax, (isLowOver ? ax + sign * 0x106 : ax) & 0xff0f);
      registers.setFlags(CARRY | AUXILIARY, isLowOver ? CARRY | AUXILIARY : 0);
      return;
    }
    const isHighOver = (ax & 255) > 0x99 || registers.has(CARRY);
    const al = (ax & 255) + sign * ((isLowOver ? 6 : 0) + (isHighOver ? 0x60 : 0));
    const flags = (isLowOver ? AUXILIARY : 0) | (isHighOver || al < 0 ? CARRY : 0);
    registers.set(AT.ax, this.#result(1, al, flags), 1);
  }

  #result(size: Size, result: number, others: number): number {
    const value = truncated(size, result);
    const flags = PARITIES[value & 255] | (value === 0 ? ZERO : 0) | (topBit(size, value) * SIGN);
    this.#registers.setFlags(STATUS, flags | others);
    return value;
  }

  /** Ends a shift to the left. `almost` is the value before its last step. */
  #shifted(size: Size, value: number, result: number, almost: number): number {
    const overflow = topBit(size, value ^ result) * OVERFLOW;
    return this.#result(size, result, topBit(size, almost) | overflow);
  }

  #rotate(kind: number, size: Size, start: number, places: number): number {
    let [value, before, carry] = [start, start, Number(this.#registers.has(CARRY))];
    for (let step = 0; step < places; step++) {
      const out = kind % 2 ? value & 1 : topBit(size, value);
      const entering = kind < 2 ? out : carry;
      before = value;
      value = kind % 2 ? (value >>> 1) | (entering << (8 * size - 1)) : (value << 1) | entering;
      value = truncated(size, value);
      carry = out;
    }
    this.#registers.setFlags(CARRY | OVERFLOW, carry | (topBit(size, before ^ value) * OVERFLOW));
    return value;
  }

  #setPair(size: Size, low: number, high: number): void {
    this.#registers.set(AT.ax, low, size);
    this.#registers.set(size === 1 ? AT.ax + 1 : AT.dx, high, size);
  }

  #setSpill(hasSpilled: boolean): void {
    this.#registers.setFlags(CARRY | OVERFLOW, hasSpilled ? CARRY | OVERFLOW : 0);
  }
}
