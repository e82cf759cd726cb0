// Where variables live. Numbers, records and fixed strings are bytes of the PC's memory, which PEEK
// and BSAVE can see. Strings, arrays' descriptions and pointers are in numbered cells, out of reach
// of POKE.

import type { Ram } from '../../../console/pc/ram.ts';
import { byteString } from '../../../console/text/bytes.ts';
import { fail } from '../values/errors.ts';
import { type Scalar, STRING, type Type } from '../values/types.ts';
import type { Size } from './program.ts';
import { Space } from './space.ts';

/** BASIC's own segment. Its first bytes are left to the POKEs that were meant for the interpreter. */
export const DATA_SEGMENT = 0x1000;
export const FIRST_VARIABLE: number = DATA_SEGMENT * 16 + 0x1000;
export const MEMORY_END = 0xa0000;

const MAX_CELLS = 2 ** 17;
const MAX_STRING_BYTES = 2 ** 20;

/** An array. Its first index varies fastest. */
export interface Table {
  readonly type: Type;
  readonly address: number;
  readonly count: number;
  /** The lowest and the highest index of each dimension. */
  readonly bounds: readonly number[];
  readonly isStatic: boolean;
  /** The bounds again, for emitted code. No index is within them unless there is one dimension. */
  readonly low: number;
  readonly high: number;
}

export const NO_TABLE: Table = {
  type: STRING,
  address: 0,
  count: 0,
  bounds: [],
  isStatic: false,
  low: 1,
  high: 0,
};

interface MemoryState {
  readonly strings: readonly string[];
  readonly tables: readonly Table[];
  readonly pointers: readonly number[];
  readonly byteBlocks: Space['blocks'];
  readonly cellBlocks: Space['blocks'];
}

/** The address of an element, if the array has it. */
export function addressIn(table: Table, indices: readonly number[]): number | undefined {
  const { bounds } = table;
  if (bounds.length !== 2 * indices.length) return undefined;
  let offset = 0;
  for (let axis = indices.length - 1; axis >= 0; axis--) {
    const low = bounds[2 * axis];
    const high = bounds[2 * axis + 1];
    if (indices[axis] < low || indices[axis] > high) return undefined;
    offset = offset * (high - low + 1) + indices[axis] - low;
  }
  return table.address + offset * table.type.size;
}

export function countOf(bounds: readonly number[]): number {
  let count = 1;
  for (let at = 0; at < bounds.length; at += 2) {
    if (bounds[at + 1] < bounds[at]) fail('subscript');
    count *= bounds[at + 1] - bounds[at] + 1;
  }
  return count;
}

function copyInto<Item>(target: Item[], items: readonly Item[]): void {
  target.length = 0;
  for (const item of items) target.push(item);
}

export class Memory {
  readonly view: DataView;
  readonly bytes: Uint8Array;
  /** The same bytes, for emitted code. */
  readonly Int16: Int16Array;
  readonly Int32: Int32Array;
  readonly Float32: Float32Array;
  readonly Float64: Float64Array;
  /** A cell is the same index in these three. Emitted code holds them, so they are never replaced. */
  readonly strings: string[] = [];
  readonly tables: Table[] = [];
  readonly pointers: number[] = [];
  /** A block starts on a paragraph, so that an array is at offset 0 of its segment. */
  readonly byteSpace: Space = new Space(MEMORY_END, 16);
  readonly cellSpace: Space = new Space(MAX_CELLS, 1);

  constructor({ view, bytes }: Ram) {
    this.view = view;
    this.bytes = bytes;
    this.Int16 = new Int16Array(bytes.buffer);
    this.Int32 = new Int32Array(bytes.buffer);
    this.Float32 = new Float32Array(bytes.buffer);
    this.Float64 = new Float64Array(bytes.buffer);
  }

