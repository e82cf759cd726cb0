// Random and binary files, and the statements that change a string in place, as FIELD needs.

import type { Basic } from '../runtime/basic.ts';
import type { FieldVariable, OpenFile } from '../runtime/open-file.ts';
import { fail, within } from '../values/errors.ts';
import { isNumeric, isText, type Scalar, STRING, type Type } from '../values/types.ts';
import { type Builtin, statement } from './builtin.ts';
import { seek } from './files.ts';
import { lengthArgument } from './strings.ts';

const partOf = ({ record }: OpenFile, { offset, length }: FieldVariable): string =>
  record.slice(offset, offset + length);

/** A variable that was assigned since its FIELD no longer belongs to the record. */
function setRecord({ memory: { strings } }: Basic, file: OpenFile, record: string): void {
  file.fields = file.fields.filter((each) => strings[each.cell] === partOf(file, each));
  file.record = record;
  for (const each of file.fields) strings[each.cell] = partOf(file, each);
}

/** After the file come a length, an address and a type for each variable. */
function field({ files, memory }: Basic, number: number, ...args: (number | Type)[]): void {
  const file = files.get(number, 'RANDOM');
  for (let [at, offset] = [0, 0]; at < args.length; at += 3) {
    const [length, cell] = [within(Number(args[at]), 0, 32_767), Number(args[at + 1])];
    if (args[at + 2] !== STRING) fail('typeMismatch');
    if (offset + length > file.record.length) fail('fieldOverflow');
    for (const each of files.all) each.fields = each.fields.filter((old) => old.cell !== cell);
    file.fields = [...file.fields, { cell, offset, length }];
    memory.strings[cell] = partOf(file, { cell, offset, length });
    offset += length;
  }
}

/** `change` gives a string of the same length. */
function overwrite(
  basic: Basic,
  address: number,
  type: Type,
  change: (old: string) => string,
): void {
  if (isNumeric(type)) fail('typeMismatch');
  const old = String(basic.memory.get(address, type));
  const text = change(old);
  basic.spend(text.length);
  for (const file of type === STRING ? basic.files.all : []) {
    const own = file.fields.find((each) => each.cell === address && partOf(file, each) === old);
    if (!own) continue;
    const { record } = file;
    setRecord(
      basic,
      file,
      record.slice(0, own.offset) + text + record.slice(own.offset + own.length),
    );
  }
  basic.memory.set(address, type, text);
}

const justify =
  (pad: 'padEnd' | 'padStart') =>
  (basic: Basic, address: number, type: Type, value: Scalar): void => {
    if (typeof value !== 'string') fail('typeMismatch');
    overwrite(basic, address, type, ({ length }) => value.slice(0, length)[pad](length));
  };

function replaceMiddle(
  basic: Basic,
  address: number,
  type: Type,
  start: number,
  most: number | undefined,
  text: string,
): void {
  if (!isText(type)) fail('typeMismatch');
  overwrite(basic, address, type, (old) => {
    const from = within(start, 1, old.length) - 1;
    const part = text.slice(
      0,
      Math.min(lengthArgument(basic, most ?? text.length), old.length - from),
    );
    return old.slice(0, from) + part + old.slice(from + part.length);
  });
}

function fileAt(
  basic: Basic,
  number: number,
  place: number | undefined,
  type: Type | undefined,
): OpenFile {
  const file = basic.files.get(number, 'RANDOM', 'BINARY');
  if (file.mode === 'BINARY' && !type) fail('variableRequired');
  if (file.mode === 'RANDOM' && type && type.size > file.record.length) fail('badRecordLength');
  if (place !== undefined) seek(file, place);
  file.recordPosition = 0;
  basic.spend(2000 + file.record.length + (type?.size ?? 0));
  return file;
}

/** In a random file, a string has its length in two bytes before it. */
function get(basic: Basic, number: number, place?: number, address = 0, type?: Type): void {
  const { memory } = basic;
  const file = fileAt(basic, number, place, type);
  const size = type === STRING ? memory.strings[address].length : (type?.size ?? 0);
  const bytes = file.readBytes(file.record.length || size);
  if (!type) return setRecord(basic, file, bytes);
  if (type !== STRING) return memory.setText(address, bytes.slice(0, size));
  const length = bytes.charCodeAt(0) + 256 * bytes.charCodeAt(1);
  memory.strings[address] = file.mode === 'BINARY' ? bytes : bytes.slice(2, 2 + length);
}

function put(basic: Basic, number: number, place?: number, address = 0, type?: Type): void {
  const { memory } = basic;
  const file = fileAt(basic, number, place, type);
  if (!type) return file.writeBytes(file.record);
  let bytes = type === STRING ? memory.strings[address] : memory.text(address, type.size);
  if (file.mode === 'RANDOM') {
    if (type === STRING)
      bytes = String.fromCharCode(bytes.length & 0xff, bytes.length >> 8) + bytes;
    if (bytes.length > file.record.length) fail('badRecordLength');
  }
  file.writeBytes(bytes.padEnd(file.record.length, '\0'));
}

export const RECORDS: readonly Builtin[] = [
  statement('FIELD file [, integer AS variable]...', field),
  statement('GET file, long?, variable?', get),
  statement('PUT file, long?, variable?', put),
  statement('LSET variable = any', justify('padEnd')),
  statement('RSET variable = any', justify('padStart')),
  statement('MID$(variable, integer [, integer]) = string', replaceMiddle),
];
