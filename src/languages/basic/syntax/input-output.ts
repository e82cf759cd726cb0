// PRINT, INPUT and the other statements that take a list of any length.

import type { Cursor } from './cursor.ts';
import type { Parser } from './declarations.ts';
import { parseExpression, parseReference } from './expressions.ts';
import type { Expression, Form, PrintItem } from './tree.ts';

function fileNumber(cursor: Cursor): Expression | undefined {
  if (!cursor.accept('#')) return undefined;
  const file = parseExpression(cursor);
  if (!cursor.atStatementEnd) cursor.expect(',', ';');
  return file;
}

function printItem(cursor: Cursor): PrintItem {
  for (const kind of [',', ';'] as const) if (cursor.accept(kind)) return { kind };
  if (cursor.accept('USING')) {
    const value = parseExpression(cursor);
    cursor.expect(';', ',');
    return { kind: 'USING', value };
  }
  for (const kind of ['TAB', 'SPC'] as const) {
    if (!cursor.accept(kind)) continue;
    cursor.expect('(');
    const value = parseExpression(cursor);
    cursor.expect(')');
    return { kind, value };
  }
  return { kind: 'value', value: parseExpression(cursor) };
}

function print(cursor: Cursor, isPrinter: boolean): Form {
  const file = fileNumber(cursor);
  const items: PrintItem[] = [];
  while (!cursor.atStatementEnd) items.push(printItem(cursor));
  return { kind: 'print', file, isPrinter, items };
}

function input(cursor: Cursor, isLine: boolean): Form {
  const file = fileNumber(cursor);
  const staysOnRow = cursor.accept(';');
  const question = isLine ? '' : '? ';
  let prompt = question;
  if (cursor.token.kind === 'string') {
    prompt = cursor.take().text;
    if (cursor.expect(';', ',') === ';') prompt += question;
  }
  const targets = isLine ? [parseReference(cursor)] : cursor.list(() => parseReference(cursor));
  return { kind: 'input', file, isLine, staysOnRow, prompt, targets };
}

export const INPUT_OUTPUT: Readonly<Record<string, Parser>> = {
  PRINT: (cursor) => print(cursor, false),
  LPRINT: (cursor) => print(cursor, true),
  INPUT: (cursor) => input(cursor, false),
  LINE(cursor) {
    cursor.expect('INPUT');
    return input(cursor, true);
  },
  WRITE(cursor) {
    const file = fileNumber(cursor);
    const values: Expression[] = [];
    while (!cursor.atStatementEnd) {
      values.push(parseExpression(cursor));
      if (!cursor.atStatementEnd) cursor.expect(',', ';');
    }
    return { kind: 'write', file, values };
  },
  READ: (cursor) => ({ kind: 'read', targets: cursor.list(() => parseReference(cursor)) }),
  DATA: (cursor) => ({ kind: 'data', text: cursor.take().text }),
};