  /** Forgets every variable. Blocks will start at `heap` at the earliest. */
  reset({ bytes, cells }: Size, heap: number): void {
    this.byteSpace.reset(DATA_SEGMENT * 16, Math.max(FIRST_VARIABLE + bytes, heap));
    this.cellSpace.reset(0, cells + 1);
    this.bytes.fill(0, FIRST_VARIABLE, FIRST_VARIABLE + bytes);
    this.strings.length = this.tables.length = this.pointers.length = 0;
    this.#blank(0, cells + 1);
  }

  takeBytes(size: number): number {
    const address = this.byteSpace.take(size);
    this.bytes.fill(0, address, address + size);
    return address;
  }

  takeCells(count: number): number {
    const first = this.cellSpace.take(count);
    this.#blank(first, count);
    return first;
  }

  /** Frees these cells, and the arrays that they describe. */
  releaseCells(first: number, count: number): void {
    for (let cell = first; cell < first + count; cell++) this.erase(cell);
    this.#blank(first, count);
    this.cellSpace.release(first);
  }

  dimension(cell: number, type: Type, bounds: readonly number[], isStatic = false): Table {
    if (this.tables[cell] !== NO_TABLE) fail('duplicate');
    const count = countOf(bounds);
    const address = type === STRING ? this.takeCells(count) : this.takeBytes(count * type.size);
    const [low, high] = bounds.length === 2 ? bounds : [1, 0];
    return (this.tables[cell] = { type, address, count, bounds, isStatic, low, high });
  }

  erase(cell: number): void {
    const table = this.tables[cell];
    if (table === NO_TABLE) return;
    this.tables[cell] = NO_TABLE;
    if (table.type === STRING) this.releaseCells(table.address, table.count);
    else this.byteSpace.release(table.address);
  }

  get(address: number, { kind, size }: Type): Scalar {
    if (kind === 'integer') return this.view.getInt16(address, true);
    if (kind === 'single') return this.view.getFloat32(address, true);
    if (kind === 'long') return this.view.getInt32(address, true);
    if (kind === 'double') return this.view.getFloat64(address, true);
    return kind === 'string' ? this.strings[address] : this.text(address, size);
  }

  /** A number must already fit the type. */
  set(address: number, { kind, size }: Type, value: Scalar): void {
    if (typeof value === 'string') {
      if (kind === 'string') this.strings[address] = value;
      else this.setText(address, value.slice(0, size).padEnd(size));
    } else if (kind === 'integer') this.view.setInt16(address, value, true);
    else if (kind === 'single') this.view.setFloat32(address, value, true);
    else if (kind === 'long') this.view.setInt32(address, value, true);
    else this.view.setFloat64(address, value, true);
  }

  text(address: number, length: number): string {
    return byteString(this.bytes.subarray(address, address + length));
  }

  setText(address: number, text: string): void {
    for (let at = 0; at < text.length; at++) this.bytes[address + at] = text.charCodeAt(at);
  }

  get stringBytes(): number {
    return this.strings.reduce((sum, text) => sum + text.length, 0);
  }

  checkStringSpace(): void {
    if (this.stringBytes <= MAX_STRING_BYTES) return;
    fail('outOfStringSpace', 'strings are limited to 1 MiB', 'les chaînes sont limitées à 1 Mio');
  }

  snapshot(): MemoryState {
    return {
      strings: [...this.strings],
      tables: [...this.tables],
      pointers: [...this.pointers],
      byteBlocks: [...this.byteSpace.blocks],
      cellBlocks: [...this.cellSpace.blocks],
    };
  }

  restore({ strings, tables, pointers, byteBlocks, cellBlocks }: MemoryState): void {
    copyInto(this.strings, strings);
    copyInto(this.tables, tables);
    copyInto(this.pointers, pointers);
    this.byteSpace.blocks = [...byteBlocks];
    this.cellSpace.blocks = [...cellBlocks];
  }

  #blank(first: number, count: number): void {
    for (let cell = first; cell < first + Math.max(count, 1); cell++) {
      this.strings[cell] = '';
      this.tables[cell] = NO_TABLE;
      this.pointers[cell] = 0;
    }
  }
}
