// Seg and Ofs. An address has many spellings, and programs count on Turbo Pascal's: a global goes
// with DS, a local with SS, and a part of a variable with the segment of the whole.

import { far, GRAPHICS, VIDEO } from '../../../console/pc/addresses.ts';
import { DATA_START, STACK } from './layout.ts';

const SEGMENT_BYTES = 0x10000;

/** `whole` is the address of the variable that these bytes are part of, or 0. */
export function segmentedPointer(address: number, size: number, whole: number): number {
  const start = [DATA_START, STACK.start, GRAPHICS.start, VIDEO, whole & ~15].find(
    (each) => address >= each && address + Math.max(size, 1) <= each + SEGMENT_BYTES,
  );
  return start === undefined ? far(address) : (start << 12) | (address - start);
}
