// The Dos unit's clock and dates.

import type { Dos } from '../../../console/pc/dos/dos.ts';
import type { Program } from '../../../console/program.ts';
import type { Memory } from './memory.ts';

/** How year, month, day, hour, minute and second lie in a packed time. */
const PACKING = [
  { shift: 25, bits: 7, origin: 1980, unit: 1 },
  { shift: 21, bits: 4, origin: 0, unit: 1 },
  { shift: 16, bits: 5, origin: 0, unit: 1 },
  { shift: 11, bits: 5, origin: 0, unit: 1 },
  { shift: 5, bits: 6, origin: 0, unit: 1 },
  { shift: 0, bits: 5, origin: 0, unit: 2 },
];

export class DosClock {
  readonly #view: DataView;
  readonly #dos: Dos;

  constructor({ view }: Memory, dos: Dos) {
    this.#view = view;
    this.#dos = dos;
  }

  *getTime(...addresses: number[]): Program {
    const { hour, minute, second, millisecond } = yield* this.#dos.readDate();
    this.#storeWords(addresses, [hour, minute, second, Math.floor(millisecond / 10)]);
  }

  *getDate(...addresses: number[]): Program {
    const { year, month, day, weekday } = yield* this.#dos.readDate();
    this.#storeWords(addresses, [year, month, day, weekday]);
  }

  setDate(year: number, month: number, day: number): void {
    this.#dos.setDate({ year, month, day });
  }

  setTime(hour: number, minute: number, second: number, hundredths: number): void {
    this.#dos.setDate({ hour, minute, second, millisecond: 10 * hundredths });
  }

  packTime(record: number, address: number): void {
    let packed = 0;
    for (const [index, { shift, origin, unit }] of PACKING.entries()) {
      packed |= ((this.#view.getUint16(record + 2 * index, true) - origin) / unit) << shift;
    }
    this.#view.setInt32(address, packed, true);
  }

  unpackTime(packed: number, record: number): void {
    for (const [index, { shift, bits, origin, unit }] of PACKING.entries()) {
      this.#view.setUint16(
        record + 2 * index,
        ((packed >>> shift) % (1 << bits)) * unit + origin,
        true,
      );
    }
  }

  #storeWords(addresses: readonly number[], values: readonly number[]): void {
    for (const [index, address] of addresses.entries())
      this.#view.setUint16(address, values[index], true);
  }
}
