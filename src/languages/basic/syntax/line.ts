// One line: its number, its label and its statements.

import type { SourceLine } from '../runtime/program.ts';
import type { Dialect } from '../values/types.ts';
import { Cursor } from './cursor.ts';
import type { Splitting } from './lexer.ts';
import { parseStatements } from './statements.ts';
import { flatten, type Line } from './tree.ts';

export interface ParsedLine extends Line {
  readonly source: SourceLine;
  /** It may hold a metacommand. */
  readonly remark: string;
}

/** QBasic lets a line be squeezed in as 7.5. */
const LINE_NUMBER = { gwbasic: /^\s*\d+/, qbasic: /^\s*\d+(?:\.\d+)?/ };

export function parseLine(source: SourceLine, dialect: Dialect, splits?: Splitting): ParsedLine {
  const digits = LINE_NUMBER[dialect].exec(source.text)?.[0];
  const cursor = new Cursor(source, digits?.length ?? 0, dialect, splits);
  const { kind, type } = cursor.token;
  const isLabelled =
    dialect === 'qbasic' && !digits && kind === 'name' && !type && cursor.is(':', 1);
  const label = isLabelled ? cursor.take().text : undefined;
  const statements = parseStatements(cursor);
  const remark = cursor.token.kind === 'remark' ? cursor.token.text : '';
  const number = digits === undefined ? undefined : Number(digits);
  return { source, place: source.place, number, label, statements, remark };
}

export function isFaulty({ statements }: Line): boolean {
  return flatten(statements).some(({ kind }) => kind === 'fault');
}

export function sourceLines(text: string, file?: string): SourceLine[] {
  return text.split('\n').map((line, index) => ({
    text: line,
    place: { ...(file !== undefined && { file }), line: index + 1, column: 1 },
  }));
}
