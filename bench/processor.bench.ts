// What it costs the host when a program only waits, on a machine that has a speed.

import { compileListing } from '../src/languages/index.ts';
import { Run } from '../src/playback/run.ts';
import { blankTape } from '../src/tape/tape.ts';
import { report, warmMedian } from './measure.ts';

const DURATION = 10_000;

const WAITS = {
  'an empty loop': 'repeat for I := 1 to 30000 do until False',
  'the retrace': 'repeat until Port[$3DA] = 2',
  'the mouse': 'repeat R.AX := 3; Intr($33, R) until R.BX <> 0',
  'a handler': 'SetIntVec($1C, @Tick); repeat until I < 0',
};

for (const [name, body] of Object.entries(WAITS)) {
  const handler = body.includes('Tick') ? 'procedure Tick; interrupt; begin Inc(I) end;' : '';
  const source = `uses Dos; var I: Integer; R: Registers; ${handler} begin ${body} end.`;
  const cartridge = await compileListing({ name: 'WAIT.PAS', source });
  const record = (): boolean =>
    Run.live(cartridge, blankTape(cartridge, { cpu: '386' })).moveTo(DURATION);
  report(`waiting for ${name} on a 386`, (100 * warmMedian(record, 5)) / DURATION, '% CPU', {
    atMost: 5,
  });
}
