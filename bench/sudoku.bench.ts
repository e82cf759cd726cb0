// Sudoku: the solver beside qqwing, new grids beside Solo, a seek, and the largest file.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readAllGrids } from '../src/carts/sudoku/files/read.ts';
import { writeGrid } from '../src/carts/sudoku/files/write.ts';
import { cartridge } from '../src/carts/sudoku/index.ts';
import { MAX_FILE_BYTES } from '../src/carts/sudoku/label.ts';
import { generate } from '../src/carts/sudoku/logic/generator.ts';
import { parseGrid } from '../src/carts/sudoku/logic/grid.ts';
import { LEVELS } from '../src/carts/sudoku/logic/levels.ts';
import { solve } from '../src/carts/sudoku/logic/solver.ts';
import { SAMPLE_GRID } from '../src/carts/sudoku/puzzles.ts';
import type { TapeEvent } from '../src/console/input/input.ts';
import { Random } from '../src/console/random.ts';
import { Run } from '../src/playback/run.ts';
import { blankTape } from '../src/tape/tape.ts';
import { percentile, report, time, warmMedian } from './measure.ts';

const HOUR = 3_600_000;

/** The median time of a peer program, if it is installed. */
function peerTime(program: string, args: string[], input = ''): number | undefined {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const run = (): boolean => spawnSync(program, args, { input, env }).status === 0;
  if (run()) return warmMedian(run, 5);
  console.log(`  skipped ${program}: it is not installed`);
  return undefined;
}

function solver(): void {
  const folder = process.env.CO40_SUDOKU_FILES;
  if (!folder) return console.log('  skipped top95: CO40_SUDOKU_FILES is not set');
  const file = readFileSync(`${folder}/hard/top95.txt`);
  const ours = warmMedian(() => readAllGrids(file).map(({ text }) => solve(parseGrid(text))));
  report('top95 read, solved and counted', ours, 'ms');
  const peer = peerTime('qqwing', ['--solve', '--count-solutions', '--one-line'], file.toString());
  if (peer === undefined) return;
  report('top95 by qqwing', peer, 'ms');
  report('times as fast as qqwing', peer / ours, '×', { atLeast: 3 });
}

function generator(): void {
  const random = new Random(1993);
  for (const level of LEVELS) {
    const times = Array.from({ length: 200 }, () => time(() => generate(level, random)));
    report(`a new grid, ${level}: median`, percentile(times, 0.5), 'ms');
    report(`a new grid, ${level}: 95th percentile`, percentile(times, 0.95), 'ms', { atMost: 100 });
  }
  const grids = 20;
  const solo = peerTime('sgt-solo', ['--generate', String(grids), '3x3da#1993']);
  if (solo !== undefined) report('a new grid by Solo, Advanced: mean', solo / grids, 'ms');
}

/** An hour of expert grids full of notes, at a key a second, with a new grid every five minutes. */
function seek(): void {
  const random = new Random(1);
  const keys = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowRight', ...'p159u'];
  const events = Array.from({ length: HOUR / 1000 }, (_, second): TapeEvent => {
    const key = ['n', 'a'][second % 300] ?? random.pick(keys);
    return { kind: 'key', time: second * 1000 + 400, key };
  });
  const tape = { ...blankTape(cartridge, { args: ['/LEVEL=EXPERT'] }), events, end: HOUR };
  const run = Run.replay(cartridge, tape);
  const toTheEnd = (): boolean => run.moveTo(0) && run.moveTo(HOUR);
  report('an hour replayed, making its 13 grids', time(toTheEnd), 'ms');
  report('a seek to the end of that hour', warmMedian(toTheEnd), 'ms', { atMost: 100 });
}

function reader(): void {
  const layouts = { lines: `${SAMPLE_GRID}\n`, rows: writeGrid(parseGrid(SAMPLE_GRID), 'Grid') };
  for (const [name, text] of Object.entries(layouts)) {
    const bytes = new TextEncoder().encode(text.repeat(MAX_FILE_BYTES / text.length));
    report(
      `8 MiB of grids read, in ${name}`,
      time(() => readAllGrids(bytes)),
      'ms',
    );
  }
}

solver();
generator();
seek();
reader();
