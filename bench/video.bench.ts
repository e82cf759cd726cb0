// A mode 13h program that rewrites every pixel 70 times a second: playing it, and seeking in it.

import { readFileSync } from 'node:fs';
import { Random } from '../src/console/random.ts';
import { compilePascal } from '../src/languages/pascal/index.ts';
import { Run } from '../src/playback/run.ts';
import { pictureOf } from '../src/render/view.ts';
import { blankTape } from '../src/tape/tape.ts';
import { percentile, report, time } from './measure.ts';

const TEN_MINUTES = 600_000;

const source = readFileSync('bench/programs/PLASMA.PAS', 'utf8');
const cartridge = compilePascal({ name: 'PLASMA.PAS', source });
const run = Run.replay(cartridge, { ...blankTape(cartridge), end: TEN_MINUTES });

const playing = time(() => run.moveTo(TEN_MINUTES));
if (run.machine.halted) throw run.machine.fault ?? new Error('The program ended.');
report('mode 13h, every pixel at 70 Hz, with checksums', TEN_MINUTES / playing, '× real', {
  atLeast: 10,
});
report('its snapshots after ten minutes', run.snapshots.bytes / 1e6, 'MB', { atMost: 64 });

const random = new Random();
const seeks = Array.from({ length: 100 }, () =>
  time(() => run.moveTo(random.fraction() * TEN_MINUTES) && pictureOf(run.machine)),
);
report('a seek in them, the median of 100', percentile(seeks, 0.5), 'ms');
report('a seek in them, the slowest of 100', percentile(seeks, 1), 'ms', { atMost: 100 });
