// A range of addresses, from which arrays and the variables of calls take blocks.

import { fail } from '../values/errors.ts';

interface Block {
  readonly start: number;
  readonly end: number;
}

export class Space {
  /** In the order of their addresses. The first holds the main program's variables. */
  blocks: Block[] = [];
  readonly #limit: number;
  readonly #alignment: number;

  constructor(limit: number, alignment: number) {
    this.#limit = limit;
    this.#alignment = alignment;
  }

  get top(): number {
    return this.blocks[this.blocks.length - 1].end;
  }

  get free(): number {
    return this.#limit - this.top;
  }

  reset(start: number, end: number): void {
    this.blocks = [{ start, end: this.#aligned(end) }];
  }

  take(size: number): number {
    const { blocks } = this;
    const length = this.#aligned(Math.max(size, 1));
    const fitsAfter = ({ end }: Block, index: number): boolean =>
      end + length <= (blocks[index + 1]?.start ?? this.#limit);
    const before = length <= this.free ? blocks.length - 1 : blocks.findIndex(fitsAfter);
    if (before < 0) fail('outOfMemory');
    const start = blocks[before].end;
    if (before === blocks.length - 1) blocks.push({ start, end: start + length });
    else blocks.splice(before + 1, 0, { start, end: start + length });
    return start;
  }

  release(address: number): void {
    const index = this.blocks.findLastIndex(({ start }) => start === address);
    if (index === this.blocks.length - 1) this.blocks.pop();
    else this.blocks.splice(index, 1);
  }

  startOf(address: number): number {
    return this.blocks.findLast(({ start }) => start <= address)?.start ?? 0;
  }

  #aligned(size: number): number {
    return Math.ceil(size / this.#alignment) * this.#alignment;
  }
}
