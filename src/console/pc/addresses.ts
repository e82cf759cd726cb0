// The PC's memory map: one megabyte, addressed as on an 8086.

export const ADDRESS_MASK = 0xfffff;

/** No access reaches further past an address than an offset and a size, of 64 KiB each at most. */
export const MEMORY_BYTES = 0x130000;

/** Room after that for a language's own use, which no program reaches and no snapshot holds. */
export const WORKSPACE_BYTES = 0x30000;

export interface Region {
  readonly start: number;
  readonly end: number;
}

export const BIOS_DATA: Region = { start: 0x400, end: 0x500 };
export const GRAPHICS: Region = { start: 0xa0000, end: 0xb0000 };
export const VIDEO = 0xb8000;

export function isWithin({ start, end }: Region, address: number | undefined): boolean {
  return address !== undefined && address >= start && address < end;
}

/** A pointer holds a segment in its high word and an offset in its low one. */
export function linear(pointer: number): number {
  return (((pointer >>> 16) << 4) + (pointer & 0xffff)) & ADDRESS_MASK;
}

export function far(address: number): number {
  return ((address >> 4) << 16) | (address & 15);
}
