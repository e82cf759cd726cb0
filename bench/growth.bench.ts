// What ten times the work costs on Pascal's disk and heap.

import { readFileSync } from 'node:fs';
import { boot } from '../src/playback/harness.ts';
import { compilePascal } from '../src/languages/pascal/index.ts';
import { report, warmMedian } from './measure.ts';

const RUNS = 7;

/** Each program, with the count that is written in it. */
const PROGRAMS = { 'APPEND.PAS': 5000, 'HEAP.PAS': 10_000 };

for (const [name, count] of Object.entries(PROGRAMS)) {
  const text = readFileSync(`tests/faults/${name}`, 'latin1');
  const [small, large] = [count / 10, count].map((size) => {
    const cartridge = compilePascal({ name, source: text.replaceAll(String(count), String(size)) });
    return warmMedian(() => boot(cartridge), RUNS);
  });
  report(name, large, 'ms');
  report('against a tenth of the work', large / small, '×', { atMost: 15 });
}
