// The BASIC compiler: how fast its code runs, and how fast it compiles.

import { readFileSync } from 'node:fs';
import { compilerFor } from '../src/languages/basic/index.ts';
import { readListing } from '../src/languages/source.ts';
import { boot } from '../src/playback/harness.ts';
import { percentile, report, time, warmMedian } from './measure.ts';

const listing = readListing('BENCH.BAS', readFileSync('bench/programs/BENCH.BAS'));

/** A first statement of its own moves all the code, so that each run starts cold, as a user's does. */
const afresh = (run: number): string => `1 ${'Z=1:'.repeat(run + 1)}\n${listing.source}`;

const line = (number: number): string =>
  `${number} IF A(I)>${number} THEN PRINT "Level";I;LEFT$(N$,3):GOSUB ${number} ELSE X=X*2+I`;

for (const dialect of ['gwbasic', 'qbasic'] as const) {
  const compile = compilerFor(dialect);
  let output = '';
  const runs = Array.from({ length: 5 }, (_, run) =>
    time(() => (output = boot(compile({ ...listing, source: afresh(run) })).text)),
  );
  report(`BENCH.BAS in ${dialect} (${output})`, percentile(runs, 0.5), 'ms', { atMost: 750 });
  const source = Array.from({ length: 1000 }, (_, index) => line(index + 1)).join('\n');
  const compiling = warmMedian(() => compile({ name: 'BIG.BAS', source }), 7);
  report(`compile 1,000 lines of four statements in ${dialect}`, compiling, 'ms');
}
