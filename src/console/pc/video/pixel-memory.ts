// The card's own memory, with a byte for each pixel. It notes the blocks that are written, so that
// frames and snapshots look only at those.

import { sameWords } from '../../display/bitmap-display.ts';
import type { Screen } from '../../display/screen.ts';
import type { Pages } from '../ram.ts';

/** Four planes of 64 KiB hold this many pixels of 16 colours. */
export const PIXEL_COUNT = 0x80000;

const BLOCK_BITS = 12;
const BLOCK_WORDS = (1 << BLOCK_BITS) / 4;
const BLOCKS = PIXEL_COUNT >> BLOCK_BITS;
const BLANK: Pages = Array<Int32Array>(BLOCKS).fill(new Int32Array(BLOCK_WORDS));

/** Who has yet to look at a block since it was written. */
const [FOR_FRAME, FOR_SNAPSHOT] = [1, 2];

export class PixelMemory {
  readonly bytes = new Uint8Array(PIXEL_COUNT);
  readonly #screen: Screen;
  readonly #written = new Uint8Array(BLOCKS);
  #latest = BLANK;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** Must follow each write to `bytes`. */
  wrote(start: number, count: number): void {
    const last = (start + count - 1) >> BLOCK_BITS;
    for (let block = start >> BLOCK_BITS; block <= last; block++)
      this.#written[block] = FOR_FRAME | FOR_SNAPSHOT;
    this.#screen.observer?.pixelsWritten?.(this.bytes, start, count);
  }

  /** Whether any of these pixels were written since `endFrame`. */
  isWritten(start: number, count: number): boolean {
    const last = (start + count - 1) >> BLOCK_BITS;
    for (let block = start >> BLOCK_BITS; block <= last; block++)
      if (this.#written[block] & FOR_FRAME) return true;
    return false;
  }

  endFrame(): void {
    for (let block = 0; block < BLOCKS; block++) this.#written[block] &= ~FOR_FRAME;
  }

  /** Shares with the snapshot before it all the blocks that have not changed. */
  snapshot(): Pages {
    this.#latest = this.#latest.map((page, block) => {
      if (!(this.#written[block] & FOR_SNAPSHOT)) return page;
      this.#written[block] &= ~FOR_SNAPSHOT;
      const words = this.#wordsOf(block);
      return sameWords(page, words) ? page : words.slice();
    });
    return this.#latest;
  }

  /** This memory must be new. */
  restore(pages: Pages): void {
    for (const [block, page] of pages.entries())
      if (page !== BLANK[block]) this.#wordsOf(block).set(page);
    this.#latest = pages;
  }

  #wordsOf(block: number): Int32Array {
    return new Int32Array(this.bytes.buffer, block << BLOCK_BITS, BLOCK_WORDS);
  }
}
