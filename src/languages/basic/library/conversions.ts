// Between numbers and strings: as digits, and as the bytes that a file holds.

import { byteString } from '../../../console/text/bytes.ts';
import type { Basic } from '../runtime/basic.ts';
import { fail } from '../values/errors.ts';
import { fromMbf, toMbf } from '../values/mbf.ts';
import { leadingNumber, numberText } from '../values/numerals.ts';
import { DOUBLE, INTEGER, LONG, SINGLE, type Type } from '../values/types.ts';
import { type Builtin, func, GWBASIC, type Options, pure, QBASIC } from './builtin.ts';

const bytes = new Uint8Array(8);
const view = new DataView(bytes.buffer);

const ACCESSORS = {
  integer: 'Int16',
  long: 'Int32',
  single: 'Float32',
  double: 'Float64',
} as const;

const accessorOf = ({ kind }: Type): (typeof ACCESSORS)[keyof typeof ACCESSORS] =>
  ACCESSORS[kind as keyof typeof ACCESSORS];

function toIntel(value: number, type: Type): string {
  view[`set${accessorOf(type)}`](0, value, true);
  return byteString(bytes.subarray(0, type.size));
}

function fromIntel(text: string, type: Type): number {
  for (let at = 0; at < type.size; at++) bytes[at] = text.charCodeAt(at);
  return view[`get${accessorOf(type)}`](0, true);
}

/** MKI$ and CVI, or another such pair. */
function packing(letters: string, type: Type, isMbf: boolean, options?: Options): Builtin[] {
  const { kind, size } = type;
  const pack = (_: Basic, value: number): string =>
    isMbf ? toMbf(value, size) : toIntel(value, type);
  function unpack(_: Basic, text: string): number {
    if (text.length < size) fail('illegalCall');
    return isMbf ? fromMbf(text.slice(0, size)) : fromIntel(text, type);
  }
  return [
    func(`MK${letters}$(${kind}): string`, pack, options),
    func(`CV${letters}(string): ${kind}`, unpack, options),
  ];
}

const inBase =
  (base: number) =>
  ({ arithmetic, dialect }: Basic, value: number, type: Type): string => {
    const whole = arithmetic.round(value);
    const isWord = dialect === 'gwbasic' || type === INTEGER;
    return (isWord ? arithmetic.word(whole) : arithmetic.long(whole) >>> 0)
      .toString(base)
      .toUpperCase();
  };

function val(basic: Basic, text: string): number {
  basic.spend(50 * text.length);
  return basic.arithmetic.double(leadingNumber(text).value);
}

export const CONVERSIONS: readonly Builtin[] = pure([
  func(
    'STR$(number): string',
    ({ dialect }, value: number, type: Type) => numberText(value, type, dialect),
    { cost: 1500 },
  ),
  // Until it is printed or used, this single has all the digits that were written.
  func('VAL(string): single', val, GWBASIC),
  func('VAL(string): double', val, QBASIC),
  func('HEX$(number): string', inBase(16)),
  func('OCT$(number): string', inBase(8)),
  ...packing('I', INTEGER, false),
  ...packing('L', LONG, false, QBASIC),
  ...packing('S', SINGLE, false, QBASIC),
  ...packing('D', DOUBLE, false, QBASIC),
  ...packing('S', SINGLE, true, GWBASIC),
  ...packing('D', DOUBLE, true, GWBASIC),
  ...packing('SMBF', SINGLE, true, QBASIC),
  ...packing('DMBF', DOUBLE, true, QBASIC),
]);
