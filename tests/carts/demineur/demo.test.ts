import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartridge } from '../../../src/carts/demineur/index.ts';
import { frameOf } from '../../../src/render/frame.ts';
import { readTape } from '../../../src/tape/read.ts';
import { Run } from '../../../src/playback/run.ts';

test('the demo still plays as it was recorded, and wins', () => {
  const { tape } = readTape(readFileSync('src/carts/demineur/demo.tape', 'utf8'));
  const run = Run.replay(cartridge, tape);
  run.moveTo(tape.end);
  expect([tape.checks.length > 0, run.checksAreRetired, run.drift]).toEqual([
    true,
    false,
    undefined,
  ]);
  expect(frameOf(run.machine).text[0]).toContain('GAGNÉ');
});
