// PRINT USING.

import { fail } from './errors.ts';
import { type Decimal, decimalOf, exponentText } from './numerals.ts';
import { type Dialect, DOUBLE, type Scalar, type Type } from './types.ts';

const TEXT_FIELD = /!|&|\\ *\\/y;
const NUMBER_FIELD = /(\+?)(?=\*\*|\$\$|\.?#)(\*\*\$|\*\*|\$\$|)([#,]*)(\.#*|)(\^{4,5}|)/y;
const MOST_DIGITS = 24;

interface NumberField {
  readonly hasPlus: boolean;
  /** `**`, `$$`, `**$` or nothing. */
  readonly prefix: string;
  readonly whole: string;
  /** With its point. */
  readonly fraction: string;
  readonly carets: string;
  readonly trailingSign: string;
}

/** Keeps `count` digits. Halves round away from 0. */
function rounded({ digits, point }: Decimal, count: number): Decimal {
  const kept = digits.slice(0, Math.max(count, 0));
  if (!(digits[count] >= '5')) return { digits: kept, point };
  const raised = String(BigInt(`0${kept}`) + 1n);
  return { digits: raised, point: point + raised.length - kept.length };
}

/** The digits before the point, and `decimals` digits after it. */
function split({ digits, point }: Decimal, decimals: number): [string, string] {
  const before = digits === '' ? 0 : Math.max(point, 0);
  const all = ('0'.repeat(Math.max(-point, 0)) + digits).padEnd(before + decimals, '0');
  return [all.slice(0, before), all.slice(before, before + decimals)];
}

function formatNumber(field: NumberField, value: number, type: Type, dialect: Dialect): string {
  const { hasPlus, prefix, whole, fraction, carets, trailingSign } = field;
  const decimals = Math.max(fraction.length - 1, 0);
  const room = Number(hasPlus) + prefix.length + whole.length;
  if (room + decimals > MOST_DIGITS) fail('illegalCall');
  const sign = value < 0 ? '-' : hasPlus || trailingSign === '+' ? '+' : '';
  const lead = (trailingSign ? '' : sign) + (prefix.includes('$') ? '$' : '');
  let decimal = decimalOf(value, type, dialect);
  let exponent = '';
  if (carets) {
    const places = Math.max(room - (trailingSign ? 0 : 1), decimals === 0 ? 1 : 0);
    const { digits, point } = rounded(decimal, places + decimals);
    const power = exponentText(digits === '' ? 0 : point - places, carets.length - 2);
    exponent = (type === DOUBLE ? 'D' : 'E') + power;
    decimal = { digits, point: places };
  } else decimal = rounded(decimal, decimal.point + decimals);
  const [digits, after] = split(decimal, decimals);
  const hasCommas = whole.includes(',') && !carets;
  let before = hasCommas ? digits.replace(/\B(?=(?:\d{3})+$)/g, ',') : digits;
  if (before === '' && lead.length < room && (!carets || value === 0)) before = '0';
  const left = lead + before;
  const filled =
    left.length > room ? `%${left}` : left.padStart(room, prefix[0] === '*' ? '*' : ' ');
  return filled + fraction.slice(0, 1) + after + exponent + (trailingSign && (sign || ' '));
}

function formatText(field: string, text: string): string {
  return field === '&' ? text : text.slice(0, field.length).padEnd(field.length);
}

function fieldAt(format: string, at: number): [string | NumberField, length: number] | undefined {
  TEXT_FIELD.lastIndex = NUMBER_FIELD.lastIndex = at;
  const text = TEXT_FIELD.exec(format)?.[0];
  if (text) return [text, text.length];
  const match = NUMBER_FIELD.exec(format);
  if (!match) return undefined;
  const [{ length }, plus, prefix, whole, fraction, carets] = match;
  const next = format[at + length];
  const trailingSign = !plus && (next === '+' || next === '-') ? next : '';
  const field = { hasPlus: plus !== '', prefix, whole, fraction, carets, trailingSign };
  return [field, length + trailingSign.length];
}

/**
 * Gives each value's text, with what follows it up to the next field. The format starts again as
 * long as there are values.
 */
export function formatUsing(
  format: string,
  values: readonly (readonly [Scalar, Type])[],
  dialect: Dialect,
): string[] {
  const texts: string[] = [];
  let [text, used] = ['', 0];
  do {
    for (let at = 0; at < format.length;) {
      const [field, length = 0] = fieldAt(format, at) ?? [];
      at += length;
      if (field === undefined) {
        if (format[at] === '_' && at + 1 < format.length) at++;
        text += format[at++];
        continue;
      }
      if (used === values.length) return [...texts, text];
      if (used > texts.length) {
        texts.push(text);
        text = '';
      }
      const [value, type] = values[used++];
      if (typeof field === 'string' && typeof value === 'string') text += formatText(field, value);
      else if (typeof field !== 'string' && typeof value === 'number')
        text += formatNumber(field, value, type, dialect);
      else fail('typeMismatch');
    }
    if (used === 0) fail('illegalCall', 'the format has no field', 'le format n’a aucun champ');
    texts.push(text);
    text = '';
  } while (used < values.length);
  return texts;
}
