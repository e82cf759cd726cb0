// Tapes of formats 1 and 2 and links of version 1, as they were released. People have such files, so when
// a test here fails, it is the code that must change. A new format adds samples beside these.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { witness } from './witness.ts';

const sample = (file: string) => readFileSync(`tests/samples/${file}`, 'utf8');

describe.each(['breakout', 'witness', 'sudoku-store', 'sudoku-2'])('%s', (name) => {
  const { tape } = readTape(sample(`${name}.tape`));

  test('still verifies', async () => {
    const run = Run.replay(name === 'witness' ? witness : await cartridgeFor(tape.header), tape);
    run.moveTo(tape.end);
    expect(tape.checks.length).toBeGreaterThanOrEqual(3);
    expect([run.checksAreRetired, run.drift, run.machine.fault]).toEqual([
      false,
      undefined,
      undefined,
    ]);
  });

  test('is still what its link holds', () => {
    expect(unpackTape(sample(`${name}.link`).trim())).toEqual(tape);
  });
});
