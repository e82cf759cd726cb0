// Strings computed in memory, without making JavaScript strings: see `runtime/stored-strings.ts`.

import { SPARE_SLOT } from '../../runtime/workspace.ts';
import { numberIn } from '../../typed/build.ts';
import type { Expression } from '../../typed/tree.ts';
import { addressIn } from '../access.ts';
import { type Emitter, isInert, isLibrary, isSame, type Shortcut } from './shortcut.ts';

const LONGEST = 255;

/** The parts of a concatenation, however it is bracketed. */
function partsOf(node: Expression): Expression[] {
  if (!isLibrary(node, 'clip')) return [node];
  const [sum] = node.operands;
  return sum.kind === 'operation' ? sum.operands.flatMap(partsOf) : partsOf(sum);
}

function characterIn(emit: Emitter, node: Expression): string | undefined {
  if (isLibrary(node, 'character')) return emit.value(node.operands[0]);
  const isOne = node.kind === 'constant' && String(node.value).length === 1;
  return isOne ? String(String(node.value).charCodeAt(0)) : undefined;
}

function append(emit: Emitter, address: string, part: Expression, capacity: string): string {
  const code = characterIn(emit, part);
  return code
    ? emit.writer.library('addCharacter', address, code, capacity)
    : emit.writer.library('addString', address, stringAt(emit, part), capacity);
}

/** Each part is copied as soon as it is known, but a routine might use the same slot. */
function joined(emit: Emitter, [first, ...rest]: readonly Expression[]): string {
  if (rest.length === 0) return stringAt(emit, first);
  const { writer } = emit;
  const start =
    made(emit, first) ?? writer.library('setString', writer.slot(), stringAt(emit, first), LONGEST);
  return rest.reduce((code, part) => append(emit, code, part, String(LONGEST)), start);
}

/** Code that makes a string in a slot of its own, if there is a routine for that. */
function made(emit: Emitter, node: Expression): string | undefined {
  if (node.kind !== 'library') return undefined;
  const { writer } = emit;
  const [first, ...rest] = node.operands;
  if (!rest.every(isInert)) return undefined;
  switch (node.name) {
    case 'character':
      return writer.library('setCharacter', writer.slot(), emit.value(first));
    case 'decimal':
      return writer.library('setDecimal', writer.slot(), emit.value(first), 0);
    case 'padded': {
      const [width, capacity] = rest;
      if (!isLibrary(first, 'decimal') || !capacity) return undefined;
      const [value, ...limits] = [first.operands[0], width, capacity].map((one) => emit.value(one));
      return writer.library('setDecimal', writer.slot(), value, `Math.min(${limits.join()})`);
    }
    case 'copy': {
      const [source, ...bounds] = [stringAt(emit, first), ...rest.map((one) => emit.value(one))];
      return writer.library('setPart', writer.slot(), source, ...bounds);
    }
    case 'clip': {
      const parts = partsOf(node);
      return parts.length > 1 && parts.slice(1).every(isInert) ? joined(emit, parts) : undefined;
    }
    default:
      return undefined;
  }
}

/** Code for the address of a string's value, which is good until something that is not inert. */
export function stringAt(emit: Emitter, node: Expression): string {
  const { writer } = emit;
  const address = addressIn(node);
  if (address) return emit.value(address);
  const known = node.kind === 'constant' ? writer.output.addressOf(node.value) : undefined;
  if (known !== undefined) return String(known);
  // Any other slot may hold a later argument.
  if (node.kind === 'argument')
    return writer.library('stringAddress', `a${node.index}`, SPARE_SLOT);
  return made(emit, node) ?? writer.library('stringAddress', passed(emit, node), writer.slot());
}

/** Code for a string as it comes, be that a value or an address. */
function passed(emit: Emitter, node: Expression): string {
  if (node.kind === 'variable') return emit.writer.variable(node.variable);
  const isCall = node.kind === 'call' || node.kind === 'indirect';
  return emit.value(isCall ? emit.writer.asPassed(node) : node);
}

export function stringAssignment(operands: readonly Expression[]): Shortcut | undefined {
  const [target, value, last] = operands;
  const location = addressIn(target);
  if (!location || (last && !isInert(last))) return undefined;
  return (emit) => {
    const { writer } = emit;
    const address = emit.value(location);
    const capacity = last ? emit.value(last) : String(target.type.size - 1);
    const [first, ...rest] = isInert(value) ? partsOf(value) : [value];
    if (rest.length === 1 && isSame(first, target)) return append(emit, address, rest[0], capacity);
    if (rest.length > 1 && isSame(first, target))
      return writer.library('addString', address, joined(emit, rest), capacity);
    const [a, b, c] = isInert(value) ? value.operands : [];
    if (a && isLibrary(value, 'deleted') && isSame(a, target))
      return writer.library('deleteIn', address, emit.value(b), emit.value(c), capacity);
    if (a && isLibrary(value, 'inserted') && isSame(b, target))
      return writer.library('insertIn', stringAt(emit, a), address, emit.value(c), capacity);
    return writer.library('setString', address, stringAt(emit, value), capacity);
  };
}

/** For a comparison, Pos and Length. */
export function stringQuestion(node: Expression): Shortcut | undefined {
  const [a, b] = node.operands;
  if (!b || !isInert(b)) return undefined;
  if (isLibrary(node, 'pos'))
    return (emit) => emit.writer.library('positionIn', stringAt(emit, a), stringAt(emit, b));
  if (isLibrary(node, 'codeAt') && numberIn(b) === 0)
    return (emit) => `bytes[${stringAt(emit, a)}]`;
  if (node.kind !== 'operation' || node.operator === '+') return undefined;
  return (emit) => {
    const order =
      b.kind === 'constant' && b.value === ''
        ? `bytes[${stringAt(emit, a)}]`
        : emit.writer.library('compareStrings', stringAt(emit, a), stringAt(emit, b));
    return `(${order}${node.operator}0)`;
  };
}
