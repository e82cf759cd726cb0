// Numbers to text and back, as Write, Str, Read and Val do it.

interface Precision {
  /** How many significant digits are ever shown. */
  readonly digits: number;
  readonly exponentDigits: number;
  readonly defaultWidth: number;
}

const REAL: Precision = { digits: 11, exponentDigits: 2, defaultWidth: 17 };
const EXTENDED: Precision = { digits: 16, exponentDigits: 4, defaultWidth: 23 };

const INTEGER_START = /^ *[+-]?(?:\$[\da-f]*|\d*)/i;
const REAL_START = /^ *[+-]?\d*(?:\.\d*)?(?:e[+-]?\d*)?/i;

/**
 * The digits of a magnitude, rounded half up to as many as `count` gives for its power of ten.
 * Rounding in decimal makes 2.675 give 2.68, although the nearest binary number is below it.
 */
function digitsOf(
  value: number,
  { digits }: Precision,
  count: (exponent: number) => number,
): [digits: string, exponent: number] {
  const [mantissa, power] = Math.abs(value).toExponential(Math.min(digits, 15)).split('e');
  const [all, exponent] = [mantissa.replace('.', ''), Number(power)];
  const kept = Math.min(count(exponent), digits);
  const head = all.slice(0, Math.max(kept, 0));
  if (kept < 0 || !(all[kept] >= '5')) return [head, exponent];
  const raised = String(BigInt(head) + 1n);
  return [raised, exponent + raised.length - kept];
}

function fixed(value: number, decimals: number, precision: Precision): string {
  const [digits, exponent] = digitsOf(value, precision, (power) => power + 1 + decimals);
  const units = Math.max(exponent, 0) + 1;
  const all = ('0'.repeat(Math.max(-exponent, 0)) + digits).padEnd(units + decimals, '0');
  const fraction = decimals > 0 ? `.${all.slice(units, units + decimals)}` : '';
  return (value < 0 ? '-' : '') + all.slice(0, units) + fraction;
}

function scientific(value: number, width: number, precision: Precision): string {
  const { digits: most, exponentDigits } = precision;
  const count = Math.min(Math.max(width - exponentDigits - 4, 2), most);
  const [digits, exponent] = digitsOf(value, precision, () => count);
  const power = String(Math.abs(exponent)).padStart(exponentDigits, '0');
  const mantissa = `${digits[0]}.${digits.slice(1, count)}`;
  return `${value < 0 ? '-' : ' '}${mantissa}E${exponent < 0 ? '-' : '+'}${power}`;
}

/** Str cuts the width to its string's `capacity`, so that spaces never push the number out. */
const padded = (text: string, width: number, capacity = width): string =>
  text.padStart(Math.min(width, capacity));

const formatter =
  (precision: Precision, mostDecimals: number) =>
  (value: number, width = precision.defaultWidth, decimals = -1, capacity = width): string => {
    // Only garbage bytes can be NaN or infinite, since every calculation is checked.
    if (!Number.isFinite(value))
      return padded(Number.isNaN(value) ? 'NAN' : 'INF', width, capacity);
    if (decimals < 0) return padded(scientific(value, width, precision), width, capacity);
    return padded(fixed(value, Math.min(decimals, mostDecimals), precision), width, capacity);
  };

/** The value of one to nine digits and nothing else, as most numbers are; otherwise -1. */
function plainNumber(text: string): number {
  if (text.length === 0 || text.length > 9) return -1;
  let value = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = 10 * value + digit;
  }
  return value;
}

/** The number in a text, or else the position from 1 of the first character that is wrong. */
export function parseNumber(text: string, isReal: number): { value: number; fault: number } {
  const plain = plainNumber(text);
  if (plain >= 0) return { value: plain, fault: 0 };
  const start = (isReal ? REAL_START : INTEGER_START).exec(text)?.[0] ?? '';
  const digits = start.replace(/^ *[+-]?/, '');
  const magnitude = digits === '' ? NaN : Number(digits.replace('$', '0x'));
  const value = start.trimStart()[0] === '-' ? -magnitude : magnitude;
  const isInRange = isReal
    ? Math.abs(value) < Infinity
    : value === (value | 0) || (digits[0] === '$' && magnitude < 2 ** 32);
  if (start === text && isInRange) return { value: isReal ? value : value | 0, fault: 0 };
  const isTooLarge = start === text && !Number.isNaN(value);
  return { value: 0, fault: isTooLarge ? text.length : start.length + 1 };
}

export const formats = {
  decimal: String as (value: number) => string,
  padded,
  formatReal: formatter(REAL, 11),
  formatExtended: formatter(EXTENDED, 18),
  numberIn: (text: string, isReal: number): number => parseNumber(text, isReal).value,
  faultInNumber: (text: string, isReal: number): number => parseNumber(text, isReal).fault,
};
