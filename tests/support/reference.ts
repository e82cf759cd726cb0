// The reference tapes, and the frames that the originals gave for them.

import { readdirSync, readFileSync } from 'node:fs';
import { crc32, gunzipSync, inflateSync } from 'node:zlib';
import { expect } from 'vitest';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { type Frame, watchFrames } from '../../src/render/frame.ts';
import { Machine } from '../../src/console/machine.ts';
import { readTape } from '../../src/tape/read.ts';
import type { Tape } from '../../src/tape/tape.ts';

const FOLDER = 'tests/reference';

/** Names such as `cases/breakout-escape`. */
export function referenceNames(folder: string, prefix = '') {
  return readdirSync(`${FOLDER}/${folder}`)
    .filter((file) => file.startsWith(prefix) && file.endsWith('.tape'))
    .map((file) => `${folder}/${file.replace('.tape', '')}`);
}

export function referenceTape(name: string) {
  return readTape(readFileSync(`${FOLDER}/${name}.tape`)).tape;
}

export function framesOf(cartridge: Cartridge, { header, events, end }: Tape) {
  const frames: Frame[] = [];
  const machine = new Machine(cartridge, header, events);
  watchFrames(machine, (frame) => frames.push(frame));
  machine.advance(end);
  if (machine.fault) throw machine.fault;
  return frames;
}

/** A sum for each row of pixels, so that a failure names the rows; and the colours that show. */
function essenceOf({ width, height, pixels, palette }: NonNullable<Frame['bitmap']>) {
  const bytes = inflateSync(Buffer.from(pixels, 'base64'));
  const rows = Array.from(
    { length: height },
    (_, y) => `row ${y}: ${crc32(bytes.subarray(y * width, (y + 1) * width))}`,
  );
  return { width, rows, colours: palette.filter((_, number) => bytes.includes(number)) };
}

export function expectReferenceFrames(cartridge: Cartridge, name: string) {
  const lines = gunzipSync(readFileSync(`${FOLDER}/${name}.frames.gz`)).toString();
  const expected: Frame[] = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const essence = ({ t, text, attr, canvas, alert, bitmap }: Frame) =>
    bitmap ? { t, ...essenceOf(bitmap) } : canvas ? { t, canvas, alert } : { t, text, attr };
  const frames = framesOf(cartridge, referenceTape(name));
  for (const [index, frame] of frames.slice(0, expected.length).entries()) {
    expect(essence(frame), `frame ${index}`).toEqual(essence(expected[index]));
  }
  expect(frames.length).toBe(expected.length);
}
