// The PC's memory. A snapshot is a list of pages, and shares with the one before it all the pages
// that have not changed.

import { MEMORY_BYTES, WORKSPACE_BYTES } from './addresses.ts';

export type Pages = readonly Int32Array[];

const PAGE_WORDS = 1024;

const BLANK: Pages = Array<Int32Array>(MEMORY_BYTES / 4 / PAGE_WORDS).fill(
  new Int32Array(PAGE_WORDS),
);

export class Ram {
  readonly bytes = new Uint8Array(MEMORY_BYTES + WORKSPACE_BYTES);
  readonly view = new DataView(this.bytes.buffer);
  readonly #words = new Int32Array(this.bytes.buffer);
  #latest = BLANK;

  snapshot(): Pages {
    this.#latest = this.#latest.map((page, index) => {
      const start = index * PAGE_WORDS;
      return this.#matches(page, start) ? page : this.#words.slice(start, start + PAGE_WORDS);
    });
    return this.#latest;
  }

  restore(pages: Pages): void {
    for (const [index, page] of pages.entries()) this.#words.set(page, index * PAGE_WORDS);
    this.#latest = pages;
  }

  #matches(page: Int32Array, start: number): boolean {
    const words = this.#words;
    for (let at = 0; at < PAGE_WORDS; at++) if (page[at] !== words[start + at]) return false;
    return true;
  }
}
