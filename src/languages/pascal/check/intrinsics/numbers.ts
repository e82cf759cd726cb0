// The standard functions on numbers, whose types depend on their arguments.

import { roundAway } from '../../runtime/reals.ts';
import { isOn } from '../../syntax/tokens.ts';
import {
  cast,
  constant,
  pureCall,
  literal,
  numberIn,
  sequence,
  effectfulCall,
} from '../../typed/build.ts';
import { commonType, isInteger } from '../../typed/relations.ts';
import { EXACT, EXTENDED, LONGINT, REAL, WORD } from '../../typed/types.ts';
import {
  fit,
  integerOperation,
  isWide,
  realConstant,
  realOperation,
  realResult,
} from '../arithmetic.ts';
import { checkArgumentCount } from '../type-checks.ts';
import { toTemporary } from '../locations.ts';
import type { Intrinsic } from '../scope.ts';
import { integerAt, numberAt, onlyArgument } from './arguments.ts';

const Abs: Intrinsic = (context, call) => {
  const value = numberAt(context, onlyArgument(call));
  const { type } = value;
  const known = numberIn(value);
  if (known !== undefined) {
    return isInteger(type) ? literal(Math.abs(known) | 0) : constant(Math.abs(known), type);
  }
  if (!isInteger(type)) return pureCall('abs', type, [value]);
  return fit(call.at, pureCall('abs', EXACT, [value]), commonType(type, type));
};

const Sqr: Intrinsic = (context, call) => {
  const [value, steps] = toTemporary(context, call.at, numberAt(context, onlyArgument(call)));
  const multiply = isInteger(value.type) ? integerOperation : realOperation;
  return sequence([...steps, multiply(call.at, '*', value, value)]);
};

const whole =
  (name: 'round' | 'trunc', compute: (value: number) => number): Intrinsic =>
  (context, call) => {
    const value = numberAt(context, onlyArgument(call));
    const known = compute(numberIn(value) ?? NaN);
    if (known === (known | 0)) return literal(known | 0);
    const isOn8087 = name === 'round' && isOn(call.at, 'N');
    return pureCall(isOn8087 ? 'roundToEven' : name, LONGINT, [value, constant(call.at.line)]);
  };

const real =
  (name: 'sqrt' | 'sin' | 'cos' | 'arcTan' | 'ln' | 'exp' | 'int' | 'frac'): Intrinsic =>
  (context, call) => {
    const value = numberAt(context, onlyArgument(call));
    const exact = pureCall(name, EXTENDED, [value, constant(call.at.line)]);
    return realResult(call.at, exact, isWide(call.at, [value]));
  };

const Pi: Intrinsic = (_, call) => {
  checkArgumentCount(call, 0);
  return realConstant(call.at, Math.PI);
};

const Random: Intrinsic = (context, call) => {
  checkArgumentCount(call, 0, 1);
  if (call.args.length === 0) return effectfulCall('random', REAL, []);
  return effectfulCall('random', WORD, [cast(integerAt(context, call.args[0]), WORD)]);
};

export const NUMBERS: Readonly<Record<string, Intrinsic>> = {
  Abs,
  Sqr,
  Round: whole('round', roundAway),
  Trunc: whole('trunc', Math.trunc),
  Sqrt: real('sqrt'),
  Sin: real('sin'),
  Cos: real('cos'),
  ArcTan: real('arcTan'),
  Ln: real('ln'),
  Exp: real('exp'),
  Int: real('int'),
  Frac: real('frac'),
  Pi,
  Random,
};
