// The statements of the speaker. SOUND and PLAY parse, so that a program runs until it reaches one.

import { failUnsupported } from '../values/errors.ts';
import { type Builtin, func, GWBASIC, ignore, statement } from './builtin.ts';

export const SOUND: readonly Builtin[] = [
  statement('BEEP', ({ screen }) => screen.write('\x07')),
  statement('SOUND single, single, single?, single?', () => failUnsupported('SOUND')),
  statement('PLAY string?, string?, string?', () => failUnsupported('PLAY')),
  // These, and the further arguments above, are for the three voices of a PCjr or a Tandy.
  statement('BEEP {ON|OFF}', ignore),
  statement('SOUND {ON|OFF}', ignore),
  statement('NOISE integer, integer, single', () => failUnsupported('NOISE'), GWBASIC),
  func('PLAY(integer): integer', () => failUnsupported('PLAY')),
];
