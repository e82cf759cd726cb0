// Chooses the shortcut for a node. Strings and sets pass between routines as values or as addresses:
// a routine copies its arguments before it does anything else, and turns them into values if it has
// to pause first. A result lies in the frame that was just given up, so the next call overwrites it.

import type { Expression } from '../../typed/tree.ts';
import { addressIn } from '../access.ts';
import type { Writer } from '../writer.ts';
import { realShortcut } from './reals.ts';
import { setAssignment, setAt, setQuestion } from './sets.ts';
import { type Emitter, fitsSlots, isInert, type Shortcut } from './shortcut.ts';
import { stringAssignment, stringAt, stringQuestion } from './strings.ts';
import { videoShortcut } from './video.ts';

export const isStored = ({ type }: Expression): boolean =>
  type.kind === 'string' || type.kind === 'set';

/** The arguments of a call. One goes by its address if nothing can change it before the call. */
export function emitArguments(emit: Emitter, node: Expression): string[] {
  const { operands } = node;
  const mayPoint = emit.writer.takesShortcuts && operands.some(isStored) && fitsSlots(node);
  const firstInert = mayPoint ? operands.findLastIndex((one) => !isInert(one)) + 1 : Infinity;
  return operands.map((operand, index) => {
    if (index < firstInert || !isStored(operand)) return emit.value(operand);
    return (operand.type.kind === 'set' ? setAt : stringAt)(emit, operand);
  });
}

function assignment(node: Expression): Shortcut | undefined {
  const [target, value] = node.operands;
  const store = (target.type.kind === 'set' ? setAssignment : stringAssignment)(node.operands);
  if (!store || value.kind !== 'argument') return store;
  // An address must not be kept for a later pause.
  return (emit) => `(${store(emit)},a${value.index}=undefined)`;
}

/** The checker holds a value in a temporary while it finds the target. An address will do. */
function heldAssignment({ operands }: Expression): Shortcut | undefined {
  const [hold, store] = operands;
  if (operands.length !== 2 || hold.kind !== 'assignment' || store.kind !== 'assignment')
    return undefined;
  const [held, value] = hold.operands;
  const [target, stored, last] = store.operands;
  const address = addressIn(target);
  if (stored !== held || target.type.kind !== 'string' || addressIn(held)) return undefined;
  if (!address || !isInert(address) || held.kind !== 'variable') return undefined;
  return (emit) => {
    const name = emit.writer.variable(held.variable);
    const capacity = last ? emit.value(last) : target.type.size - 1;
    const copy = emit.writer.library('setString', emit.value(address), name, capacity);
    return `(${name}=${stringAt(emit, value)},${copy})`;
  };
}

function inMemory(node: Expression): Shortcut | undefined {
  if (node.kind === 'sequence') return heldAssignment(node);
  if (node.kind === 'assignment') return isStored(node.operands[0]) ? assignment(node) : undefined;
  if (node.kind !== 'operation' && node.kind !== 'library') return undefined;
  if (node.operands[1]?.type.kind === 'set') return setQuestion(node);
  return node.operands[0]?.type.kind === 'string' ? stringQuestion(node) : undefined;
}

export function shortcutFor(writer: Writer, node: Expression): Shortcut | undefined {
  const stored = inMemory(node);
  if (stored) return fitsSlots(node) ? stored : undefined;
  const written = realShortcut(node) ?? videoShortcut(node);
  return written && writer.mayWriteOut() ? written : undefined;
}
