// Functions of strings.

import { lowerCase, upperCase } from '../../../console/pc/ascii.ts';
import type { Basic } from '../runtime/basic.ts';
import { LONGEST_STRING } from '../values/arithmetic.ts';
import { fail, within } from '../values/errors.ts';
import { withoutTrailingSpaces } from '../values/items.ts';
import type { Scalar, Type } from '../values/types.ts';
import { type Builtin, func, pure, QBASIC } from './builtin.ts';

const COST_PER_CHARACTER = 4;

export function lengthArgument({ dialect }: Basic, length: number, lowest = 0): number {
  return within(length, lowest, LONGEST_STRING[dialect]);
}

function counted(basic: Basic, text: string): string {
  basic.spend(COST_PER_CHARACTER * text.length);
  return text;
}

const character = (code: number): string => String.fromCharCode(within(code, 0, 255));

function first(text: string): string {
  return text[0] ?? fail('illegalCall', 'the string is empty', 'la chaîne est vide');
}

function repeat(basic: Basic, count: number, text: string): string {
  return counted(basic, text.repeat(lengthArgument(basic, count)));
}

function mid(basic: Basic, text: string, start: number, length?: number): string {
  const from = lengthArgument(basic, start, 1) - 1;
  return text.slice(from, length === undefined ? undefined : from + lengthArgument(basic, length));
}

function instr(basic: Basic, start: number, text: string, part: string): number {
  if (lengthArgument(basic, start, 1) > text.length) return 0;
  return counted(basic, text).indexOf(part, start - 1) + 1;
}

export const STRINGS: readonly Builtin[] = pure([
  func('LEN(string): integer', (_, text: string) => text.length),
  func('LEN(any): long', (_, __: Scalar, { size }: Type) => size, QBASIC),
  func('ASC(string): integer', (_, text: string) => first(text).charCodeAt(0)),
  func('CHR$(integer): string', (_, code: number) => character(code)),
  func('LEFT$(string, integer): string', (basic, text: string, count: number) =>
    mid(basic, text, 1, count),
  ),
  func('RIGHT$(string, integer): string', (basic, text: string, count: number) =>
    text.slice(Math.max(text.length - lengthArgument(basic, count), 0)),
  ),
  func('MID$(string, integer, integer?): string', mid),
  func('INSTR(string, string): integer', (basic, text: string, part: string) =>
    instr(basic, 1, text, part),
  ),
  func('INSTR(integer, string, string): integer', instr),
  func('SPACE$(integer): string', (basic, count: number) => repeat(basic, count, ' ')),
  func('STRING$(integer, integer): string', (basic, count: number, code: number) =>
    repeat(basic, count, character(code)),
  ),
  func('STRING$(integer, string): string', (basic, count: number, text: string) =>
    repeat(basic, count, first(text)),
  ),
  func('UCASE$(string): string', (basic, text: string) => upperCase(counted(basic, text)), QBASIC),
  func('LCASE$(string): string', (basic, text: string) => lowerCase(counted(basic, text)), QBASIC),
  func(
    'LTRIM$(string): string',
    (basic, text: string) => counted(basic, text).replace(/^ +/, ''),
    QBASIC,
  ),
  func(
    'RTRIM$(string): string',
    (basic, text: string) => withoutTrailingSpaces(counted(basic, text)),
    QBASIC,
  ),
]);
