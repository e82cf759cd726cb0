// GetImage and PutImage. An image is two words, its width and height less one, and then its rows.

import { boxOf } from '../draw/geometry.ts';
import type { Graph, Routines } from '../graph.ts';
import { RESULTS } from '../results.ts';

const HEADER = 4;
/** What ImageSize adds, and nothing uses. */
const SPARE = 2;
const MAX_BYTES = 0xffff;

/** From CopyPut to NotPut. */
const OPERATIONS: readonly ((image: number, screen: number) => number)[] = [
  (image) => image,
  (image, screen) => image ^ screen,
  (image, screen) => image | screen,
  (image, screen) => image & screen,
  (image) => ~image,
];

/** A row is its planes, the highest first, with the leftmost pixel in the high bits. */
class RowFormat {
  readonly size: number;
  readonly #planes: number;
  readonly #bits: number;
  readonly #planeSize: number;

  constructor(maxColour: number, width: number) {
    const depth = 32 - Math.clz32(maxColour);
    [this.#planes, this.#bits] = depth === 4 ? [4, 1] : [1, depth];
    this.#planeSize = Math.ceil((width * this.#bits) / 8);
    this.size = this.#planes * this.#planeSize;
  }

  pack(colours: Uint8Array, row: Uint8Array): void {
    const [bits, mask] = [this.#bits, (1 << this.#bits) - 1];
    row.fill(0);
    for (let plane = this.#planes - 1, start = 0; plane >= 0; plane--, start += this.#planeSize) {
      for (let x = 0, bit = 0; x < colours.length; x++, bit += bits)
        row[start + (bit >> 3)] |= ((colours[x] >> plane) & mask) << (8 - bits - (bit & 7));
    }
  }

  unpack(row: Uint8Array, colours: Uint8Array): void {
    const [bits, mask] = [this.#bits, (1 << this.#bits) - 1];
    colours.fill(0);
    for (let plane = this.#planes - 1, start = 0; plane >= 0; plane--, start += this.#planeSize) {
      for (let x = 0, bit = 0; x < colours.length; x++, bit += bits)
        colours[x] |= ((row[start + (bit >> 3)] >> (8 - bits - (bit & 7))) & mask) << plane;
    }
  }
}

function sizeOf(x1: number, y1: number, x2: number, y2: number): [number, number] {
  return [Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1];
}

export function imageRoutines(graph: Graph): Routines {
  const { state, memory } = graph;

  function rowOf(image: number, { size }: RowFormat, row: number): Uint8Array {
    const start = image + HEADER + row * size;
    return memory.bytes.subarray(start, start + size);
  }

  return {
    ImageSize(...corners: [number, number, number, number]) {
      graph.driver();
      const [width, height] = sizeOf(...corners);
      const depth = 32 - Math.clz32(state.maxColour);
      const size = HEADER + SPARE + height * (depth === 8 ? width : depth * Math.ceil(width / 8));
      if (size > MAX_BYTES) graph.fail(RESULTS.error);
      return size > MAX_BYTES ? 0 : size;
    },
    GetImage(x1: number, y1: number, x2: number, y2: number, image: number) {
      const page = graph.painter()?.page;
      const { left, top } = boxOf(x1, y1, x2, y2);
      const [{ x, y }, [width, height]] = [graph.onScreen(left, top), sizeOf(x1, y1, x2, y2)];
      const [format, colours] = [new RowFormat(state.maxColour, width), new Uint8Array(width)];
      const rows = Math.min(height, Math.floor((MAX_BYTES - HEADER) / format.size));
      graph.storeWords(image, width - 1, height - 1);
      for (let row = 0; row < rows; row++) {
        page?.read(x, y + row, colours.fill(0));
        format.pack(colours, rowOf(image, format, row));
      }
    },
    PutImage(left: number, top: number, image: number, operation: number) {
      const page = graph.painter()?.page;
      const { x, y } = graph.onScreen(left, top);
      const [width, height] = [0, 2].map((at) => memory.view.getUint16(image + at, true) + 1);
      // Only the screen's lower edge cuts an image, and the viewport never does.
      if (!page || x < 0 || y < 0 || x + width - 1 > state.screen.right) return;
      const format = new RowFormat(state.maxColour, width);
      const [colours, under] = [new Uint8Array(width), new Uint8Array(width)];
      const combine = OPERATIONS[operation] ?? OPERATIONS[0];
      for (let row = 0; row < height && y + row <= state.screen.bottom; row++) {
        format.unpack(rowOf(image, format, row), colours);
        page.read(x, y + row, under);
        for (let at = 0; at < width; at++) colours[at] = combine(colours[at], under[at]);
        page.write(x, y + row, colours);
      }
    },
  };
}
