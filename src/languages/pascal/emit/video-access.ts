// Numbers that may lie in the video card's memory go through the card. Other memory stays direct.

import { GRAPHICS } from '../../../console/pc/addresses.ts';
import { HEAP } from '../runtime/layout.ts';
import { numberIn } from '../typed/build.ts';
import { storageOf } from '../typed/relations.ts';
import type { Expression } from '../typed/tree.ts';
import type { Ordinal, Type } from '../typed/types.ts';
import type { Writer } from './writer.ts';

/**
 * Whether an address counts from $A000, or from a segment that is not known. An array's first index
 * puts its origin a little lower, in the heap, where nothing else has a constant address.
 */
function countsFromVideo(address: Expression): boolean {
  const known = numberIn(address);
  if (known !== undefined) return known >= HEAP.start && known < GRAPHICS.end;
  if (address.kind === 'library') return address.name === 'segmentStart';
  const isSum = address.kind === 'operation' && ['+', '&'].includes(address.operator);
  return isSum && address.operands.some(countsFromVideo);
}

export function mayBeVideo(type: Type, address: Expression): type is Ordinal {
  return type.kind === 'ordinal' && countsFromVideo(address);
}

export function loadVideo(writer: Writer, type: Ordinal, address: string): string {
  const value = writer.library('peek', address, type.size);
  const unused = 32 - 8 * type.size;
  return storageOf(type).low < 0 && unused > 0 ? `(${value}<<${unused}>>${unused})` : value;
}

export function saveVideo(writer: Writer, { size }: Type, address: string, value: string): string {
  return size === 1
    ? writer.library('pokeByte', address, value)
    : writer.library('poke', address, value, size);
}
