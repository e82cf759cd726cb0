// A call of interrupt $21, and the shape of what answers it.

import type { Registers } from '../registers.ts';
import type { Video } from '../video/video.ts';
import type { Dos } from './dos.ts';

const LONGEST_PATH = 128;

/** One call, with the memory that its registers point to. That may be the screen's. */
export class Call {
  readonly registers: Registers;
  readonly #memory: Video;

  constructor(registers: Registers, memory: Video) {
    this.registers = registers;
    this.#memory = memory;
  }

  get buffer(): number {
    return this.registers.addressIn('ds', 'dx');
  }

  get handle(): number {
    return this.registers.get('bx');
  }

  /** Most functions have a form that reads and one that sets, which AL chooses. */
  get isSetting(): boolean {
    return this.registers.get('al') === 1;
  }

  load(address: number, count: number): string {
    let bytes = '';
    for (let at = 0; at < count; at++)
      bytes += String.fromCharCode(this.#memory.peek(address + at));
    return bytes;
  }

  store(address: number, bytes: string): void {
    for (let at = 0; at < bytes.length; at++) this.#memory.poke(address + at, bytes.charCodeAt(at));
  }

  path(address = this.buffer): string {
    return this.load(address, LONGEST_PATH).split('\0', 1)[0];
  }
}

type Results = Parameters<Registers['set']>[0];

export type Service = (dos: Dos, call: Call, registers: Registers) => Results | void;

/** By the function's number. */
export type Services = Readonly<Record<number, Service | undefined>>;
