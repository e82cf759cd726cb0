import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { far, linear } from '../../../src/console/pc/addresses.ts';
import { Ram } from '../../../src/console/pc/ram.ts';
import { RunError } from '../../../src/languages/pascal/runtime/errors.ts';
import { Heap } from '../../../src/languages/pascal/runtime/heap.ts';
import {
  firstFreeBlock,
  BLOCK_ALIGNMENT,
  type FreeBlocks,
  withFreeBlock,
} from '../../../src/languages/pascal/runtime/free-blocks.ts';
import { HEAP } from '../../../src/languages/pascal/runtime/layout.ts';
import { createMemory } from '../../../src/languages/pascal/runtime/memory.ts';
import { output } from './support.ts';

const GRAINS = (HEAP.end - HEAP.start) / BLOCK_ALIGNMENT;

/** The heap as a row of grains, `.` where free. */
class Model {
  row = '.'.repeat(GRAINS);

  get top() {
    return HEAP.start + BLOCK_ALIGNMENT * (this.row.lastIndexOf('#') + 1);
  }

  allocate(size: number) {
    const count = Math.ceil(size / BLOCK_ALIGNMENT);
    const at = this.row.indexOf('.'.repeat(count || 1));
    if (at < 0) return count === 0 ? HEAP.end : 203;
    this.#paint(at, '#'.repeat(count));
    return HEAP.start + BLOCK_ALIGNMENT * at;
  }

  free(address: number, size: number) {
    if (size === 0) return undefined;
    const [at, used] = [
      (address - HEAP.start) / BLOCK_ALIGNMENT,
      '#'.repeat(Math.ceil(size / BLOCK_ALIGNMENT)),
    ];
    if (!Number.isInteger(at) || at < 0 || !this.row.startsWith(used, at)) return 204;
    return this.#paint(at, '.'.repeat(used.length));
  }

  release(address: number) {
    this.row = '#'.repeat((address - HEAP.start) / BLOCK_ALIGNMENT).padEnd(GRAINS, '.');
  }

  #paint(at: number, grains: string): undefined {
    this.row = this.row.slice(0, at) + grains + this.row.slice(at + grains.length);
  }
}

function orError<Result>(work: () => Result) {
  try {
    return work();
  } catch (error) {
    if (error instanceof RunError) return error.code;
    throw error;
  }
}

test('the heap gives the addresses, sizes and errors of a plain first fit', () => {
  const memory = createMemory(new Ram());
  const step = fc.record({
    action: fc.nat(19),
    size: fc.oneof({ arbitrary: fc.nat(40), weight: 4 }, fc.integer({ min: 50_000, max: 65_535 })),
    block: fc.nat(),
    offset: fc.constantFrom(-8, 0, 3, 8),
  });
  const property = fc.property(fc.array(step, { maxLength: 120, size: 'max' }), (steps) => {
    const [heap, model] = [new Heap(memory), new Model()];
    const blocks = [{ address: HEAP.start, size: 8 }];
    for (const { action, size, block, offset } of steps) {
      const { address, size: itsSize } = blocks[block % blocks.length];
      if (action < 10) {
        const found = model.allocate(size);
        expect(orError(() => linear(heap.allocate(size, 1)))).toBe(found);
        if (found !== 203) blocks.push({ address: found, size });
      } else if (action < 19) {
        const [from, count] = action < 17 ? [address, itsSize] : [address + offset, size];
        expect(orError(() => heap.freeMem(far(from), count, 1))).toBe(model.free(from, count));
      } else {
        heap.release(far(address), 1);
        model.release(address);
      }
      const gaps = (model.row.match(/\.+/g) ?? []).map(({ length }) => BLOCK_ALIGNMENT * length);
      expect(heap.memAvail()).toBe(gaps.reduce((sum, gap) => sum + gap, 0));
      expect(heap.maxAvail()).toBe(Math.max(0, ...gaps));
      heap.mark(0);
      expect(linear(memory.view.getInt32(0, true))).toBe(model.top);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test('a search or a change among 20,000 holes reads a few branches for each bit of an address', () => {
  let freeBlocks: FreeBlocks;
  for (let index = 1; index <= 20_000; index++)
    freeBlocks = withFreeBlock(freeBlocks, HEAP.start + 16 * index, BLOCK_ALIGNMENT);
  freeBlocks = withFreeBlock(freeBlocks, HEAP.end - BLOCK_ALIGNMENT, 64);

  let reached = 0;
  const counted = (branch: FreeBlocks): FreeBlocks =>
    branch &&
    new Proxy(branch, {
      get(_, key: 'largest' | 'low' | 'high') {
        if (key === 'largest') return branch.largest;
        reached++;
        return counted(branch[key]);
      },
    });
  expect(firstFreeBlock(counted(freeBlocks), 16)?.end).toBe(HEAP.end - BLOCK_ALIGNMENT);
  expect(firstFreeBlock(counted(freeBlocks), 0, HEAP.start + 160_008)?.end).toBe(
    HEAP.start + 160_016,
  );
  withFreeBlock(counted(freeBlocks), HEAP.start + 160_000, 0);
  expect(reached).toBeLessThan(3 * 3 * 17);
});

test('HEAP.PAS ends with all of the heap free, in one piece', () => {
  const source = readFileSync('tests/faults/HEAP.PAS', 'latin1');
  expect(output(source.replace("'done'", "'done ', MemAvail, ' ', MaxAvail"))).toBe(
    'done 393216 393216',
  );
});
