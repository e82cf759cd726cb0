// Port[] and PortW[]. They look like arrays, but each use is a call.

import type * as Syntax from '../syntax/tree.ts';
import { cast, effectfulCall } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import { INTEGER, type Type, UNTYPED, WORD } from '../typed/types.ts';
import type { Context } from './context.ts';
import { valueAs } from './conversions.ts';
import { asCompatible } from './type-checks.ts';

interface Port {
  readonly number: Expression;
  readonly type: Type;
}

/** The port that an expression names, if it names one. */
export function portIn(context: Context, node: Syntax.Expression): Port | undefined {
  if (node.kind !== 'index' || node.base.kind !== 'name') return undefined;
  const meaning = context.meaning(node.base);
  if (meaning.kind !== 'ports') return undefined;
  const number = asCompatible(node.index.at, context.value(node.index), INTEGER);
  return { number: cast(number, WORD), type: meaning.type };
}

export function readPort({ number, type }: Port): Expression {
  return effectfulCall(type === WORD ? 'portInWord' : 'portIn', type, [number]);
}

export function writePort(context: Context, port: Port, value: Syntax.Expression): Expression {
  const name = port.type === WORD ? 'portOutWord' : 'portOut';
  return effectfulCall(name, UNTYPED, [port.number, valueAs(context, value, port.type)]);
}
