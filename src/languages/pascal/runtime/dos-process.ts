// What DOS keeps for a running program: its prefix with the command line, and blocks of memory.

import { GRAPHICS, linear } from '../../../console/pc/addresses.ts';
import { ENVIRONMENT } from '../../../console/pc/dos/dos.ts';
import type { Registers } from '../../../console/pc/registers.ts';
import type { Heap } from './heap.ts';
import { ENVIRONMENT_BLOCK, HEAP, PREFIX } from './layout.ts';
import type { Memory } from './memory.ts';

const [ALLOCATE, FREE, RESIZE] = [0x48, 0x49, 0x4a];
const GET_PREFIX = new Set([0x51, 0x62]);
const [NO_MEMORY, BAD_BLOCK] = [8, 9];

const PARAGRAPH = 16;
const [MEMORY_END, PARENT, ENVIRONMENT_SEGMENT, COMMAND_LINE] = [0x02, 0x16, 0x2c, 0x80];
const LONGEST_LINE = 126;

/** The paragraph before a block has a mark, the block's size and where the heap put it. */
const HEADER = { mark: 0x4d, paragraphs: 3, pointer: 8 };

/** With room for the header, and for moving the block to a whole paragraph. */
const bytesFor = (paragraphs: number): number => PARAGRAPH * (paragraphs + 2);

export class DosProcess {
  readonly #view: DataView;
  readonly #heap: Heap;

  constructor(memory: Memory, heap: Heap, path: string, args: readonly string[]) {
    const view = (this.#view = memory.view);
    this.#heap = heap;
    const line = args
      .map((each) => ` ${each}`)
      .join('')
      .slice(0, LONGEST_LINE);
    memory.storeBytes(PREFIX + COMMAND_LINE, `${String.fromCharCode(line.length)}${line}\r`);
    view.setUint16(PREFIX + MEMORY_END, GRAPHICS.start / PARAGRAPH, true);
    // Like the first shell, it is its own parent, which ends a walk up the chain.
    view.setUint16(PREFIX + PARENT, PREFIX / PARAGRAPH, true);
    view.setUint16(PREFIX + ENVIRONMENT_SEGMENT, ENVIRONMENT_BLOCK / PARAGRAPH, true);
    memory.storeBytes(
      ENVIRONMENT_BLOCK,
      `${ENVIRONMENT.join('\0')}\0\0\x01\0${path.slice(0, LONGEST_LINE)}\0`,
    );
  }

  /** Runs a function of interrupt $21. Returns false if it is not one of these. */
  serve(registers: Registers): boolean {
    const service = registers.get('ah');
    if (GET_PREFIX.has(service)) registers.set({ bx: PREFIX / PARAGRAPH });
    else if ([ALLOCATE, FREE, RESIZE].includes(service)) {
      const error = service === ALLOCATE ? this.#allocate(registers) : this.#change(registers);
      if (error) registers.set({ ax: error });
      registers.setCarry(error !== undefined);
    } else return false;
    return true;
  }

  /** Blocks come from Pascal's heap, which has all the free memory. */
  #allocate(registers: Registers): number | undefined {
    const paragraphs = registers.get('bx');
    const spare = this.#heap.maxAvail() - bytesFor(0);
    if (PARAGRAPH * paragraphs > spare) {
      registers.set({ bx: Math.max(spare, 0) / PARAGRAPH });
      return NO_MEMORY;
    }
    const pointer = this.#heap.allocate(bytesFor(paragraphs), 0);
    const header = (linear(pointer) + PARAGRAPH - 1) & -PARAGRAPH;
    this.#view.setUint8(header, HEADER.mark);
    this.#view.setUint16(header + HEADER.paragraphs, paragraphs, true);
    this.#view.setInt32(header + HEADER.pointer, pointer, true);
    registers.set({ ax: header / PARAGRAPH + 1 });
    return undefined;
  }

  /** A block cannot grow, and keeps its room when it shrinks. */
  #change(registers: Registers): number | undefined {
    const start = PARAGRAPH * registers.get('es');
    if (start === PREFIX || start === ENVIRONMENT_BLOCK) return undefined;
    const header = start - PARAGRAPH;
    if (header < HEAP.start || this.#view.getUint8(header) !== HEADER.mark) return BAD_BLOCK;
    const paragraphs = this.#view.getUint16(header + HEADER.paragraphs, true);
    if (registers.get('ah') === RESIZE) {
      if (registers.get('bx') <= paragraphs) return undefined;
      registers.set({ bx: paragraphs });
      return NO_MEMORY;
    }
    this.#view.setUint8(header, 0);
    const pointer = this.#view.getInt32(header + HEADER.pointer, true);
    return this.#heap.free(pointer, bytesFor(paragraphs)) ? undefined : BAD_BLOCK;
  }
}
