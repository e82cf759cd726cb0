// Read, ReadLn, Write and WriteLn.

import { INPUT, OUTPUT } from '../../runtime/layout.ts';
import type * as Syntax from '../../syntax/tree.ts';
import { constant, numberIn, sequence, effectfulCall } from '../../typed/build.ts';
import { isChar, isCharBuffer, isNumber, isSame } from '../../typed/relations.ts';
import type { Expression } from '../../typed/tree.ts';
import {
  CHAR,
  EXTENDED,
  LONGINT,
  STRING,
  TEXT_FILE,
  type Type,
  UNTYPED,
} from '../../typed/types.ts';
import { checkedIo, lastIndexOf } from '../calls.ts';
import type { Context } from '../context.ts';
import { assign } from '../conversions.ts';
import { failMismatch, failType } from '../type-checks.ts';
import {
  addressOf,
  asLocation,
  wrapAddress,
  locationOf,
  toTemporary,
  writable,
} from '../locations.ts';
import type { Call, Intrinsic } from '../scope.ts';
import { formatted, storeNumber, storeText } from './strings.ts';

interface Transfer {
  readonly file: Expression;
  readonly type: Type;
  readonly items: readonly Syntax.Expression[];
  readonly steps: readonly Expression[];
  /** The first item, if it was checked only to find that it is no file. */
  readonly first?: Expression;
}

function transferOf(context: Context, { at, args }: Call, standard: number): Transfer {
  const [node] = args;
  const first = node && node.kind !== 'formatted' ? context.value(node) : undefined;
  if (first?.type.kind !== 'file') {
    return { file: constant(standard), type: TEXT_FILE, items: args, steps: [], first };
  }
  const [file, steps] = toTemporary(context, at, wrapAddress(addressOf(at, asLocation(at, first))));
  return { file, type: first.type, items: args.slice(1), steps };
}

function records(
  context: Context,
  { at }: Call,
  transfer: Transfer,
  name: 'readRecords' | 'writeRecords',
): Expression[] {
  const { file, type, items } = transfer;
  const element = type.kind === 'file' && !at.key.endsWith('ln') ? type.element : undefined;
  if (!element) failType(at, type, 'a text file', 'un fichier texte');
  return items.map((node) => {
    const variable = name === 'readRecords' ? writable(context, node) : locationOf(context, node);
    if (!isSame(variable.type, element)) failMismatch(node.at, variable.type, element);
    const address = wrapAddress(addressOf(node.at, variable));
    return effectfulCall(name, UNTYPED, [file, address, constant(1), constant(0)]);
  });
}

/** The items are buffered, and reach the screen together when the statement ends. */
function writeText(context: Context, { at }: Call, { file, items, first }: Transfer): Expression[] {
  const texts = items.map((item, index) =>
    context.frame.withTemporaries(() => formatted(context, item, index === 0 ? first : undefined)),
  );
  if (at.key === 'writeln') texts.push(constant('\r\n', STRING));
  const last = texts.pop() ?? constant('', STRING);
  const held = texts.map((text) => effectfulCall('hold', UNTYPED, [file, text]));
  return [...held, effectfulCall('write', UNTYPED, [file, last])];
}

function readItem(context: Context, file: Expression, node: Syntax.Expression): Expression {
  const { at } = node;
  const target = writable(context, node);
  const { type } = target;
  if (isChar(type)) return assign(context, at, target, effectfulCall('readChar', CHAR, [file]));
  if (type.kind === 'string' || isCharBuffer(type)) {
    return storeText(
      context,
      at,
      target,
      effectfulCall('readString', STRING, [file, lastIndexOf(type)]),
    );
  }
  if (!isNumber(type)) {
    failType(
      at,
      type,
      'a number, a character or a string',
      'un nombre, un caractère ou une chaîne',
    );
  }
  const isReal = type.kind === 'real';
  const number = effectfulCall('readNumber', isReal ? EXTENDED : LONGINT, [
    file,
    constant(Number(isReal)),
  ]);
  return storeNumber(context, at, target, number);
}

function readText(context: Context, { at }: Call, { file, items }: Transfer): Expression[] {
  if (numberIn(file) === INPUT) context.readsLines = true;
  const reads = items.map((item) =>
    context.frame.withTemporaries(() => readItem(context, file, item)),
  );
  return at.key === 'readln' ? [...reads, effectfulCall('skipLine', UNTYPED, [file])] : reads;
}

const statement =
  (standard: number, text: typeof readText, name: 'readRecords' | 'writeRecords'): Intrinsic =>
  (context, call) => {
    const transfer = transferOf(context, call, standard);
    const actions =
      transfer.type === TEXT_FILE
        ? text(context, call, transfer)
        : records(context, call, transfer, name);
    return checkedIo(call.at, sequence([...transfer.steps, ...actions]));
  };

const Read = statement(INPUT, readText, 'readRecords');
const Write = statement(OUTPUT, writeText, 'writeRecords');

export const READ_WRITE: Readonly<Record<string, Intrinsic>> = {
  Read,
  ReadLn: Read,
  Write,
  WriteLn: Write,
};
