import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../src/catalog.ts';
import type { Gesture } from '../../src/console/input/input.ts';
import { readListing } from '../../src/languages/source.ts';
import { bothOf, perceive } from './support.ts';

const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', ' ', 'Enter', 'a', 'F1'];

const gesture: fc.Arbitrary<Gesture> = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ kind: 'key', key: 'Escape' } as const) },
  { weight: 40, arbitrary: fc.constantFrom(...KEYS).map((key) => ({ kind: 'key', key }) as const) },
  {
    weight: 40,
    arbitrary: fc
      .tuple(fc.nat(40), fc.nat(25))
      .map(([x, y]) => ({ kind: 'click', x: 10 * x, y: 12 * y, button: 'left' }) as const),
  },
);

const events = fc.array(fc.tuple(fc.nat(400), gesture), { minLength: 120 }).map((steps) => {
  let time = 0;
  return steps.map(([gap, input]) => ({ ...input, time: (time += gap) }));
});

test('the catalogue finds the examples', () => {
  expect(EXAMPLES.map(({ file }) => file)).toEqual(
    expect.arrayContaining(['GLACIER.BAS', 'POTIONS.pseudo', 'SNAKE.PAS']),
  );
});

describe.each(EXAMPLES)('$file', (example) => {
  test('looks and sounds as its port does, on random tapes', async () => {
    const { listing, port } = await bothOf(example.label.id);
    fc.assert(
      fc.property(fc.noBias(fc.nat()), fc.noBias(events), (seed, tape) => {
        expect(perceive(listing, seed, tape)).toEqual(perceive(port, seed, tape));
      }),
      { numRuns: 50 },
    );
  });

  test('has each of its routines in the port, in the same order', async () => {
    const { source } = await example.listing();
    const port = readFileSync(`examples/${example.label.id}/port.ts`, 'utf8');
    const names = (text: string, pattern: RegExp) =>
      [...text.matchAll(pattern)].map(([, name]) => name.toLowerCase());
    const routines = names(source, /^(?:proc[eé]dure|f[ou]nction|SUB|FUNCTION) (\w+)/gm);
    expect(routines.length).toBeGreaterThan(0);
    expect(names(port, /^ {2}function\*? (\w+)/gm).slice(0, routines.length)).toEqual(routines);
  });

  test('is read from a file as it is', async () => {
    const listing = await example.listing();
    expect(readListing(listing.name, Buffer.from(listing.source))).toEqual(listing);
  });
});
