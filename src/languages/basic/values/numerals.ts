// Numbers as BASIC reads and prints them.

import { fail } from './errors.ts';
import { type Dialect, DOUBLE, INTEGER, LONG, SINGLE, SUFFIXES, type Type } from './types.ts';

export interface Numeral {
  readonly value: number;
  readonly type: Type;
  /** How many characters it took. */
  readonly length: number;
}

/** An exponent may lack its digits, unless the E begins ELSE or another word. */
const DECIMAL = /(\d+\.?\d*|\.\d*)(?:([ED])(?:([-+]?\d+)|(?![A-Z])))?([%!#]|&(?![HO]))?/iy;
const BASED = /&(?:H([\dA-F]*)|O?([0-7]+))([%&]?)/iy;

const SINGLE_DIGITS = 7;
const DOUBLE_DIGITS = 16;

function based([text, hex, octal, suffix]: RegExpExecArray): Numeral {
  const value = hex === undefined ? parseInt(octal, 8) : parseInt(`0${hex}`, 16);
  const { length } = text;
  if (value <= 0xffff && suffix !== '&')
    return { value: (value << 16) >> 16, type: INTEGER, length };
  return { value: value <= 0xffffffff ? value | 0 : Infinity, type: LONG, length };
}

/** The unsigned number that starts at `offset`, with the type that its spelling gives it. */
export function numeralAt(text: string, offset: number, dialect: Dialect): Numeral | undefined {
  BASED.lastIndex = DECIMAL.lastIndex = offset;
  const match = (text[offset] === '&' ? BASED : DECIMAL).exec(text);
  if (!match) return undefined;
  if (text[offset] === '&') return based(match);
  const [{ length }, digits, letter, exponent = '0', suffix] = match;
  const value = Number(`0${digits}e${exponent}`);
  const stated = SUFFIXES.get(suffix) ?? (letter?.toUpperCase() === 'D' ? DOUBLE : undefined);
  if (stated) return { value, type: stated, length };
  if (!letter && !digits.includes('.')) {
    if (value <= 0x7fff) return { value, type: INTEGER, length };
    if (dialect === 'qbasic' && value <= 0x7fffffff) return { value, type: LONG, length };
  }
  const isLong = digits.replace('.', '').replace(/^0+/, '').length > SINGLE_DIGITS;
  return { value, type: isLong && !letter ? DOUBLE : SINGLE, length };
}

/** The number that a text begins with, as VAL reads it, and whether that is all of the text. */
export function leadingNumber(text: string): { value: number; type: Type; isAll: boolean } {
  const bare = text.replace(/[ \t\n]/g, '');
  const start = /^[-+]/.test(bare) ? 1 : 0;
  const { value = 0, type = SINGLE, length = 0 } = numeralAt(bare, start, 'gwbasic') ?? {};
  return { value: bare[0] === '-' ? -value : value, type, isAll: start + length === bare.length };
}

export interface Decimal {
  /** Without zeros at either end, so zero has none. */
  readonly digits: string;
  /** How many of them stand before the point. It may be negative, or more than there are. */
  readonly point: number;
}

/** GW-BASIC scales a single to seven figures in single precision, so 8.1 prints as 8.100001. */
function asScaled(size: number): number {
  const power = SINGLE_DIGITS - 1 - Number(size.toExponential().split('e')[1]);
  const scaled = Math.floor(Math.fround(size * Number(`1e${power}`)) + 0.5);
  return Number(`${scaled}e${-power}`);
}

/** The digits of a number's magnitude that its type shows. */
export function decimalOf(value: number, type: Type, dialect: Dialect): Decimal {
  // A file or POKE can put any bits in a variable.
  if (!Number.isFinite(value)) fail('overflow');
  const size =
    type === SINGLE && dialect === 'gwbasic' ? asScaled(Math.abs(value)) : Math.abs(value);
  let text = size.toExponential((type === SINGLE ? SINGLE_DIGITS : DOUBLE_DIGITS) - 1);
  // GW-BASIC's doubles have three more bits than ours, and so no noise in their last digit.
  if (type === DOUBLE && dialect === 'gwbasic' && size.toExponential().length < text.length)
    text = size.toExponential();
  const [mantissa, exponent] = text.split('e');
  return { digits: mantissa.replace('.', '').replace(/0+$/, ''), point: Number(exponent) + 1 };
}

export function exponentText(exponent: number, width = 2): string {
  return (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(width, '0');
}

/** As STR$ gives it: a space or a minus sign, then the digits. */
export function numberText(value: number, type: Type, dialect: Dialect): string {
  const sign = value < 0 ? '-' : ' ';
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return sign + Math.abs(value);
  const { digits, point } = decimalOf(value, type, dialect);
  const most = type === SINGLE ? SINGLE_DIGITS : DOUBLE_DIGITS;
  if (point > most || digits.length - point > most) {
    const mantissa = digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits;
    return sign + mantissa + (type === SINGLE ? 'E' : 'D') + exponentText(point - 1);
  }
  if (point <= 0) return `${sign}.${'0'.repeat(-point)}${digits}`;
  if (point >= digits.length) return sign + digits.padEnd(point, '0');
  return `${sign}${digits.slice(0, point)}.${digits.slice(point)}`;
}
