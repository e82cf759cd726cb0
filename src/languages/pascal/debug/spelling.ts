// Types and simple values, as Pascal spells them.

import { listText } from '../../../console/debugging.ts';
import type { CodePage } from '../../../console/text/cp437.ts';
import type { Value } from '../typed/tree.ts';
import type { Ordinal, Real, SetType, Type } from '../typed/types.ts';

const DIGITS: Readonly<Record<Real['format'], number>> = {
  Single: 7,
  Real: 11,
  Double: 15,
  Comp: 18,
};

const hex = (word: number): string => `$${word.toString(16).toUpperCase().padStart(4, '0')}`;

function spellString(bytes: string, codePage: CodePage): string {
  if (bytes === '') return "''";
  // oxlint-disable-next-line no-control-regex -- these are the bytes that a quote cannot show
  return bytes.replace(/[\0-\x1f\x7f]|[^\0-\x1f\x7f]+/g, (part) =>
    part < ' ' || part === '\x7f'
      ? `#${part.charCodeAt(0)}`
      : `'${codePage.fromBytes(part).replaceAll("'", "''")}'`,
  );
}

export function spellOrdinal({ family }: Ordinal, value: number, codePage: CodePage): string {
  if (family === 'integer') return String(value);
  if (family === 'boolean') return value === 0 ? 'False' : 'True';
  if (family === 'char') return spellString(String.fromCharCode(value), codePage);
  return family.description?.split(', ')[value] ?? String(value);
}

function spellSet({ element }: SetType, set: bigint, codePage: CodePage): string {
  if (!element) return '[]';
  const members = [...set.toString(2)].toReversed().join('');
  const ranges = [...members.matchAll(/1+/g)].map(({ index, 0: { length } }) => {
    const [first, last] = [index, index + length - 1].map((n) =>
      spellOrdinal(element, n, codePage),
    );
    return length === 1 ? first : `${first}${length === 2 ? ', ' : '..'}${last}`;
  });
  return `[${listText(ranges.length, (index) => ranges[index])}]`;
}

/** Any value that is not an array, a record or a file. */
export function spellValue(type: Type, value: Value, codePage: CodePage): string {
  if (typeof value === 'string') return spellString(value, codePage);
  if (type.kind === 'set') return spellSet(type, BigInt(value), codePage);
  const number = Number(value);
  if (type.kind === 'ordinal') return spellOrdinal(type, number, codePage);
  if (type.kind === 'real') {
    const text = String(Number(number.toPrecision(DIGITS[type.format]))).replace('e', 'E');
    return /^-?\d+$/.test(text) ? `${text}.0` : text;
  }
  return number === 0 ? 'nil' : `Ptr(${hex(number >>> 16)}, ${hex(number & 0xffff)})`;
}

export function spellType(type: Type, codePage: CodePage): string {
  if (type.name) return type.name;
  const spell = (inner: Type): string => spellType(inner, codePage);
  switch (type.kind) {
    case 'ordinal':
      return [type.low, type.high].map((end) => spellOrdinal(type, end, codePage)).join('..');
    case 'string':
      return `string[${type.size - 1}]`;
    case 'array': {
      const element = spell(type.element);
      const rest = element.startsWith('array[') ? `, ${element.slice(6)}` : `] of ${element}`;
      return `array[${spell(type.index)}${rest}`;
    }
    case 'set':
      return type.element ? `set of ${spell(type.element)}` : 'set';
    case 'pointer':
      return `^${spell(type.target)}`;
    case 'file':
      return type.element ? `file of ${spell(type.element)}` : 'file';
    case 'routine':
      return type.signature.result ? 'function' : 'procedure';
    case 'untyped':
      return '';
    default:
      return type.kind;
  }
}
