// Deep copies of a listing's arrays, for snapshots. Arrays that are shared, or that hold themselves,
// are so in the copy too.

import type { Value } from '../values.ts';

type Items = (Value | undefined)[];

const BYTES_PER_ARRAY = 32;
const BYTES_PER_ITEM = 8;

export class Copier {
  /** Roughly how many bytes the copies take. */
  size = 0;
  readonly #copies = new Map<Items, Items>();

  /** It does not recurse, since arrays may nest deeper than the host's stack allows. */
  copy<List extends Items>(list: List): List {
    const unfilled: Items[] = [];
    const copyOf = (original: Items): Items => {
      let copy = this.#copies.get(original);
      if (!copy) {
        copy = original.slice();
        if ('type' in original) Object.assign(copy, { type: original.type });
        this.#copies.set(original, copy);
        unfilled.push(copy);
      }
      return copy;
    };
    const whole = copyOf(list);
    for (const items of unfilled) {
      this.size += BYTES_PER_ARRAY + BYTES_PER_ITEM * items.length;
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        if (Array.isArray(item)) items[index] = copyOf(item) as Value[];
        else if (typeof item === 'string') this.size += item.length;
      }
    }
    return whole as List;
  }
}
