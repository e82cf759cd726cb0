// Memory that may be the video card's. Mem, Move, FillChar and block reads and writes come here, so
// that they reach the planes of the 16-colour modes and of mode X, and so that a tracer sees them.

import { GRAPHICS } from '../../../console/pc/addresses.ts';
import type { Video } from '../../../console/pc/video/video.ts';
import type { Memory } from './memory.ts';

export interface VideoMemory extends Memory {
  readonly video: Pick<Video, 'isPlainMemory'>;
  /** Its use tells the emitter that an address may be anywhere. */
  segmentStart(this: void, segment: number): number;
  peek(this: void, address: number, size: number): number;
  poke(this: void, address: number, value: number, size: number): void;
  pokeByte(this: void, address: number, value: number): void;
  /** The result may be a view of memory. */
  loadBlock(this: void, address: number, size: number): Uint8Array;
  storeBlock(this: void, address: number, block: Uint8Array): void;
}

export function videoMemory(video: Video, memory: Memory): VideoMemory {
  const { bytes, move, fillChar } = memory;
  const isVideo = (address: number, count: number): boolean =>
    address + count > GRAPHICS.start && video.graphics !== undefined;
  const isInPlanes = (address: number, count: number): boolean =>
    isVideo(address, count) && video.graphics?.isPlanar === true;
  return {
    ...memory,
    video,
    segmentStart: (segment) => segment << 4,
    peek(address, size) {
      let value = 0;
      for (let at = 0; at < size; at++) value |= video.peek(address + at) << (8 * at);
      return value;
    },
    poke(address, value, size) {
      for (let at = 0; at < size; at++) video.poke(address + at, value >> (8 * at));
    },
    pokeByte: (address, value) => video.poke(address, value),
    loadBlock: (address, size) =>
      isInPlanes(address, size)
        ? Uint8Array.from({ length: size }, (_, at) => video.peek(address + at))
        : bytes.subarray(address, address + size),
    storeBlock(address, block) {
      if (isInPlanes(address, block.length))
        return block.forEach((byte, at) => video.poke(address + at, byte));
      bytes.set(block, address);
      video.noteWrite(address, block.length);
    },
    move(source, address, count) {
      if (!isVideo(Math.max(source, address), count)) return move(source, address, count);
      if (!video.graphics?.isPlanar) {
        move(source, address, count);
        return video.noteWrite(address, count);
      }
      // Byte by byte, since each read fills the latches for the write after it.
      const [first, step] = address > source ? [count - 1, -1] : [0, 1];
      for (let at = first; at >= 0 && at < count; at += step)
        video.poke(address + at, video.peek(source + at));
    },
    fillChar(address, count, value) {
      if (!isVideo(address, count)) return fillChar(address, count, value);
      if (!video.graphics?.isPlanar) {
        fillChar(address, count, value);
        return video.noteWrite(address, count);
      }
      for (let at = 0; at < count; at++) video.poke(address + at, value);
    },
  };
}
