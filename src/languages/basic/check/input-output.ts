// PRINT, WRITE, INPUT and READ, as calls of the library's routines.

import { ANSWER, ASK, ASK_FILE, READ } from '../library/input.ts';
import {
  FORMAT,
  NEW_LINE,
  PRINT,
  PRINT_FORMATTED,
  PRINTER,
  SCREEN,
  SPC,
  TAB,
  WRITE,
  WRITABLE,
  ZONE,
} from '../library/print.ts';
import type { Expression, PrintItem, Reference, Statement } from '../syntax/tree.ts';
import { fail } from '../values/errors.ts';
import { INTEGER, isText, STRING, type Type } from '../values/types.ts';
import { constant, type Location, type Value } from './code.ts';
import type { Context } from './context.ts';
import { checkAs, checkExpression, checkLocation, passed, resultOf } from './expressions.ts';

function channelOf(context: Context, file: Expression | undefined, otherwise = SCREEN): Value {
  if (!file) return constant(otherwise);
  return context.keep(resultOf(context, WRITABLE, INTEGER, [checkAs(context, file, INTEGER)]));
}

function printable(context: Context, node: Expression): Value {
  const value = checkExpression(context, node);
  return value.type.fields ? fail('typeMismatch') : value;
}

/** Each value with its type. */
function valuesOf(context: Context, nodes: readonly Expression[]): Value[] {
  const values = context.inOrder(nodes, (node) => printable(context, node));
  return values.flatMap((value) => passed(context, 'any', value));
}

function printUsing(
  context: Context,
  channel: Value,
  format: Expression,
  items: readonly PrintItem[],
): void {
  const text = context.keep(checkAs(context, format, STRING));
  const values = items.flatMap((item) => (item.kind === 'value' ? item.value : []));
  context.call(FORMAT, text, ...valuesOf(context, values));
  let index = 0;
  for (const item of items) {
    if (item.kind === 'value') context.call(PRINT_FORMATTED, channel, constant(index++));
    else if (item.kind !== ',') print(context, channel, item);
  }
}

function print(context: Context, channel: Value, item: PrintItem): void {
  if (item.kind === ',') context.call(ZONE, channel);
  else if (item.kind === 'value') context.call(PRINT, channel, ...valuesOf(context, [item.value]));
  else if (item.kind === 'TAB' || item.kind === 'SPC')
    context.call(item.kind === 'TAB' ? TAB : SPC, channel, checkAs(context, item.value, INTEGER));
}

export function checkPrint(context: Context, { file, isPrinter, items }: Statement<'print'>): void {
  const channel = channelOf(context, file, isPrinter ? PRINTER : SCREEN);
  for (const [index, item] of items.entries()) {
    if (item.kind === 'USING') {
      printUsing(context, channel, item.value, items.slice(index + 1));
      break;
    }
    print(context, channel, item);
  }
  if ((items.at(-1)?.kind ?? 'value') === 'value') context.call(NEW_LINE, channel);
}

export function checkWrite(context: Context, { file, values }: Statement<'write'>): void {
  context.call(WRITE, channelOf(context, file), ...valuesOf(context, values));
}

function readable(context: Context, target: Reference): Location {
  const location = checkLocation(context, target);
  return location.type.fields ? fail('typeMismatch') : location;
}

export function checkInput(context: Context, node: Statement<'input'>): void {
  const { file, isLine, staysOnRow, prompt, targets } = node;
  // The question needs the types, but an index may use an answer that comes before it.
  const types: Type[] = [];
  const question = [constant(types), constant(isLine)];
  if (file) context.call(ASK_FILE, ...question, checkAs(context, file, INTEGER));
  else
    context.call(
      ASK,
      ...question,
      constant(context.codePage.toBytes(prompt)),
      constant(staysOnRow),
    );
  for (const [index, target] of targets.entries()) {
    const location = readable(context, target);
    if (isLine && !isText(location.type)) fail('typeMismatch');
    types.push(location.type);
    context.store(location, resultOf(context, ANSWER, location.type, [constant(index)]));
  }
}

export function checkRead(context: Context, { targets }: Statement<'read'>): void {
  for (const target of targets) {
    const location = readable(context, target);
    context.store(location, resultOf(context, READ, location.type, [constant(location.type)]));
  }
}
