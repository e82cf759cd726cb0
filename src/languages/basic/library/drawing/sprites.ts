// GET and PUT. An image is a word of width, a word of height, and then its rows.

import type { Box, Point } from '../../runtime/pen.ts';
import { fail } from '../../values/errors.ts';
import { pack, packingOf, rowBytes, unpack } from './packing.ts';
import type { Surface } from './surface.ts';

const HEADER = 4;

/** The bytes of an array, from some element to its end. */
export interface Elements {
  readonly address: number;
  readonly size: number;
}

const ACTIONS = {
  PSET: (image) => image,
  PRESET: (image) => ~image,
  AND: (image, screen) => image & screen,
  OR: (image, screen) => image | screen,
  XOR: (image, screen) => image ^ screen,
} satisfies Record<string, (image: number, screen: number) => number>;

export type Action = 'PSET' | 'PRESET' | 'AND' | 'OR' | 'XOR';

function requireShown(surface: Surface, { left, top, right, bottom }: Box): void {
  if (surface.shows(left, top) && surface.shows(right, bottom)) return;
  const box = `(${left}, ${top})-(${right}, ${bottom})`;
  fail(
    'illegalCall',
    `${box} leaves the screen or its view`,
    `${box} sort de l’écran ou de sa vue`,
  );
}

export function getImage(surface: Surface, box: Box, { address, size }: Elements): void {
  const { bytes, view } = surface.basic.memory;
  const packing = packingOf(surface.mode);
  requireShown(surface, box);
  const row = new Uint8Array(box.right - box.left + 1);
  const [stride, height] = [rowBytes(packing, row.length), box.bottom - box.top + 1];
  const needed = HEADER + stride * height;
  if (needed > size)
    fail(
      'illegalCall',
      `the image takes ${needed} bytes, and the array has ${size}`,
      `l’image prend ${needed} octets, et le tableau en a ${size}`,
    );
  view.setUint16(address, row.length * packing.bits, true);
  view.setUint16(address + 2, height, true);
  for (let y = 0; y < height; y++) {
    surface.page.read(box.left, box.top + y, row);
    pack(packing, bytes, address + HEADER + y * stride, row);
  }
}

/** As on a PC, an image that is longer than its array goes on in the memory that follows. */
export function putImage(surface: Surface, corner: Point, address: number, action: Action): void {
  const { page, mode, basic } = surface;
  const { bytes, view } = basic.memory;
  const packing = packingOf(mode);
  const width = Math.ceil(view.getUint16(address, true) / packing.bits);
  const height = view.getUint16(address + 2, true);
  if (width === 0 || height === 0) return;
  const { x: left, y: top } = corner;
  requireShown(surface, { left, top, right: left + width - 1, bottom: top + height - 1 });
  const [row, under] = [new Uint8Array(width), new Uint8Array(width)];
  const combine = ACTIONS[action];
  for (let y = 0; y < height; y++) {
    unpack(packing, bytes, address + HEADER + y * rowBytes(packing, width), row);
    if (action !== 'PSET' && action !== 'PRESET') page.read(left, top + y, under);
    for (let x = 0; x < width; x++) row[x] = combine(row[x], under[x]);
    page.write(left, top + y, row);
  }
}
