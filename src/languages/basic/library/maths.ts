// Functions of numbers, and the two generators behind RND.

import { atan, cos, exp, ln, sin } from '../../../console/pc/maths.ts';
import type { Basic } from '../runtime/basic.ts';
import { fail } from '../values/errors.ts';
import { toMbf } from '../values/mbf.ts';
import { DOUBLE, INTEGER, isWhole, SINGLE, type Type } from '../values/types.ts';
import { type Builtin, func, pure, QBASIC, statement } from './builtin.ts';
import { ask } from './input.ts';

const GENERATORS = { gwbasic: [214_013, 2_531_011], qbasic: [16_598_013, 12_820_163] };
const SEED_MASK = 0xffffff;
const SERIES = { cost: 3000 };

const view = new DataView(new ArrayBuffer(8));

function step({ state, dialect }: Basic): void {
  const generator = GENERATORS[dialect];
  state.seed = (Math.imul(state.seed, generator[0]) + generator[1]) & SEED_MASK;
}

function rnd(basic: Basic, x = 1): number {
  const { state, dialect } = basic;
  if (x < 0) {
    view.setFloat32(0, x);
    const bits = view.getUint32(0);
    state.seed = (dialect === 'gwbasic' ? bits | 0x800000 : bits + (bits >>> 24)) & SEED_MASK;
  }
  if (x !== 0) step(basic);
  return state.seed / 2 ** 24;
}

/** The 16 bits that RANDOMIZE makes of a number. */
function digest({ dialect }: Basic, x: number, type: Type): number {
  if (dialect === 'qbasic') {
    view.setFloat64(0, x);
    return view.getUint16(0) ^ view.getUint16(2);
  }
  if (isWhole(type)) return x & 0xffff;
  const [a, b, c, d] = Array.from(toMbf(x, type.size).slice(-4), (byte) => byte.charCodeAt(0));
  return (a ^ c) | ((b ^ d) << 8);
}

function randomize(basic: Basic, x: number, type: Type): void {
  basic.state.seed = (digest(basic, x, type) << 8) | (basic.state.seed & 0xff);
  if (basic.dialect === 'gwbasic') step(basic);
}

const SEED_QUESTION = {
  gwbasic: 'Random number seed (-32768 to 32767)? ',
  qbasic: 'Random-number seed (-32768 to 32767)? ',
};

const of = (compute: (x: number) => number) => (_: Basic, x: number) => compute(x);

export const MATHS: readonly Builtin[] = [
  ...pure([
    func('ABS(double): same', (_, x: number) => Math.abs(x)),
    func('INT(double): same', (_, x: number) => Math.floor(x)),
    func('FIX(double): same', (_, x: number) => Math.trunc(x)),
    func('SGN(double): integer', (_, x: number) => Math.sign(x)),
    func('CINT(integer): integer', (_, x: number) => x),
    func('CLNG(long): long', (_, x: number) => x, QBASIC),
    func('CSNG(single): single', (_, x: number) => x),
    func('CDBL(double): double', (_, x: number) => x),
    func(
      'SQR(double): real',
      of((x) => (x < 0 ? fail('illegalCall', `SQR(${x})`) : Math.sqrt(x))),
      { cost: 1200 },
    ),
    func(
      'LOG(double): real',
      of((x) => (x <= 0 ? fail('illegalCall', `LOG(${x})`) : ln(x))),
      SERIES,
    ),
    func('EXP(double): real', of(exp), SERIES),
    func('SIN(double): real', of(sin), SERIES),
    func('COS(double): real', of(cos), SERIES),
    func(
      'TAN(double): real',
      of((x) => sin(x) / cos(x)),
      SERIES,
    ),
    func('ATN(double): real', of(atan), SERIES),
  ]),
  func('RND(single?): single', rnd, { cost: 300 }),
  statement('RANDOMIZE TIMER', (basic) => {
    const { crt } = basic.console;
    crt.randomize();
    randomize(basic, Math.fround(crt.generator.seed >>> 0), SINGLE);
  }),
  statement('RANDOMIZE number', randomize),
  statement('RANDOMIZE', function* (basic) {
    const type = basic.dialect === 'gwbasic' ? INTEGER : DOUBLE;
    const [seed] = yield* ask(basic, [type], SEED_QUESTION[basic.dialect]);
    randomize(basic, Number(seed), type);
  }),
];
