// Random Crt programs: a list of frames, each a list of calls.

import fc from 'fast-check';
import type { Crt } from '../../src/console/crt.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import { CO40, CO80, Font8x8 } from '../../src/console/display/text-window.ts';

const byte = fc.nat(255);
const column = fc.integer({ min: 1, max: 80 });
const row = fc.integer({ min: 1, max: 26 });
const bytes = fc
  .array(byte, { maxLength: 90, size: 'max' })
  .map((all) => String.fromCharCode(...all));

const call = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('writeBytes'), bytes) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('gotoXY'), column, row) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom('textColor', 'textBackground'), byte) },
  fc.tuple(fc.constantFrom('clrScr', 'clrEol', 'insLine', 'delLine', 'cursorOff', 'cursorOn')),
  fc.tuple(fc.constant('window'), fc.nat(20), fc.nat(10), column, row),
  fc.tuple(fc.constant('textMode'), fc.constantFrom(CO40, CO80, CO80 + Font8x8)),
);

export const FRAME_TIME = 100;

export const sketches = fc.array(fc.array(call), { minLength: 1, maxLength: 6 }).map((frames) => ({
  frames,
  cartridge: cartridgeOf(function* ({ crt }) {
    for (const calls of frames) {
      for (const [name, ...args] of calls)
        Reflect.apply(crt[name as keyof Crt] as () => void, crt, args);
      yield* crt.delay(FRAME_TIME);
    }
  }),
}));
