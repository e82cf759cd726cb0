// How much of the program's stack a call of a routine takes: its frame, and a share for what its
// expressions keep on the host's stack.
//
// This decides the depth at which error 202 comes, and stored tapes depend on that depth. So the
// rule is fixed, whatever code is emitted. A simple routine is measured with its calls lifted, and
// any other as it is written. A routine is simple if it never waits, and all its calls that may
// pause are unconditional calls, by name, of itself or of earlier simple routines.

import type { Definition } from '../typed/tree.ts';
import { emitValue } from './expressions.ts';
import { StatementWriter } from './statements.ts';
import { Writer } from './writer.ts';

function depthAsWritten({ output }: Writer, { routine, body, result }: Definition): number {
  const writer = new Writer(output, routine, { lifts: false });
  new StatementWriter(writer).emit(body);
  if (result) emitValue(writer, result);
  return writer.peak;
}

/** `writer` has written the routine's body. */
export function stackSizeOf(writer: Writer, definition: Definition): number {
  const spares = writer.spares.length;
  const words = writer.isSimple
    ? (writer.peak + spares) >> 3
    : (depthAsWritten(writer, definition) >> 3) + (spares >> 6);
  return definition.frameSize + 2 * words;
}
