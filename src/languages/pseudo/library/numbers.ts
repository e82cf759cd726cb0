// The library's arithmetic and random numbers.

import { cos, sin } from '../../../console/pc/maths.ts';
import { SourceError } from '../../shared/source-error.ts';
import { remainder } from '../runtime/operators.ts';
import { checkedNumber, mismatch } from '../values.ts';
import { type Builtin, func, type Builtins } from './builtin.ts';

/** A number as a person types it: `-3`, `2.5` or `2,5`. */
export function numberIn(text: string): number | undefined {
  const plain = text.trim().replace(',', '.');
  return /^[-+]?\d+(?:\.\d+)?$/.test(plain) ? checkedNumber(Number(plain)) : undefined;
}

function round(value: number, decimals: number): number {
  const scale = Number(`1e${decimals}`);
  return Math.round(value * scale) / scale;
}

export const ofOne = (compute: (x: number) => number): Builtin =>
  func(['number'], ([x]) => checkedNumber(compute(x)));

export const ofTwo = (compute: (a: number, b: number) => number): Builtin =>
  func(['number', 'number'], ([a, b]) => checkedNumber(compute(a, b)));

/** In degrees. Rounding makes sinus(180) zero. */
const ofAngle = (compute: (radians: number) => number): Builtin =>
  ofOne((degrees) => round(compute((degrees * Math.PI) / 180), 10));

export const NUMBERS: Builtins = {
  hasard: func(['whole', 'whole'], ([low, high], { console }) => {
    if (low <= high) return low + console.crt.random(high - low + 1);
    throw new SourceError({
      en: `there is no number from ${low} up to ${high} to draw`,
      fr: `il n’y a aucun nombre à tirer de ${low} à ${high}`,
    });
  }),
  limiter: func(['number', 'number', 'number'], ([x, low, high]) =>
    Math.min(high, Math.max(low, x)),
  ),
  arrondi_inferieur: ofOne(Math.floor),
  arrondi_superieur: ofOne(Math.ceil),
  arrondi: func(['number', 'whole'], ([x, decimals]) => checkedNumber(round(x, decimals)), [0]),
  abs: ofOne(Math.abs),
  racine: ofOne(Math.sqrt),
  sinus: ofAngle(sin),
  cosinus: ofAngle(cos),
  min: ofTwo(Math.min),
  max: ofTwo(Math.max),
  reste: ofTwo(remainder),
  nombre: func(['text'], ([text], { spend }) => {
    spend(text.length);
    const number = numberIn(text);
    if (number !== undefined) return number;
    throw mismatch('nombre', { en: 'digits', fr: 'des chiffres' }, text);
  }),
};
