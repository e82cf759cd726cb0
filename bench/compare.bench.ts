// Comparing: an hour of Snake, port and listing in lockstep, as when an edit is run again.

import { EXAMPLES } from '../src/catalog.ts';
import { Lockstep } from '../src/compare/lockstep.ts';
import type { TapeEvent } from '../src/console/input/input.ts';
import { DEFAULT_SETUP } from '../src/console/machine.ts';
import { compileListing } from '../src/languages/index.ts';
import { report, warmMedian } from './measure.ts';

const HOUR = 3_600_000;
const KEY_MS = 400;
const KEYS = [' ', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowRight'];

const [snake] = EXAMPLES.filter(({ label }) => label.id === 'snake');
const original = await compileListing(await snake.listing(), { traceLines: true });
const port = await snake.load();
const inputs = Array.from({ length: HOUR / KEY_MS }, (_, index): TapeEvent => ({
  kind: 'key',
  time: index * KEY_MS,
  key: KEYS[index % KEYS.length],
}));

function compareAnHour(): number {
  const lockstep = new Lockstep({ original, port }, DEFAULT_SETUP, inputs);
  lockstep.advance(HOUR);
  if (lockstep.difference) throw new Error(`They part at ${lockstep.difference.time} ms.`);
  return lockstep.agreed;
}

report(
  `an hour of Snake in lockstep (${compareAnHour()} ticks)`,
  warmMedian(compareAnHour, 5),
  'ms',
);
