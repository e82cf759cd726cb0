// Démineur: fields without guessing, beside Simon Tatham's Mines, and a seek in an hour of play.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cellCount, type FieldSpec } from '../src/carts/demineur/field.ts';
import { generate, type GeneratedField } from '../src/carts/demineur/generator.ts';
import { cartridge } from '../src/carts/demineur/index.ts';
import { dig, HIDDEN, newGame } from '../src/carts/demineur/rules.ts';
import type { TapeEvent } from '../src/console/input/input.ts';
import { Random } from '../src/console/random.ts';
import { Run } from '../src/playback/run.ts';
import { blankTape, type Tape } from '../src/tape/tape.ts';
import { percentile, report, time, warmMedian } from './measure.ts';

const EXPERT: FieldSpec = { rows: 16, columns: 30, mines: 99 };
const PEER = '/usr/games/sgt-mines';
const FIELDS = 300;
const HOUR = 3_600_000;
const KEY_MS = 200;

function lay(spec: FieldSpec, start: number, random: Random): GeneratedField {
  const search = generate({ spec, start, classic: false }, random);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** The time of each field, from a random first dig, and the share that needed no guess. */
function sample(spec: FieldSpec, count: number): { times: number[]; found: number } {
  const random = new Random(1);
  let found = 0;
  const times = Array.from({ length: count }, () =>
    time(() => (found += lay(spec, random.below(cellCount(spec)), random).classic ? 0 : 1)),
  );
  return { times, found: (100 * found) / count };
}

/** Mines times each field itself, so starting the process is not counted. */
function peerMedian(): number {
  const args = ['--generate', String(FIELDS), '--time-generation', '30x16n99'];
  const lines = execFileSync(PEER, args, { encoding: 'utf8' }).trim().split('\n');
  return percentile(
    lines.map((line) => 1000 * Number(line.split(': ').at(-1))),
    0.5,
  );
}

/** Expert fields, each swept row by row from its corner and won, at five keys a second. */
function hourOfPlay(): Tape {
  const random = new Random(0);
  const keys: string[] = [];
  while (keys.length * KEY_MS < HOUR) {
    keys.push('n', 'Home', 'PageUp');
    let game = newGame(lay(EXPERT, 0, random).field);
    for (let cell = 0; game.state === 'playing'; cell++) {
      const isMine = game.field.mined[cell] === 1;
      if (game.marks[cell] === HIDDEN) keys.push(isMine ? 'f' : ' ');
      if (!isMine) game = dig(game, cell);
      keys.push(...((cell + 1) % EXPERT.columns ? ['ArrowRight'] : ['Home', 'ArrowDown']));
    }
  }
  const events = keys
    .slice(0, HOUR / KEY_MS)
    .map((key, index): TapeEvent => ({ kind: 'key', key, time: index * KEY_MS }));
  return { ...blankTape(cartridge, { args: ['/SIZE=16x30'] }), events, end: HOUR };
}

const expert = sample(EXPERT, FIELDS);
const peer = existsSync(PEER) ? peerMedian() : undefined;
if (peer === undefined) console.log(`  Skipped the comparison: ${PEER} is not installed.`);
else report('sgt-mines, 30x16 with 99 mines, median', peer, 'ms');
const goal = peer === undefined ? undefined : { atMost: 2 * peer };
report('no-guess 30x16 with 99 mines, median', percentile(expert.times, 0.5), 'ms', goal);
report('  95th percentile', percentile(expert.times, 0.95), 'ms');
report('  found', expert.found, '%', { atLeast: 100 });

const largest = sample({ rows: 99, columns: 99, mines: 2020 }, 20);
report('no-guess 99x99 as dense as expert, median', percentile(largest.times, 0.5), 'ms');
report('  found', largest.found, '%', { atLeast: 100 });
const hopeless = sample({ rows: 99, columns: 99, mines: 7000 }, 3);
report('giving up on 99x99 with 7,000 mines, median', percentile(hopeless.times, 0.5), 'ms');

const run = Run.replay(cartridge, hourOfPlay());
const seek = (): boolean => run.moveTo(0) && run.moveTo(HOUR);
report('seek to the end of an hour of 18,000 keys, first time', time(seek), 'ms');
report('  warm median', warmMedian(seek), 'ms', { atMost: 100 });
