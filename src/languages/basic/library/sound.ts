// The statements of the speaker. SOUND and PLAY parse, so that a program runs until it reaches one.

import { failUnsupported } from '../values/errors.ts';
import { type Builtin, func, statement } from './builtin.ts';

export const SOUND: readonly Builtin[] = [
  statement('BEEP', ({ screen }) => screen.write('\x07')),
  statement('SOUND single, single', () => failUnsupported('SOUND')),
  statement('PLAY string', () => failUnsupported('PLAY')),
  func('PLAY(integer): integer', () => failUnsupported('PLAY')),
];
