// The statements that declare variables, constants, types and routines.

import { DOUBLE, INTEGER, LONG, SINGLE, STRING, type Type } from '../values/types.ts';
import type { Cursor } from './cursor.ts';
import { parseExpression, parseName } from './expressions.ts';
import type { Bound, Declaration, DeclarationWord, Form, RoutineKind, TypeName } from './tree.ts';

/** Parses what follows a statement's first word. */
export type Parser = (cursor: Cursor) => Form | Form[];

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function parseTypeName(cursor: Cursor): TypeName {
  const { key: name } = cursor.name();
  const isFixed = name === 'STRING' && cursor.accept('*');
  return { name, length: isFixed ? parseExpression(cursor) : undefined };
}

function bound(cursor: Cursor): Bound {
  const first = parseExpression(cursor);
  return cursor.accept('TO') ? { low: first, high: parseExpression(cursor) } : { high: first };
}

function declaration(cursor: Cursor): Declaration {
  const name = cursor.name();
  let bounds: Bound[] | undefined;
  if (cursor.accept('(')) {
    bounds = cursor.is(')') ? [] : cursor.list(() => bound(cursor));
    cursor.expect(')');
  }
  const isTyped = cursor.dialect === 'qbasic' && cursor.accept('AS');
  return { name, bounds, as: isTyped ? parseTypeName(cursor) : undefined };
}

const variables =
  (word: DeclarationWord): Parser =>
  (cursor) => {
    if (word === 'COMMON' && cursor.atStatementEnd) return [];
    const isShared = cursor.dialect === 'qbasic' && cursor.accept('SHARED');
    if (word === 'COMMON' && cursor.accept('/')) {
      cursor.name();
      cursor.expect('/');
    }
    return { kind: 'declare', word, isShared, variables: cursor.list(() => declaration(cursor)) };
  };

function letter(cursor: Cursor): number {
  return ALPHABET.indexOf(cursor.name().key[0]);
}

const defType =
  (type: Type): Parser =>
  (cursor) => {
    const ranges = cursor.list(() => {
      const first = letter(cursor);
      const last = cursor.accept('-') ? letter(cursor) : first;
      return ALPHABET.slice(Math.min(first, last), Math.max(first, last) + 1);
    });
    return { kind: 'defType', type, letters: ranges.join('') };
  };

const routine =
  (word: RoutineKind): Parser =>
  (cursor) => {
    if (word === 'DEF' && !cursor.token.text.startsWith('FN')) cursor.expect('FN', 'SEG');
    const name = parseName(cursor);
    let parameters: Declaration[] = [];
    if (cursor.accept('(')) {
      if (!cursor.is(')')) parameters = cursor.list(() => declaration(cursor));
      cursor.expect(')');
    }
    const heading = { kind: 'routine', word, name, parameters } as const;
    if (word !== 'DEF' || (cursor.dialect === 'qbasic' && !cursor.is('=')))
      return { ...heading, isStatic: cursor.accept('STATIC') };
    cursor.expect('=');
    return { ...heading, isStatic: false, formula: parseExpression(cursor) };
  };

export const DECLARATIONS: Readonly<Record<string, Parser>> = {
  DIM: variables('DIM'),
  REDIM: variables('REDIM'),
  STATIC: variables('STATIC'),
  SHARED: variables('SHARED'),
  COMMON: variables('COMMON'),
  DEFINT: defType(INTEGER),
  DEFLNG: defType(LONG),
  DEFSNG: defType(SINGLE),
  DEFDBL: defType(DOUBLE),
  DEFSTR: defType(STRING),
  DEF: routine('DEF'),
  SUB: routine('SUB'),
  FUNCTION: routine('FUNCTION'),
  TYPE: (cursor) => ({ kind: 'type', name: cursor.name() }),
  CONST: (cursor) =>
    cursor.list(() => {
      const name = cursor.name();
      cursor.expect('=');
      return { kind: 'const', name, value: parseExpression(cursor) };
    }),
  OPTION(cursor) {
    cursor.expect('BASE');
    const { value: base } = cursor.token;
    if (base !== 0 && base !== 1) return cursor.expected('0 or 1', '0 ou 1');
    cursor.take();
    return { kind: 'optionBase', base };
  },
  /** A routine's own heading says the rest. */
  DECLARE(cursor) {
    const isFunction = cursor.expect('SUB', 'FUNCTION') === 'FUNCTION';
    const name = isFunction && cursor.token.kind === 'name' ? cursor.name() : undefined;
    while (!cursor.atStatementEnd) cursor.take();
    return name ? { kind: 'declareFunction', name } : [];
  },
};
