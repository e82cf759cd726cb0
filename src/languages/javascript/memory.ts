// The interpreter's whole state is its WebAssembly memory. Between two events nothing else refers
// to it, so a copy of it is a snapshot, and one interpreter can serve every run in turn.

/** A copy of the memory. Copies share the pages that did not change. */
export type MemoryImage = readonly Int32Array[];

declare const WebAssembly: {
  Memory: new (size: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
};

export const MEMORY_MIB = 32;

const PAGE_WORDS = 16_384;
const PAGES = MEMORY_MIB * 16;

function isSame(words: Int32Array, start: number, page: Int32Array): boolean {
  for (let at = 0; at < PAGE_WORDS; at++) if (words[start + at] !== page[at]) return false;
  return true;
}

export class Memory {
  /** It cannot grow, so a script runs out of it at the same point on every host. */
  readonly wasm = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  readonly #words = new Int32Array(this.wasm.buffer);
  #latest: MemoryImage = Array<Int32Array>(PAGES).fill(new Int32Array(PAGE_WORDS));

  capture(): MemoryImage {
    this.#latest = this.#latest.map((page, index) => {
      const start = index * PAGE_WORDS;
      return isSame(this.#words, start, page) ? page : this.#words.slice(start, start + PAGE_WORDS);
    });
    return this.#latest;
  }

  /** Loads an image, and returns the one that it replaces. */
  exchange(image: MemoryImage): MemoryImage {
    const previous = this.capture();
    for (const [index, page] of image.entries())
      if (page !== previous[index]) this.#words.set(page, index * PAGE_WORDS);
    this.#latest = image;
    return previous;
  }
}
