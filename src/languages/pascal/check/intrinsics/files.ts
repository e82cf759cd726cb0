// The standard routines that take any kind of file, or that have optional arguments.

import { INPUT } from '../../runtime/layout.ts';
import type * as Syntax from '../../syntax/tree.ts';
import { constant, sequence, effectfulCall } from '../../typed/build.ts';
import { isCharBuffer, isPChar } from '../../typed/relations.ts';
import type { Expression, LibraryName } from '../../typed/tree.ts';
import {
  BOOLEAN,
  type FileType,
  LONGINT,
  TEXT_FILE,
  type Type,
  UNTYPED,
  UNTYPED_FILE,
  WORD,
} from '../../typed/types.ts';
import { checkedIo } from '../calls.ts';
import type { Context } from '../context.ts';
import { asString, valueAs } from '../conversions.ts';
import { checkArgumentCount, failType } from '../type-checks.ts';
import { addressOf, wrapAddress, locationOf, writable } from '../locations.ts';
import type { Intrinsic } from '../scope.ts';
import { onlyArgument } from './arguments.ts';
import { formatted, storeNumber } from './strings.ts';

type Kind = 'any' | 'text' | 'binary';

const DEFAULT_RECORD = 128;

function fileAt(context: Context, node: Syntax.Expression, kind: Kind): [Expression, FileType] {
  const file = locationOf(context, node);
  const { type } = file;
  if (type.kind !== 'file') failType(node.at, type, 'a file', 'un fichier');
  if (kind === 'text' && type !== TEXT_FILE)
    failType(node.at, type, 'a text file', 'un fichier texte');
  if (kind === 'binary' && type === TEXT_FILE)
    failType(node.at, type, 'a file of records', "un fichier d'enregistrements");
  return [wrapAddress(addressOf(node.at, file)), type];
}

/** A routine on a file, with further arguments of the given types. */
const onFile =
  (name: LibraryName, kind: Kind, result: Type = UNTYPED, ...more: Type[]): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 1 + more.length);
    const [file] = fileAt(context, call.args[0], kind);
    const rest = more.map((type, index) => valueAs(context, call.args[index + 1], type));
    return checkedIo(call.at, effectfulCall(name, result, [file, ...rest]));
  };

function pathIn(context: Context, node: Syntax.Expression): Expression {
  const value = context.value(node);
  const isZeroEnded = isPChar(value.type) || isCharBuffer(value.type);
  return isZeroEnded ? formatted(context, node, value) : asString(node.at, value);
}

const withName =
  (name: 'assignFile' | 'renameFile'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 2);
    const [file] = fileAt(context, call.args[0], 'any');
    const path = pathIn(context, call.args[1]);
    const action = effectfulCall(name, UNTYPED, [file, path]);
    return name === 'renameFile' ? checkedIo(call.at, action) : action;
  };

const onFolder =
  (name: 'chDir' | 'mkDir' | 'rmDir'): Intrinsic =>
  (context, call) => {
    const node = onlyArgument(call);
    return checkedIo(call.at, effectfulCall(name, UNTYPED, [pathIn(context, node)]));
  };

/** The size of a record is 0 for a text file. */
const opener =
  (name: 'reset' | 'rewrite'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 1, 2);
    const [file, type] = fileAt(context, call.args[0], 'any');
    if (type !== UNTYPED_FILE) checkArgumentCount(call, 1);
    const size = type === TEXT_FILE ? 0 : (type.element?.size ?? DEFAULT_RECORD);
    const record = call.args[1] ? valueAs(context, call.args[1], WORD) : constant(size);
    return checkedIo(call.at, effectfulCall(name, UNTYPED, [file, record]));
  };

const probe =
  (name: 'eof' | 'eoln' | 'seekEof' | 'seekEoln'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 0, 1);
    const [file, type] = call.args[0]
      ? fileAt(context, call.args[0], name === 'eof' ? 'any' : 'text')
      : [constant(INPUT), TEXT_FILE];
    return checkedIo(
      call.at,
      effectfulCall(type === TEXT_FILE ? name : 'isPastRecords', BOOLEAN, [file]),
    );
  };

/** With a fourth argument to take the count, a short transfer is no error. */
const transfer =
  (name: 'readRecords' | 'writeRecords'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 3, 4);
    const { at, args } = call;
    const [file] = fileAt(context, args[0], 'binary');
    const buffer = wrapAddress(addressOf(args[1].at, locationOf(context, args[1])));
    const operands = [file, buffer, valueAs(context, args[2], WORD), constant(args.length - 3)];
    const count = checkedIo(at, effectfulCall(name, WORD, operands));
    return args[3] ? storeNumber(context, args[3].at, writable(context, args[3]), count) : count;
  };

/** Our files have no buffer to replace, so the arguments are only checked. */
const SetTextBuf: Intrinsic = (context, call) => {
  checkArgumentCount(call, 2, 3);
  const [file] = fileAt(context, call.args[0], 'text');
  locationOf(context, call.args[1]);
  return sequence([file, constant(0, UNTYPED)]);
};

export const FILES: Readonly<Record<string, Intrinsic>> = {
  Assign: withName('assignFile'),
  Rename: withName('renameFile'),
  Reset: opener('reset'),
  Rewrite: opener('rewrite'),
  Append: onFile('append', 'text'),
  Flush: onFile('flush', 'text'),
  Close: onFile('close', 'any'),
  Erase: onFile('renameFile', 'any'),
  Seek: onFile('seek', 'binary', UNTYPED, LONGINT),
  Truncate: onFile('truncate', 'binary'),
  FilePos: onFile('filePos', 'binary', LONGINT),
  FileSize: onFile('fileSize', 'binary', LONGINT),
  Eof: probe('eof'),
  Eoln: probe('eoln'),
  SeekEof: probe('seekEof'),
  SeekEoln: probe('seekEoln'),
  BlockRead: transfer('readRecords'),
  BlockWrite: transfer('writeRecords'),
  SetTextBuf,
  ChDir: onFolder('chDir'),
  MkDir: onFolder('mkDir'),
  RmDir: onFolder('rmDir'),
};
