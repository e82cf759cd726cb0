// Intr and MsDos, and reads of the BIOS's variables.

import type { Bios } from '../../../console/pc/bios.ts';
import { Registers } from '../../../console/pc/registers.ts';
import type { Program } from '../../../console/program.ts';
import { unsupportedMessage } from '../faults.ts';
import { halt, UnsupportedCall } from './errors.ts';
import type { Memory } from './memory.ts';

const [DOS, TERMINATE] = [0x21, 0x4c];

export const hex = (value: number): string =>
  `$${value.toString(16).toUpperCase().padStart(2, '0')}`;

export class Interrupts {
  readonly #bios: Bios;
  readonly #view: DataView;

  constructor(bios: Bios, { view }: Memory) {
    this.#bios = bios;
    this.#view = view;
  }

  *interrupt(number: number, address: number, line: number): Program {
    const registers = new Registers(this.#view, address);
    if (number === DOS && registers.get('ah') === TERMINATE) halt(registers.get('al'));
    if (yield* this.#bios.serve(number, registers)) return;
    const which = `${hex(number)}, AH=${hex(registers.get('ah'))}, AL=${hex(registers.get('al'))}`;
    throw new UnsupportedCall(
      line,
      unsupportedMessage(`interrupt ${which}`, `l'interruption ${which}`),
    );
  }

  /** Updates the BIOS variable that the program is about to read, and returns its address. */
  *biosData(address: number): Program<number> {
    yield* this.#bios.refresh(address);
    return address;
  }
}
