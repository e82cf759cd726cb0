// How a row of pixels lies in bytes, in GET's arrays and in PAINT's tiles.

import type { GraphicsMode } from '../../../../console/pc/video/modes.ts';

export interface Packing {
  /** A row holds each plane in turn, padded to a byte. */
  readonly planes: number;
  /** What a pixel takes of each plane. */
  readonly bits: number;
}

export function packingOf({ colours, layout }: GraphicsMode): Packing {
  const depth = 31 - Math.clz32(colours);
  return layout === 'planes' ? { planes: depth, bits: 1 } : { planes: 1, bits: depth };
}

const planeBytes = ({ bits }: Packing, width: number): number => (width * bits + 7) >> 3;

export const rowBytes = (packing: Packing, width: number): number =>
  packing.planes * planeBytes(packing, width);

export function unpack(packing: Packing, bytes: Uint8Array, start: number, row: Uint8Array): void {
  const { planes, bits } = packing;
  const mask = (1 << bits) - 1;
  row.fill(0);
  for (let plane = 0; plane < planes; plane++, start += planeBytes(packing, row.length))
    for (let x = 0, bit = 0; x < row.length; x++, bit += bits)
      row[x] |= ((bytes[start + (bit >> 3)] >> (8 - bits - (bit & 7))) & mask) << plane;
}

export function pack(packing: Packing, bytes: Uint8Array, start: number, row: Uint8Array): void {
  const { planes, bits } = packing;
  const mask = (1 << bits) - 1;
  bytes.fill(0, start, start + rowBytes(packing, row.length));
  for (let plane = 0; plane < planes; plane++, start += planeBytes(packing, row.length))
    for (let x = 0, bit = 0; x < row.length; x++, bit += bits)
      bytes[start + (bit >> 3)] |= ((row[x] >> plane) & mask) << (8 - bits - (bit & 7));
}
