// The drawing statements. They parse, so that a program runs until it reaches one.

import type { Basic } from '../runtime/basic.ts';
import { fail, failUnsupported } from '../values/errors.ts';
import { type Builtin, func, statement } from './builtin.ts';

/** As on a PC, they are an error on the text screen. */
function draw({ pc }: Basic): never {
  if (pc.video.mode) failUnsupported('drawing in BASIC', 'le dessin en BASIC');
  fail('illegalCall', 'the screen is in text mode', 'l’écran est en mode texte');
}

function palette(): never {
  failUnsupported('PALETTE');
}

export const GRAPHICS: readonly Builtin[] = [
  ...[
    'PSET point, integer?',
    'PRESET point, integer?',
    'LINE [point] - point, integer?, {B|BF}?, word?',
    'CIRCLE point, single, integer?, single?, single?, single?',
    'PAINT point, any?, integer?, string?',
    'DRAW string',
    'GET point - point, elements',
    'PUT point, elements, {PSET|PRESET|AND|OR|XOR}?',
    'VIEW [{SCREEN}? (integer, integer) - (integer, integer), integer?, integer?]',
    'WINDOW [{SCREEN}? (single, single) - (single, single)]',
  ].map((form) => statement(form, draw)),
  statement('PALETTE USING elements', palette),
  statement('PALETTE [integer, long]', palette),
  func('POINT(single, single): integer', draw),
  func('POINT(integer): single', draw),
  func('PMAP(single, integer): single', draw),
];
