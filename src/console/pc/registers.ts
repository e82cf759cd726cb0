// The processor's registers, as an interrupt sees them. They lie in memory as in the Dos unit's record.

const OFFSETS = { a: 0, b: 2, c: 4, d: 6 } as const;
const FLAGS = 18;
const ZERO_FLAG = 0x40;

type Letter = keyof typeof OFFSETS;

export type Register = `${Letter}${'x' | 'h' | 'l'}`;

export class Registers {
  readonly #view: DataView;
  readonly #address: number;

  constructor(view: DataView, address: number) {
    this.#view = view;
    this.#address = address;
  }

  get(name: Register): number {
    const at = this.#addressOf(name);
    return name[1] === 'x' ? this.#view.getUint16(at, true) : this.#view.getUint8(at);
  }

  set(values: Partial<Record<Register, number>>): void {
    for (const [name, value] of Object.entries(values)) {
      const at = this.#addressOf(name);
      if (name[1] === 'x') this.#view.setUint16(at, value, true);
      else this.#view.setUint8(at, value);
    }
  }

  /** Sets the zero flag or not, and clears the others. */
  setFlags(isZero: boolean): void {
    this.#view.setUint16(this.#address + FLAGS, isZero ? ZERO_FLAG : 0, true);
  }

  #addressOf(name: string): number {
    return this.#address + OFFSETS[name[0] as Letter] + (name[1] === 'h' ? 1 : 0);
  }
}
