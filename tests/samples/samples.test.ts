// Tapes of formats 1 and 2 and links of version 1, as they were released. People have such files, so when
// a test here fails, it is the code that must change. A new format adds samples beside these.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { frameOf } from '../../src/render/frame.ts';
import { gridIn } from '../carts/sudoku/support.ts';
import { witness } from './witness.ts';

const sample = (file: string) => readFileSync(`tests/samples/${file}`, 'utf8');

/**
 * Sudoku's looks have changed, which retires its checksums. These are the grids that the release
 * showed at the end of its tapes.
 */
const LAST_GRIDS: Record<string, string | undefined> = {
  'sudoku-2': '123456789.5678.1237.9123.5621.365897365.97214897214.65531642978642978531978531...',
  'sudoku-store':
    '32.971.......8.....9.6438729.2...364..3...7..587...2.9231864.9.....1.......529.43',
};

describe.each(['breakout', 'witness', 'sudoku-store', 'sudoku-2'])('%s', (name) => {
  const { tape } = readTape(sample(`${name}.tape`));

  test('still plays the same', async () => {
    const run = Run.replay(name === 'witness' ? witness : await cartridgeFor(tape.header), tape);
    run.moveTo(tape.end);
    expect(tape.checks.length).toBeGreaterThanOrEqual(3);
    const grid = run.checksAreRetired ? gridIn(frameOf(run.machine).text) : undefined;
    expect([grid, run.drift, run.machine.fault]).toEqual([LAST_GRIDS[name], undefined, undefined]);
  });

  test('is still what its link holds', () => {
    expect(unpackTape(sample(`${name}.link`).trim())).toEqual(tape);
  });
});
