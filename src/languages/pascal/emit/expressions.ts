// Expressions as JavaScript. Each comes out atomic or in brackets.

import { contains, isBoolean, isStructured, storageOf } from '../typed/relations.ts';
import type { Expression, Operator } from '../typed/tree.ts';
import { EXACT, type Ordinal } from '../typed/types.ts';
import { addressIn, copy, load, save } from './access.ts';
import { CALL_COST, lengthCost } from './costs.ts';
import { emitArguments, isStored, shortcutFor } from './shortcuts/index.ts';
import type { Emitter } from './shortcuts/shortcut.ts';
import { loadVideo, mayBeVideo, saveVideo } from './video-access.ts';
import type { Writer } from './writer.ts';

type Node<Kind> = Extract<Expression, { kind: Kind }>;

const TESTS: ReadonlySet<Operator> = new Set(['===', '!==', '<', '<=', '>', '>=']);

function wrap(code: string, type: Ordinal): string {
  const { size, low, high } = storageOf(type);
  if (size === 4) return `(${code}|0)`;
  return low === 0 ? `(${code}&${high})` : `(${code}<<${32 - 8 * size}>>${32 - 8 * size})`;
}

function emitCast(writer: Writer, { type, operands: [operand] }: Node<'cast'>): string {
  const code = emitValue(writer, operand);
  const from = operand.type;
  if (type.kind !== 'ordinal') return code;
  const fits =
    from.kind === 'ordinal' && from !== EXACT && contains(storageOf(type), storageOf(from));
  return fits ? code : wrap(code, type);
}

/** In `S := S + Tail`, the tail, so that S need not be read and written again. */
function appendedTo(target: Expression, value: Expression): Expression | undefined {
  const isSum = value.kind === 'library' && value.name === 'clip' && !value.calls;
  const parts = isSum ? value.operands[0].operands : [];
  return parts.length === 2 && parts[0] === target ? parts[1] : undefined;
}

function emitAssignment(writer: Writer, [target, value, last]: readonly Expression[]): string {
  const { type } = target;
  const location = addressIn(target);
  if (target.kind === 'variable') writer.assigned(target.variable);
  if (!location)
    return `(${emitValue(writer, writer.asPassed(target))}=${emitValue(writer, value)})`;
  const address = emitValue(writer, location);
  const source = addressIn(value);
  if (type.kind === 'string') {
    const capacity = last ? emitValue(writer, last) : type.size - 1;
    const tail = appendedTo(target, value);
    if (tail) return writer.library('appendString', address, emitValue(writer, tail), capacity);
    return writer.library(
      source ? 'copyString' : 'storeString',
      address,
      emitValue(writer, source ?? value),
      capacity,
    );
  }
  if (mayBeVideo(target.type, location))
    return saveVideo(writer, type, address, emitValue(writer, value));
  if (!source || !isStructured(type)) return save(writer, type, address, emitValue(writer, value));
  const link = type.kind === 'object' ? type.linkOffset : undefined;
  const from = emitValue(writer, source);
  if (link === undefined) return copy(writer, address, from, type.size);
  return writer.library('copyObject', from, address, type.size, link);
}

function emitCall(writer: Writer, node: Node<'call'>): string {
  const { routine, operands } = node;
  const callee = writer.output.written.get(routine);
  if (routine !== writer.routine) {
    if (!callee) writer.output.calledEarly.add(routine);
    if (!callee?.isSimple) writer.isSimple = false;
  }
  writer.calls++;
  writer.cost += CALL_COST + (callee?.cost ?? 0);
  // The arguments also take room on JavaScript's stack.
  writer.enter(operands.length >> 2);
  const args = emitArguments(emitterFor(writer), node);
  writer.leave(operands.length >> 2);
  return `r${routine.id}(${args.join(',')})`;
}

function emitLibrary(writer: Writer, { name, operands }: Node<'library'>): string {
  writer.cost += lengthCost(name, operands);
  const call = writer.library(name, emitAll(writer, operands).join(','));
  return name === 'linear' && writer.output.pointsAtBios ? writer.library('biosData', call) : call;
}

