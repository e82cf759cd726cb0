// Seeking, verifying, sharing and recording long games.

import { readFileSync } from 'node:fs';
import { cartridge as breakout } from '../src/carts/breakout/index.ts';
import { CATALOG } from '../src/carts/index.ts';
import { pictureOf } from '../src/render/view.ts';
import { packTape } from '../src/tape/link.ts';
import { readTape } from '../src/tape/read.ts';
import { Run } from '../src/playback/run.ts';
import { seal } from '../src/playback/seal.ts';
import { writeTape } from '../src/tape/write.ts';
import { percentile, report, warmMedian } from './measure.ts';
import { HOUR, playFor } from './players.ts';

/** How many bytes the result of `make` keeps alive. */
function weigh(make: () => unknown): number {
  const used = (): number => {
    gc?.();
    gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const held: unknown[] = [];
  const samples = Array.from({ length: 3 }, () => {
    const before = used();
    held.push(make());
    return used() - before;
  });
  return percentile(samples, 0.5);
}

function verify(file: Uint8Array): Run {
  const run = Run.replay(breakout, readTape(file).tape);
  run.moveTo(run.end);
  if (run.drift) throw new Error('The replay drifted.');
  return run;
}

function verifying(hours: number): { ms: number; bytes: number } {
  const file = Buffer.from(writeTape(playFor(breakout, hours * HOUR).tape));
  return { ms: warmMedian(() => verify(file), 9), bytes: weigh(() => verify(file)) };
}

for (const slot of CATALOG) {
  const cartridge = await slot.load();
  const run = Run.replay(cartridge, playFor(cartridge, HOUR).tape);
  let goal = HOUR;
  run.moveTo(goal);
  const seekTo = (time: number): unknown => run.moveTo(time) && pictureOf(run.machine);
  // Both replay the whole hour, but only the seek forward has to sum and check its frames.
  const back = warmMedian(() => seekTo(--goal), 9);
  const across = warmMedian(() => run.moveTo(0) && seekTo(HOUR), 9);
  report(`an hour of ${cartridge.id}: seek back from its end`, back, 'ms', { atMost: 100 });
  report(`an hour of ${cartridge.id}: seek from start to end`, across, 'ms', { atMost: 100 });
}

const [one, ten] = [verifying(1), verifying(10)];
report('reading and verifying an hour of Breakout', HOUR / one.ms, '× real', { atLeast: 50_000 });
report('ten hours against one, in time', ten.ms / one.ms, '×', { atMost: 12 });
report('ten hours against one, in memory', ten.bytes / one.bytes, '×', { atMost: 12 });

const { tape } = readTape(readFileSync('tests/reference/cases/breakout-clears-wall.tape'));
const end = 300_000;
const opening = seal(breakout, {
  ...tape,
  end,
  events: tape.events.filter((it) => it.time <= end),
});
report('the link to five minutes of Breakout', packTape(opening).length, 'chars', { atMost: 6000 });

const live = weigh(() => playFor(breakout, HOUR));
const tapeFile = writeTape(playFor(breakout, HOUR).tape);
const asRead = weigh(() => readTape(tapeFile));
report('memory kept by an hour of live Breakout', live / 1000, 'kB');
report('its tape, as a file', tapeFile.length / 1000, 'kB');
report('its tape, in memory', asRead / 1000, 'kB');
