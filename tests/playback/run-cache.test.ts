import { expect, test } from 'vitest';
import { Comparison } from '../../src/compare/comparison.ts';
import { BoundedMap } from '../../src/console/run-cache.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape } from '../../src/tape/tape.ts';

/** A cartridge that notes the table that each of its starts is given. */
function noting() {
  const create = () => new Map();
  const tables: unknown[] = [];
  const cartridge = cartridgeOf(function* ({ cache, crt }) {
    tables.push(cache.table(create));
    for (;;) yield* crt.delay(100);
  });
  return { cartridge, tables, tape: { ...blankTape(cartridge), end: 1000 } };
}

test('a run keeps its cache through seeks, and shares it with no other run', () => {
  const { cartridge, tables, tape } = noting();
  const run = Run.replay(cartridge, tape);
  for (const time of [1000, 500]) run.moveTo(time);
  Run.replay(cartridge, tape).moveTo(1000);
  expect(tables.map((table) => tables.indexOf(table))).toEqual([0, 0, 2]);
});

test('each side of a comparison keeps its own cache through seeks', () => {
  const { cartridge, tables, tape } = noting();
  const comparison = new Comparison({ original: cartridge, port: cartridge }, tape);
  for (const time of [1000, 500]) comparison.moveTo(time);
  expect(tables.map((table) => tables.indexOf(table))).toEqual([0, 1, 0, 1]);
});

test('a full table keeps its oldest entries and the one just added', () => {
  const table = new BoundedMap<number>(10);
  const sizes = { a: 4, b: 3, c: 3, d: 5, e: 1 };
  for (const [key, size] of Object.entries(sizes)) table.add(key, size, size);
  expect(Object.keys(sizes).filter((key) => table.get(key))).toEqual(['a', 'd', 'e']);
});