function emitIndirect(writer: Writer, node: Node<'indirect'>): string {
  const { shape, line } = node;
  const [pointer, ...args] = emitArguments(emitterFor(writer), node);
  const routine = writer.library('routineAt', pointer, writer.constant(shape), line);
  writer.isSimple = false;
  return `${routine}(${args.join(',')})`;
}

function emitAll(writer: Writer, operands: readonly Expression[]): string[] {
  return operands.map((operand) => emitValue(writer, operand));
}

export function isComparison(node: Expression): boolean {
  return node.kind === 'operation' && TESTS.has(node.operator);
}

/** Whether the node's code gives a JavaScript boolean. A Pascal Boolean is a number. */
function givesBoolean(node: Expression): boolean {
  if (node.kind === 'operation')
    return isComparison(node) || node.operator === '&&' || node.operator === '||';
  return node.kind === 'not' || (node.kind === 'library' && isBoolean(node.type));
}

const emitterFor = (writer: Writer): Emitter => ({
  writer,
  value: (node) => emitValue(writer, node),
});

/** The node alone, without counting its cost or its depth. */
export function emitNode(writer: Writer, node: Expression): string {
  if (!writer.takesShortcuts) return emitPlain(writer, node);
  const shortcut = shortcutFor(writer, node);
  const isCall = node.kind === 'call' || node.kind === 'indirect';
  if (!shortcut && !(isCall && node.operands.some(isStored)))
    return asValue(writer, node, emitPlain(writer, node));
  const plain = (): string => emitPlain(writer, node);
  const fast = (): string => shortcut?.(emitterFor(writer)) ?? asValue(writer, node, plain());
  return writer.instead(plain, fast);
}

/** What passes between routines may be an address: see `shortcuts/index.ts`. */
function asValue(writer: Writer, node: Expression, code: string): string {
  if (!isStored(node) || writer.isPassed(node)) return code;
  const mayBeAddress = ['call', 'indirect', 'argument'].includes(node.kind) || writer.isSpare(node);
  if (!mayBeAddress) return code;
  const name = node.type.kind === 'set' ? 'maskValue' : 'stringValue';
  writer.output.import(name);
  return `${name}(${code})`;
}

function emitPlain(writer: Writer, node: Expression): string {
  const { operands } = node;
  const address = addressIn(node);
  if (address && mayBeVideo(node.type, address))
    return loadVideo(writer, node.type, emitValue(writer, address));
  if (address) return load(writer, node.type, emitValue(writer, address));
  switch (node.kind) {
    case 'constant':
      return writer.constant(node.value);
    case 'variable':
      return writer.variable(node.variable, node.type);
    case 'setting':
      return `settings.${node.name}`;
    case 'argument':
      if (node.type.kind === 'real') return `(+a${node.index})`;
      return node.type.kind === 'ordinal' ? `(a${node.index}|0)` : `a${node.index}`;
    case 'operation': {
      const emit = node.operator === '&&' || node.operator === '||' ? emitUnconverted : emitValue;
      return `(${operands.map((operand) => emit(writer, operand)).join(node.operator)})`;
    }
    case 'not':
      return `(!${emitUnconverted(writer, operands[0])})`;
    case 'cast':
      return emitCast(writer, node);
    case 'choice':
      return `(${emitUnconverted(writer, operands[0])}?${emitAll(writer, operands.slice(1)).join(':')})`;
    case 'assignment':
      return emitAssignment(writer, operands);
    case 'library':
      return emitLibrary(writer, node);
    case 'call':
      return emitCall(writer, node);
    case 'indirect':
      return emitIndirect(writer, node);
    default:
      return `(${emitAll(writer, operands).join(',') || 0})`;
  }
}

/** Emits a node whose value is ignored or only tested, so it may stay a JavaScript boolean. */
export function emitUnconverted(writer: Writer, node: Expression): string {
  const levels = node.kind === 'indirect' ? 1 + (node.operands.length >> 2) : 1;
  writer.cost++;
  writer.enter(levels);
  const code = emitNode(writer, node);
  writer.leave(levels);
  return code;
}

export function emitValue(writer: Writer, node: Expression): string {
  const code = emitUnconverted(writer, node);
  return givesBoolean(node) ? `(${code}?1:0)` : code;
}
