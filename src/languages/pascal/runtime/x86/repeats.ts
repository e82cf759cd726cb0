// `rep movs` and `rep stos` as one block operation. Where that would give another result than going
// item by item, these do nothing, and leave the work to the emitted loop.

import { ADDRESS_MASK, GRAPHICS } from '../../../../console/pc/addresses.ts';
import type { Processor } from '../../../../console/pc/processor.ts';
import type { Memory } from '../memory.ts';
import { AT, DIRECTION, type RegisterFile, type Size } from './registers.ts';

type Blocks = Pick<Memory, 'bytes' | 'move' | 'fillChar'>;

export class X86Repeats {
  readonly #registers: RegisterFile;
  readonly #memory: Blocks;
  readonly #processor: Processor;

  constructor(registers: RegisterFile, memory: Blocks, processor: Processor) {
    this.#registers = registers;
    this.#memory = memory;
    this.#processor = processor;
  }

  x86RepeatMove(size: Size, segment: number): void {
    const registers = this.#registers;
    const length = registers.get(AT.cx) * size;
    const source = this.#lowest(segment, AT.si, size);
    const target = this.#lowest(registers.get(AT.es), AT.di, size);
    if (source === undefined || target === undefined) return;
    // A copy that runs into what it has just written repeats a pattern.
    const lead = registers.has(DIRECTION) ? source - target : target - source;
    if (lead > 0 && lead < length) return;
    this.#memory.move(source, target, length);
    this.#advance(AT.si, length);
    this.#finish(length);
  }

  x86RepeatStore(size: Size): void {
    const registers = this.#registers;
    const { bytes, fillChar } = this.#memory;
    const [length, value] = [registers.get(AT.cx) * size, registers.get(AT.ax, size)];
    const target = this.#lowest(registers.get(AT.es), AT.di, size);
    if (target === undefined) return;
    const isUniform = ((value ^ (value >>> 8)) & ((1 << (8 * size - 8)) - 1)) === 0;
    if (isUniform) fillChar(target, length, value & 255);
    else if (target < GRAPHICS.end && target + length > GRAPHICS.start) return;
    else for (let at = 0; at < length; at++) bytes[target + at] = value >> (8 * (at & (size - 1)));
    this.#finish(length);
  }

  /** Where the block starts in memory, unless it wraps around its segment. */
  #lowest(segment: number, index: number, size: Size): number | undefined {
    const registers = this.#registers;
    const length = registers.get(AT.cx) * size;
    const offset = registers.get(index) - (registers.has(DIRECTION) ? length - size : 0);
    return offset < 0 || offset + length > 0x10000
      ? undefined
      : (16 * segment + offset) & ADDRESS_MASK;
  }

  #advance(index: number, length: number): void {
    const registers = this.#registers;
    registers.set(index, registers.get(index) + (registers.has(DIRECTION) ? -length : length));
  }

  #finish(length: number): void {
    this.#advance(AT.di, length);
    this.#processor.spend(this.#registers.get(AT.cx));
    this.#registers.set(AT.cx, 0);
  }
}
