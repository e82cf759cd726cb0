// A shortcut is faster code for an expression. Costs and depths are still those of the plain code,
// so a program pauses at the same places and takes the same stack with shortcuts and without.

import { SLOTS } from '../../runtime/workspace.ts';
import { nodesWithin } from '../../typed/build.ts';
import type { Expression, LibraryName } from '../../typed/tree.ts';
import type { Writer } from '../writer.ts';

/** What a shortcut writes its parts with. */
export interface Emitter {
  readonly writer: Writer;
  value(node: Expression): string;
}

export type Shortcut = (emit: Emitter) => string;

/** The routines that write no memory, among those that `calls` may be set on. */
const READERS = new Set<LibraryName>([
  ...(['copy', 'pos', 'upCase', 'clip', 'character', 'codeAt', 'decimal', 'padded'] as const),
  ...(['inserted', 'deleted', 'setRange', 'difference', 'isInStoredSet'] as const),
  ...(['random', 'linear', 'within', 'nonZero', 'multiply', 'abs'] as const),
]);

/** Evaluating it leaves every string and set as it is, so an address still stands for its value. */
export function isInert(node: Expression): boolean {
  if (!node.calls) return true;
  if (node.kind === 'call' || node.kind === 'indirect' || node.kind === 'assignment') return false;
  return (node.kind !== 'library' || READERS.has(node.name)) && node.operands.every(isInert);
}

/** A node takes two slots at most, so such an expression never comes round to a slot in use. */
export const fitsSlots = (node: Expression): boolean =>
  nodesWithin(node, SLOTS / 2 - 1) !== undefined;

export const isLibrary = (node: Expression, name: LibraryName): boolean =>
  node.kind === 'library' && node.name === name;

/** Whether both are spelt alike, and so give the same value when evaluated one after the other. */
export function isSame(a: Expression, b: Expression): boolean {
  if (a.calls || b.calls) return false;
  if (a === b) return true;
  if (a.type !== b.type || a.operands.length !== b.operands.length) return false;
  const isAlike =
    (a.kind === 'constant' && b.kind === 'constant' && a.value === b.value) ||
    (a.kind === 'variable' && b.kind === 'variable' && a.variable === b.variable) ||
    (a.kind === 'operation' && b.kind === 'operation' && a.operator === b.operator) ||
    (a.kind === 'library' && isLibrary(b, a.name)) ||
    (a.kind === b.kind && (a.kind === 'memory' || a.kind === 'cast'));
  return isAlike && a.operands.every((operand, index) => isSame(operand, b.operands[index]));
}
