import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Field, FieldSpec } from '../../../src/carts/demineur/field.ts';
import { generate } from '../../../src/carts/demineur/generator.ts';
import { layMines } from '../../../src/carts/demineur/cache.ts';
import { Random } from '../../../src/console/random.ts';
import { RunCache } from '../../../src/console/run-cache.ts';
import { around, deduce } from './deducer.ts';
import { BEGINNER, EXPERT } from './player.ts';

function lay(spec: FieldSpec, start: number, seed: number, classic = false, make = generate) {
  const random = new Random(seed);
  const search = make({ spec, start, classic }, random);
  for (let breaths = 0; ; breaths++) {
    const step = search.next();
    if (step.done) return { ...step.value, breaths, seedAfter: random.seed };
  }
}

function deducerClears(field: Field, start: number): boolean {
  const seen = Array<number | undefined>(field.mined.length).fill(undefined);
  for (let safe = [start]; safe.length > 0; safe = deduce(field, seen).safe) {
    for (const cell of safe) {
      if (field.mined[cell]) return false;
      seen[cell] = around(field, cell).filter((other) => field.mined[other]).length;
    }
  }
  return seen.filter((count) => count === undefined).length === field.mines;
}

const orders = (least: number, most: number, densest: number) =>
  fc
    .record({
      rows: fc.integer({ min: least, max: most }),
      columns: fc.integer({ min: Math.max(least, 2), max: most }),
      percent: fc.integer({ min: 0, max: densest }),
      at: fc.nat(),
      seed: fc.integer(),
    })
    .map(({ rows, columns, percent, at, seed }) => {
      const cells = rows * columns;
      const mines = Math.max(1, Math.floor(((cells - 1) * percent) / 100));
      return { spec: { rows, columns, mines }, start: at % cells, seed };
    });

test('a separate deducer clears every field that is said to need no guess', () => {
  fc.assert(
    fc.property(orders(1, 12, 55), ({ spec, start, seed }) => {
      const { field, classic } = lay(spec, start, seed);
      fc.pre(!classic);
      expect(deducerClears(field, start)).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test('it clears expert fields, and few classic ones', () => {
  const cleared = (classic: boolean) =>
    Array.from({ length: 12 }, (_, seed) => seed).filter((seed) =>
      deducerClears(lay(EXPERT, seed * 37, seed, classic).field, seed * 37),
    ).length;
  expect(cleared(false)).toBe(12);
  expect(cleared(true)).toBeLessThan(5);
});

test('a field without guessing is found at ordinary densities, up to 99x99', () => {
  fc.assert(
    fc.property(orders(5, 99, 25), ({ spec, start, seed }) => !lay(spec, start, seed).classic),
    { numRuns: 60 },
  );
  expect(lay({ rows: 99, columns: 99, mines: 2450 }, 0, 1).classic).toBe(false);
});

test('the first dig is safe, and opens an area where there is room', () => {
  fc.assert(
    fc.property(orders(1, 9, 100), fc.boolean(), ({ spec, start, seed }, classic) => {
      const { field } = lay(spec, start, seed, classic);
      const hasRoom = spec.mines < field.mined.length - around(spec, start).length;
      expect(field.mined.reduce((sum, mine) => sum + mine)).toBe(spec.mines);
      expect(field.mined[start]).toBe(0);
      expect(field.counts[start] === 0).toBe(hasRoom);
    }),
  );
});

test('a hopeless search breathes, ends, and gives a classic field', () => {
  const { field, classic, breaths } = lay({ rows: 99, columns: 99, mines: 7000 }, 4900, 1);
  expect([classic, field.mines]).toEqual([true, 7000]);
  expect(breaths).toBeGreaterThan(50);
});

test('a remembered field is the one that would be made again', () => {
  const { field, seedAfter } = lay(EXPERT, 7, 3);
  const cache = new RunCache();
  const cached: typeof generate = (request, random) => layMines(request, random, cache);
  const [first, second] = [1, 2].map(() => lay(EXPERT, 7, 3, false, cached));
  expect(second.field).toBe(first.field);
  expect([second.field.mined, second.seedAfter]).toEqual([field.mined, seedAfter]);
  expect(lay(EXPERT, 8, 3, false, cached).field.mined).toEqual(lay(EXPERT, 8, 3).field.mined);
});

test('the generator draws what recorded games expect', () => {
  const plans = [BEGINNER, EXPERT, { rows: 9, columns: 9, mines: 35 }, { ...EXPERT, mines: 300 }];
  expect(plans.map((spec) => lay(spec, 40, 1).seedAfter)).toMatchInlineSnapshot(`
    [
      2039224980,
      -1321711738,
      -803812981,
      -2015121767,
    ]
  `);
});
