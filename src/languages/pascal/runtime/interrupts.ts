// Intr, MsDos and Keep, and reads of the BIOS's variables.

import type { Console } from '../../../console/cartridge.ts';
import type { Bios } from '../../../console/pc/bios.ts';
import { Registers } from '../../../console/pc/registers.ts';
import type { Program } from '../../../console/program.ts';
import { unsupportedMessage } from '../faults.ts';
import type { DosProcess } from './dos-process.ts';
import { halt, UnsupportedCall } from './errors.ts';
import type { Memory } from './memory.ts';

const [DOS, TERMINATE] = [0x21, 0x4c];

export const hex = (value: number): string =>
  `$${value.toString(16).toUpperCase().padStart(2, '0')}`;

const RESIDENT = {
  en: 'This program has ended, and stays resident: only its interrupt handlers still run.',
  fr: 'Ce programme est terminé et reste résident : seules ses routines d’interruption tournent encore.',
};

export class Interrupts {
  readonly #console: Console;
  readonly #process: DosProcess;
  readonly #bios: Bios;
  readonly #view: DataView;

  constructor(console: Console, bios: Bios, { view }: Memory, process: DosProcess) {
    this.#console = console;
    this.#process = process;
    this.#bios = bios;
    this.#view = view;
  }

  *interrupt(number: number, address: number, line: number): Program {
    const registers = new Registers(this.#view, address);
    if (number === DOS && registers.get('ah') === TERMINATE) halt(registers.get('al'));
    if (number === DOS && this.#process.serve(registers)) return;
    if (yield* this.#bios.serve(number, registers)) return;
    const which = `${hex(number)}, AH=${hex(registers.get('ah'))}, AL=${hex(registers.get('al'))}`;
    throw new UnsupportedCall(
      line,
      unsupportedMessage(`interrupt ${which}`, `l'interruption ${which}`),
    );
  }

  tellOfResident(): void {
    this.#console.host.notice(RESIDENT);
  }

  /** There is no shell to go back to, so keys are read and nothing comes of them. */
  *stayResident(): Program {
    for (;;) yield* this.#console.crt.readKey();
  }

  /** Updates the BIOS variable that the program is about to read, and returns its address. */
  *biosData(address: number): Program<number> {
    yield* this.#bios.refresh(address);
    return address;
  }
}
