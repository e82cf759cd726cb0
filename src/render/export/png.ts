// A picture as a PNG file, in true colour.

import { zlibSync } from 'fflate';
import type { Picture } from '../picture.ts';
import { joined } from '../../tape/joined.ts';
import { enlarged } from './bitmap-frame.ts';
import { crc32 } from './crc32.ts';
import { drawCell, HEIGHT, type Raster, WHOLE_IMAGE, WIDTH } from './raster.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Eight bits a channel, red, green and blue, and the only compression and filters there are. */
const PIXEL_FORMAT = Uint8Array.of(8, 2, 0, 0, 0);

const bigEndian = (value: number): Uint8Array =>
  Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

function chunk(type: string, ...data: Uint8Array[]): Uint8Array {
  const body = joined([new TextEncoder().encode(type), ...data]);
  return joined([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

/** Each line starts with a 0, for "not filtered". */
function scanLines(pixels: Raster['pixels']): Uint8Array {
  const lines = new Uint8Array(HEIGHT * (1 + 3 * WIDTH));
  for (let index = 0, at = 0; index < pixels.length; index++) {
    if (index % WIDTH === 0) at++;
    lines[at++] = pixels[index] >> 16;
    lines[at++] = pixels[index] >> 8;
    lines[at++] = pixels[index];
  }
  return lines;
}

function coloursOf(picture: Picture): Uint32Array {
  if (picture.bitmap) {
    const { pixels, palette } = enlarged(picture.bitmap);
    return new Uint32Array(pixels).map((colour) => palette[colour]);
  }
  const pixels = new Uint32Array(WIDTH * HEIGHT);
  const raster: Raster = { area: WHOLE_IMAGE, pixels, pixelValue: (colour) => colour };
  for (const index of picture.cells.keys()) drawCell(raster, picture, index);
  return pixels;
}

export function pngOf(picture: Picture): Uint8Array<ArrayBuffer> {
  return joined([
    SIGNATURE,
    chunk('IHDR', bigEndian(WIDTH), bigEndian(HEIGHT), PIXEL_FORMAT),
    chunk('IDAT', zlibSync(scanLines(coloursOf(picture)))),
    chunk('IEND'),
  ]);
}
