// Readers of GIF and PNG that share nothing with our writers. Pixels are 0xRRGGBB.

import { crc32, inflateSync } from 'node:zlib';
import { expect } from 'vitest';

function unpackLzw(data: Buffer, depth: number) {
  const clear = 1 << depth;
  const output: number[] = [];
  let table: number[][] = [];
  let previous: number[] | undefined;
  let width = depth + 1;
  for (let bit = 0; ;) {
    const code = (data.readUIntLE(bit >> 3, 3) >> (bit & 7)) & ((1 << width) - 1);
    bit += width;
    if (code === clear + 1) return output;
    if (code === clear) {
      table = Array.from({ length: clear + 2 }, (_, index) => [index]);
      [previous, width] = [undefined, depth + 1];
      continue;
    }
    const entry: number[] = table[code] ?? [...previous!, previous![0]];
    output.push(...entry);
    if (previous) table.push([...previous, entry[0]]);
    if (table.length === 1 << width && width < 12) width++;
    previous = entry;
  }
}

/** Each frame comes with the whole image as it then stands, until the next is asked for. */
export function* decodeGif(bytes: Uint8Array) {
  const file = Buffer.from(bytes);
  let at = 0;
  const take = (length: number) => file.subarray(at, (at += length));
  const byte = () => take(1)[0];
  const word = () => take(2).readUInt16LE();
  const paletteAfter = (flags: number) =>
    flags & 0x80
      ? Array.from({ length: 2 << (flags & 7) }, () => take(3).readUIntBE(0, 3))
      : undefined;
  const blocks = () => {
    const parts: Buffer[] = [];
    for (let length = byte(); length > 0; length = byte()) parts.push(take(length));
    return Buffer.concat([...parts, Buffer.alloc(3)]);
  };

  expect(take(6).toString()).toBe('GIF89a');
  const [fullWidth, fullHeight] = [word(), word()];
  const filePalette = paletteAfter(take(3)[0]);
  const pixels = new Uint32Array(fullWidth * fullHeight);
  let control = Buffer.alloc(4);
  for (let kind = byte(); kind !== 0x3b; kind = byte()) {
    if (kind === 0x21) {
      const [label, data] = [byte(), blocks()];
      if (label === 0xf9) control = data;
      continue;
    }
    expect([kind, (control[0] >> 2) & 7]).toEqual([0x2c, 1]);
    const [left, top, width, height] = [word(), word(), word(), word()];
    const palette = paletteAfter(byte()) ?? filePalette!;
    const depth = byte();
    const indices = unpackLzw(blocks(), depth);
    expect(indices.length).toBe(width * height);
    for (const [place, index] of indices.entries()) {
      if (control[0] & 1 && index === control[3]) continue;
      pixels[(top + Math.floor(place / width)) * fullWidth + left + (place % width)] =
        palette[index];
    }
    yield { area: [left, top, width, height], delay: control.readUInt16LE(1), pixels };
  }
  expect(at).toBe(file.length);
}

export function decodePng(bytes: Uint8Array) {
  const file = Buffer.from(bytes);
  const chunks = new Map<string, Buffer>();
  expect(file.toString('hex', 0, 8)).toBe('89504e470d0a1a0a');
  for (let at = 8; at < file.length;) {
    const body = file.subarray(at + 4, at + 8 + file.readUInt32BE(at));
    at += body.length + 8;
    expect(file.readUInt32BE(at - 4)).toBe(crc32(body));
    chunks.set(body.toString('latin1', 0, 4), body.subarray(4));
  }
  expect([...chunks.keys()]).toEqual(['IHDR', 'IDAT', 'IEND']);
  const [width, height] = [0, 4].map((at) => chunks.get('IHDR')!.readUInt32BE(at));
  const lines = inflateSync(chunks.get('IDAT')!);
  const pixels = new Uint32Array(width * height).map((_, index) =>
    lines.readUIntBE(Math.floor(index / width) + 1 + 3 * index, 3),
  );
  return { width, height, pixels };
}
