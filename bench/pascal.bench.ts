// The Pascal compiler: how fast its code runs beside Free Pascal's, and how fast it compiles.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { boot } from '../src/playback/harness.ts';
import { compilePascal } from '../src/languages/pascal/index.ts';
import { readListing } from '../src/languages/source.ts';
import { percentile, report, time, warmMedian } from './measure.ts';

/** The programs in bench/programs, with their goals as multiples of Free Pascal's time. */
const PROGRAMS = { 'BENCH.PAS': 2, 'TEXT.PAS': 4, 'SETS.PAS': 4, 'REALS.PAS': 8 };
const RUNS = 5;
const PAIRS = 7;

/** Ten lines of the usual things, under a name of their own. */
const routine = (number: number): string => `
procedure Step${number}(var Hero: THero; Level: Integer);
var X, Y: Integer; Line: string;
begin
  Line := 'Level ${number}: ' + Hero.Name;
  for Y := 1 to 20 do
    for X := 1 to 40 do
      if (Map[Y, X] in ['#', '*']) and (X + Y > Level) then Inc(Hero.Score, X * ${number});
  GotoXY(1, 24); Write(Line, Hero.Score:8, Hero.Score / 3:6:1);
end;`;

function programOf(lines: number): string {
  const routines = Array.from({ length: lines / 10 }, (_, index) => routine(index + 1));
  return `uses Crt; type THero = record Name: string[20]; Score: LongInt end;
var Map: array[1..20, 1..40] of Char; Hero: THero;${routines.join('')}
begin Step1(Hero, 1) end.`;
}

/** Each call compiles a source that the engine has not seen. */
function compilerOf(lines: number): () => unknown {
  const source = programOf(lines);
  let run = 0;
  return () => compilePascal({ name: 'BIG.PAS', source: afresh(source, run++) });
}

function measureCompiling(): void {
  const [small, large] = [1000, 10_000].map(compilerOf);
  report('compile 1,000 lines, before the compiler is warm', time(small), 'ms');
  warmMedian(large, 1);
  report('compile 1,000 lines', warmMedian(small, 21), 'ms', { atMost: 50 });
  // Each side has as many lines, so as to pay its share of garbage collection, which the median of
  // short runs leaves out. They take turns, so as to meet the same load.
  const ratios = Array.from({ length: PAIRS }, () => {
    const tenSmall = time(() => Array.from({ length: 10 }, () => void small()));
    return (10 * time(large)) / tenSmall;
  });
  report('ten times the source', percentile(ratios, 0.5), '×', { atMost: 12 });
}

function measureRunning(folder: string, name: string, atMost: number): void {
  const listing = readListing(name, readFileSync(join('bench/programs', name)));
  writeFileSync(join(folder, 'bench.pas'), listing.source);
  const hasPeer = spawnSync('fpc', ['-Mtp', '-O2', 'bench.pas'], { cwd: folder }).status === 0;
  // Each of our runs compiles new code, so that it starts cold, as a user's does.
  let output = '';
  const runs = Array.from({ length: RUNS }, (_, run) => [
    time(
      () =>
        (output = boot(compilePascal({ ...listing, source: afresh(listing.source, run) })).text),
    ),
    hasPeer ? time(() => spawnSync(join(folder, 'bench'))) : NaN,
  ]);
  const [ours, theirs] = [0, 1].map((side) =>
    percentile(
      runs.map((run) => run[side]),
      0.5,
    ),
  );
  report(`${name} (${output})`, ours, 'ms');
  if (!hasPeer) return console.log('  skipped Free Pascal: fpc is not installed, or failed');
  report(`${name} under fpc -Mtp -O2`, theirs, 'ms');
  report('ours over theirs', ours / theirs, '×', { atMost });
}

/** Moving every line changes the emitted code, so that the engine has none of it in its cache. */
function afresh(source: string, run: number): string {
  return '\n'.repeat(run) + source;
}

const folder = mkdtempSync(join(tmpdir(), 'co40-bench-'));
try {
  for (const [name, goal] of Object.entries(PROGRAMS)) measureRunning(folder, name, goal);
} finally {
  rmSync(folder, { recursive: true });
}
measureCompiling();
