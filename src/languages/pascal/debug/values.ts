// The values in a program's memory, as the debugger shows them. Parts are made only when asked for.

import {
  type DebugValue,
  type Inspector,
  listText,
  type Parts,
} from '../../../console/debugging.ts';
import { linear } from '../../../console/pc/addresses.ts';
import type { CodePage } from '../../../console/text/cp437.ts';
import { accessorOf } from '../emit/access.ts';
import { STACK } from '../runtime/layout.ts';
import type { Library } from '../runtime/library.ts';
import { isPChar, isStructured } from '../typed/relations.ts';
import type { Value } from '../typed/tree.ts';
import {
  type ArrayType,
  type Field,
  type ObjectType,
  type RecordType,
  STRING,
  type Type,
} from '../typed/types.ts';
import { spellOrdinal, spellType, spellValue } from './spelling.ts';

/** The program that values are read from. */
export interface Target extends Inspector {
  readonly library: Library;
  readonly codePage: CodePage;
}

const LONGEST_PCHAR = 255;

function load({ library }: Target, type: Type, address: number): Value {
  if (type.kind === 'string') return library.loadString(address);
  if (type.kind === 'set') return library.loadSet(address, type.firstByte, type.size);
  if (type.kind === 'real' && type.format === 'Real') return library.loadReal(address);
  return library.view[`get${accessorOf(type)}`](address, true);
}

function fieldsOf(type: RecordType | ObjectType): Field[] {
  const inherited = type.kind === 'object' && type.parent ? fieldsOf(type.parent) : [];
  return [...inherited, ...[...type.members.values()].filter((member) => member.kind === 'field')];
}

function itemsAt(target: Target, { index, element }: ArrayType, address: number): Parts {
  return {
    isArray: true,
    count: index.high - index.low + 1,
    at: (offset) => ({
      name: `[${spellOrdinal(index, index.low + offset, target.codePage)}]`,
      value: valueAt(target, element, address + offset * element.size),
    }),
  };
}

function fieldsAt(target: Target, fields: readonly Field[], address: number): Parts {
  return {
    isArray: false,
    count: fields.length,
    at(index) {
      const { name, type, offset } = fields[index];
      return { name: `.${name}`, value: valueAt(target, type, address + offset) };
    },
  };
}

function rereader(type: Type, address: number): DebugValue['reread'] {
  // A search reads a large value before every statement, and comparing is faster than loading.
  let last = '';
  return (inspector) => {
    const target = inspector as Target;
    const { stack, bytes, loadBytes } = target.library;
    if (address >= STACK.start && address < stack.pointer) return undefined;
    if (!isStructured(type)) return load(target, type, address);
    let same = 0;
    while (same < last.length && last.charCodeAt(same) === bytes[address + same]) same++;
    if (same < type.size) last = loadBytes(address, type.size);
    return last;
  };
}

/** A value that is no array, record or file, wherever it is kept. */
export function simpleValue(
  target: Target,
  type: Type,
  value: Value,
  reread?: DebugValue['reread'],
): DebugValue {
  const { library, codePage } = target;
  const isFollowed = type.kind === 'pointer' && value !== 0 && type.target.kind !== 'untyped';
  const text =
    isFollowed && isPChar(type)
      ? spellValue(STRING, library.loadUntilZero(Number(value), LONGEST_PCHAR), codePage)
      : spellValue(type, value, codePage);
  const parts: Parts | undefined = isFollowed
    ? {
        isArray: false,
        count: 1,
        at: () => ({ name: '^', value: valueAt(target, type.target, linear(Number(value))) }),
      }
    : undefined;
  return { type: spellType(type, codePage), text, parts, reread };
}

export function valueAt(target: Target, type: Type, address: number): DebugValue {
  const reread = rereader(type, address);
  if (!isStructured(type)) return simpleValue(target, type, load(target, type, address), reread);
  const spelt = spellType(type, target.codePage);
  if (type.kind !== 'array' && type.kind !== 'record' && type.kind !== 'object') {
    return { type: spelt, text: `(${type.kind})`, reread };
  }
  const parts =
    type.kind === 'array'
      ? itemsAt(target, type, address)
      : fieldsAt(target, fieldsOf(type), address);
  const textAt = (index: number): string => {
    const { name, value } = parts.at(index);
    return parts.isArray ? value.text : `${name.slice(1)}: ${value.text}`;
  };
  return {
    type: spelt,
    parts,
    reread,
    get text() {
      return `(${listText(parts.count, textAt)})`;
    },
  };
}
