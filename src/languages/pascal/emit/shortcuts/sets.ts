// Sets computed in memory, without making big integers: see `runtime/stored-sets.ts`.

import { SET_BYTES } from '../../runtime/stored-sets.ts';
import { SPARE_SLOT } from '../../runtime/workspace.ts';
import type { Expression } from '../../typed/tree.ts';
import type { SetType } from '../../typed/types.ts';
import { addressIn } from '../access.ts';
import { type Emitter, isInert, isLibrary, isSame, type Shortcut } from './shortcut.ts';

const isOperation = (node: Expression, operator: string): boolean =>
  node.kind === 'operation' && node.operator === operator;

const isEmpty = (node: Expression): boolean => node.kind === 'constant' && node.value === 0n;

/** The sets whose union it is. */
function partsOf(node: Expression): Expression[] {
  if (isOperation(node, '|')) return node.operands.flatMap(partsOf);
  return isEmpty(node) ? [] : [node];
}

function change(emit: Emitter, how: 'add' | 'remove', start: string, set: Expression): string {
  return partsOf(set).reduce(
    (code, part) =>
      isLibrary(part, 'setRange')
        ? emit.writer.library(`${how}Range`, code, ...part.operands.map((one) => emit.value(one)))
        : emit.writer.library(`${how}Set`, code, setAt(emit, part)),
    start,
  );
}

const isCombination = (node: Expression): boolean =>
  node.kind === 'operation' || isLibrary(node, 'difference');

/** Code that makes a set in a slot of its own. */
function made(emit: Emitter, node: Expression): string {
  const { writer } = emit;
  const address = addressIn(node);
  if (address) {
    const { firstByte, size } = node.type as SetType;
    return writer.library('widenSet', writer.slot(), emit.value(address), firstByte, size);
  }
  if (isEmpty(node)) return writer.library('widenSet', writer.slot(), 0, 0, 0);
  if (isLibrary(node, 'setRange'))
    return change(emit, 'add', writer.library('widenSet', writer.slot(), 0, 0, 0), node);
  if (!isCombination(node))
    return writer.library('widenSet', writer.slot(), setAt(emit, node), 0, SET_BYTES);
  const [first, ...rest] = node.operands;
  return rest.reduce(
    (code, set) =>
      isOperation(node, '&')
        ? writer.library('intersectSet', code, setAt(emit, set))
        : change(emit, node.kind === 'library' ? 'remove' : 'add', code, set),
    made(emit, first),
  );
}

/** Code for the address of an inert expression's value, as a whole set. */
export function setAt(emit: Emitter, node: Expression): string {
  const { writer } = emit;
  const address = addressIn(node);
  if (address && node.type.size === SET_BYTES) return emit.value(address);
  if (address || isCombination(node) || isLibrary(node, 'setRange')) return made(emit, node);
  const known = node.kind === 'constant' ? writer.output.addressOf(node.value) : undefined;
  if (known !== undefined) return String(known);
  // Any other slot may hold a later argument.
  if (node.kind === 'argument') return writer.library('maskAddress', `a${node.index}`, SPARE_SLOT);
  return writer.library('maskAddress', emit.value(node), writer.slot());
}

/** The item, if the value is the target with one item more or less. */
function changedItem(target: Expression, value: Expression): Expression | undefined {
  if (!isOperation(value, '|') && !isLibrary(value, 'difference')) return undefined;
  const [first, ...rest] = value.operands;
  const [part, ...others] = rest.flatMap(partsOf);
  if (!part || others.length > 0 || !isSame(first, target)) return undefined;
  return isLibrary(part, 'setRange') && part.operands.length === 1 ? part.operands[0] : undefined;
}

export function setAssignment([target, value]: readonly Expression[]): Shortcut | undefined {
  const location = addressIn(target);
  if (!location || !isInert(value)) return undefined;
  const { firstByte, size } = target.type as SetType;
  const item = changedItem(target, value);
  return (emit) => {
    const { writer } = emit;
    const address = emit.value(location);
    if (!item) return writer.library('narrowSet', address, setAt(emit, value), firstByte, size);
    const name = value.kind === 'library' ? 'removeItem' : 'addItem';
    return writer.library(name, address, firstByte, size, emit.value(item));
  };
}

/** For a comparison, and `in`. */
export function setQuestion(node: Expression): Shortcut | undefined {
  const [a, b] = node.operands;
  if (!node.operands.every(isInert)) return undefined;
  if (isLibrary(node, 'isInSet'))
    return (emit) =>
      emit.writer.library('isInStoredSet', emit.value(a), setAt(emit, b), 0, SET_BYTES);
  if (isLibrary(node, 'isSubset'))
    return (emit) => emit.writer.library('isWithinSet', setAt(emit, a), setAt(emit, b));
  if (isLibrary(node, 'isSuperset'))
    return (emit) => emit.writer.library('containsSet', setAt(emit, a), setAt(emit, b));
  if (!isOperation(node, '===') && !isOperation(node, '!==')) return undefined;
  const not = isOperation(node, '!==') ? '!' : '';
  return (emit) => `(${not}${emit.writer.library('areSameSets', setAt(emit, a), setAt(emit, b))})`;
}
