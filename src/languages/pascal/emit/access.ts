// The code that loads and stores each type of value in memory. Addresses and values are code too.

import { storageOf } from '../typed/relations.ts';
import type { Expression } from '../typed/tree.ts';
import type { Type } from '../typed/types.ts';
import type { Writer } from './writer.ts';

/** A record up to this size is copied a word at a time, which beats a call. */
const SMALL_RECORD = 32;

/** The most copies to unroll in one program, since each makes the code longer. */
const MAX_UNROLLED = 500;

type Width = readonly [accessor: string, bytes: number];

const INTEGERS: readonly Width[] = [
  ['Int32', 4],
  ['Int16', 2],
  ['Int8', 1],
];

/** Where a location is, if it is in memory. */
export function addressIn(location: Expression): Expression | undefined {
  if (location.kind === 'memory') return location.operands[0];
  return location.kind === 'variable' && location.variable.isInMemory
    ? location.variable.address
    : undefined;
}

/** The suffix of DataView's methods for a type that one of them handles. */
export function accessorOf(
  type: Type,
): 'Int8' | 'Uint8' | 'Int16' | 'Uint16' | 'Int32' | 'Float32' | 'Float64' {
  if (type.kind === 'real') return type.format === 'Single' ? 'Float32' : 'Float64';
  if (type.kind !== 'ordinal' || type.size >= 4) return 'Int32';
  return `${storageOf(type).low < 0 ? 'Int' : 'Uint'}${type.size === 1 ? 8 : 16}`;
}

export function load(writer: Writer, type: Type, address: string): string {
  if (type.kind === 'string') return writer.library('loadString', address);
  if (type.kind === 'set') return writer.library('loadSet', address, type.firstByte, type.size);
  if (type.kind === 'real' && type.format === 'Real') return writer.library('loadReal', address);
  const accessor = accessorOf(type);
  return accessor === 'Uint8' ? `bytes[${address}]` : `view.get${accessor}(${address},true)`;
}

export function save(writer: Writer, type: Type, address: string, value: string): string {
  if (type.kind === 'set')
    return writer.library('storeSet', address, value, type.firstByte, type.size);
  if (type.kind === 'real' && type.format === 'Real')
    return writer.library('storeReal', address, value);
  if (type.size === 1) return `(bytes[${address}]=${value})`;
  return `view.set${accessorOf(type)}(${address},${value},true)`;
}

/** `to` and `from` are scratch variables that every routine has. */
export function copy(writer: Writer, address: string, source: string, size: number): string {
  if (size > SMALL_RECORD || ++writer.output.smallCopies > MAX_UNROLLED) {
    writer.cost += size >> 6;
    return writer.library('move', source, address, size);
  }
  const steps = [`from=${source}`, `to=${address}`];
  for (const [at, accessor] of chunksOf(size, INTEGERS)) {
    steps.push(`view.set${accessor}(to+${at},view.get${accessor}(from+${at},true),true)`);
  }
  return `(${steps.join(',')})`;
}

export function clear(writer: Writer, address: string, size: number): string {
  if (size > SMALL_RECORD) return `${writer.library('clearFrame', address, size)};`;
  // Writing zero as a double is safe: its bytes are the same in every engine.
  return chunksOf(size, [['Float64', 8], ...INTEGERS])
    .map(([at, accessor]) => `view.set${accessor}(${address}+${at},0,true);`)
    .join('');
}

function chunksOf(size: number, widths: readonly Width[]): [offset: number, accessor: string][] {
  const chunks: [number, string][] = [];
  let at = 0;
  for (const [accessor, width] of widths) {
    for (; at + width <= size; at += width) chunks.push([at, accessor]);
  }
  return chunks;
}
