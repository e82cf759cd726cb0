// The BASIC compiler: how fast its code runs beside wwwBASIC's, and how fast it compiles.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { compilerFor } from '../src/languages/basic/index.ts';
import { readListing } from '../src/languages/source.ts';
import { boot } from '../src/playback/harness.ts';
import { percentile, report, time, warmMedian } from './measure.ts';

interface WwwBasic {
  Basic(source: string, options: { bindings: object }): void;
}

const listing = readListing('BENCH.BAS', readFileSync('bench/programs/BENCH.BAS'));

/** A first statement of its own moves all the code, so that each run starts cold, as a user's does. */
const afresh = (run: number): string => `1 ${'Z=1:'.repeat(run + 1)}\n${listing.source}`;

const line = (number: number): string =>
  `${number} IF A(I)>${number} THEN PRINT "Level";I;LEFT$(N$,3):GOSUB ${number} ELSE X=X*2+I`;

/** Its endless pace makes it run to the end at once, without the rests that it takes for a page. */
function measurePeer(): number | undefined {
  const folder = process.env.CO40_WWWBASIC;
  if (!folder) {
    console.log('  skipped wwwBASIC: CO40_WWWBASIC is not set');
    return undefined;
  }
  const peer = createRequire(import.meta.url)(resolve(folder, 'wwwbasic.js')) as WwwBasic;
  let output = '';
  const bindings = { PutCh: (text = '') => (output += text), Pace: () => Infinity, Halt() {} };
  const runs = Array.from({ length: 3 }, (_, run) => {
    output = '';
    return time(() => peer.Basic(afresh(run), { bindings }));
  });
  const ms = percentile(runs, 0.5);
  report(`BENCH.BAS in wwwBASIC (${output.trim()})`, ms, 'ms');
  return ms;
}

const theirs = measurePeer();
for (const dialect of ['gwbasic', 'qbasic'] as const) {
  const compile = compilerFor(dialect);
  let output = '';
  const runs = Array.from({ length: 5 }, (_, run) =>
    time(() => (output = boot(compile({ ...listing, source: afresh(run) })).text)),
  );
  const ours = percentile(runs, 0.5);
  report(`BENCH.BAS in ${dialect} (${output})`, ours, 'ms');
  if (theirs) report('theirs over ours', theirs / ours, '×', { atLeast: 2 });
  const source = Array.from({ length: 1000 }, (_, index) => line(index + 1)).join('\n');
  const compiling = warmMedian(() => compile({ name: 'BIG.BAS', source }), 7);
  report(`compile 1,000 lines of four statements in ${dialect}`, compiling, 'ms');
}
