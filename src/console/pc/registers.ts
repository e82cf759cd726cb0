// The processor's registers, as an interrupt sees them. They lie in memory as in the Dos unit's record.

import { linear } from './addresses.ts';

const OFFSETS = { a: 0, b: 2, c: 4, d: 6 } as const;
const WORD_OFFSETS = { bp: 8, si: 10, di: 12, ds: 14, es: 16 } as const;
const FLAGS = 18;
const [CARRY_FLAG, ZERO_FLAG] = [1, 0x40];

type Letter = keyof typeof OFFSETS;

type WordRegister = keyof typeof WORD_OFFSETS;

export type Register = WordRegister | `${Letter}${'x' | 'h' | 'l'}`;

const isWord = (name: string): boolean => name[1] === 'x' || name in WORD_OFFSETS;

export class Registers {
  readonly #view: DataView;
  readonly #address: number;

  constructor(view: DataView, address: number) {
    this.#view = view;
    this.#address = address;
  }

  get(name: Register): number {
    const at = this.#addressOf(name);
    return isWord(name) ? this.#view.getUint16(at, true) : this.#view.getUint8(at);
  }

  set(values: Partial<Record<Register, number>>): void {
    for (const [name, value] of Object.entries(values)) {
      const at = this.#addressOf(name);
      if (isWord(name)) this.#view.setUint16(at, value, true);
      else this.#view.setUint8(at, value);
    }
  }

  /** The address that a pair such as ES:DX points to. */
  addressIn(segment: Register, offset: Register): number {
    return linear((this.get(segment) << 16) | this.get(offset));
  }

  /** Sets the zero flag or not, and clears the others. */
  setFlags(isZero: boolean): void {
    this.#view.setUint16(this.#address + FLAGS, isZero ? ZERO_FLAG : 0, true);
  }

  setCarry(isSet: boolean): void {
    const others = this.#view.getUint8(this.#address + FLAGS) & ~CARRY_FLAG;
    this.#view.setUint8(this.#address + FLAGS, others | (isSet ? CARRY_FLAG : 0));
  }

  #addressOf(name: string): number {
    if (name in WORD_OFFSETS) return this.#address + WORD_OFFSETS[name as WordRegister];
    return this.#address + OFFSETS[name[0] as Letter] + (name[1] === 'h' ? 1 : 0);
  }
}
