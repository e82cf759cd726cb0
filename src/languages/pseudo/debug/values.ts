// A listing's values, as the debugger shows them.

import {
  type DebugValue,
  type Inspector,
  listText,
  type Parts,
} from '../../../console/debugging.ts';
import { firstIndex, structureOf } from '../runtime/structures.ts';
import { formatValue, type ScalarType, typeOf, type Value } from '../values.ts';

/** Finds the same variable, item or field in another run, or at another moment. */
export type Finder = (inspector: Inspector) => Value | undefined;

const TYPE_WORDS: Readonly<Record<ScalarType, string>> = {
  number: 'nombre',
  integer: 'entier',
  text: 'texte',
  boolean: 'booléen',
  array: 'tableau',
  canvas: 'toile',
  any: '',
};

/** An array may hold itself. */
const MAX_DEPTH = 4;

function textOf(value: Value, depth = 1): string {
  if (!Array.isArray(value)) return formatValue(value, depth);
  if (depth > MAX_DEPTH) return '[…]';
  const type = structureOf(value);
  if (type?.kind !== 'record')
    return `[${listText(value.length, (at) => textOf(value[at], depth + 1))}]`;
  return `{${listText(value.length, (at) => `${type.fields[at].name}: ${textOf(value[at], depth + 1)}`)}}`;
}

/** All that a value holds, as something that `===` can compare. */
function contentsOf(value: Value | undefined): unknown {
  if (!Array.isArray(value)) return value;
  const arrays = new Set([value]);
  let text = '';
  for (const items of arrays) {
    for (const item of items) {
      if (Array.isArray(item)) arrays.add(item);
      text +=
        typeof item === 'string'
          ? `${item.length}"${item}`
          : Array.isArray(item)
            ? '['
            : `${String(item)},`;
    }
    text += ']';
  }
  return text;
}

function partsOf(items: Value[], find?: Finder): Parts {
  const type = structureOf(items);
  return {
    isArray: type?.kind !== 'record',
    count: items.length,
    at(offset) {
      const field = type?.kind === 'record' ? type.fields[offset] : undefined;
      const index = firstIndex(items) + offset;
      const findPart: Finder = (inspector) => {
        const whole = find?.(inspector);
        return Array.isArray(whole) ? whole[index - firstIndex(whole)] : undefined;
      };
      const declared = field?.type ?? (type?.kind === 'table' ? type.item : undefined);
      return {
        name: field ? `.${field.name}` : `[${index}]`,
        value: shown(items[offset], find && findPart, declared === 'integer'),
      };
    },
  };
}

/** A variable has no value until it is declared or assigned. */
export function shown(value: Value | undefined, find?: Finder, isInteger = false): DebugValue {
  const reread = find && ((inspector: Inspector) => contentsOf(find(inspector)));
  if (value === undefined) return { type: '', text: '?', reread };
  const structure = structureOf(value);
  return {
    type:
      structure?.kind === 'record'
        ? structure.name
        : TYPE_WORDS[isInteger ? 'integer' : typeOf(value)],
    parts: Array.isArray(value) ? partsOf(value, find) : undefined,
    reread,
    get text() {
      return textOf(value);
    },
  };
}
