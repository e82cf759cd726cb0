// Registers and memory, as nodes of the typed tree.

import { ADDRESS_MASK } from '../../../console/pc/addresses.ts';
import { addressOf, segmented } from '../check/locations.ts';
import { failUnsupported } from '../faults.ts';
import { STACK } from '../runtime/layout.ts';
import {
  AT,
  DATA_SEGMENT,
  HIGH_HALF,
  type Size,
  STACK_SEGMENT,
  type Stored,
} from '../runtime/x86/registers.ts';
import type { Token } from '../syntax/tokens.ts';
import {
  cast,
  constant,
  effectfulCall,
  memoryAt,
  numberIn,
  offsetBy,
  operation,
  sequence,
  store,
} from '../typed/build.ts';
import type { Expression, LibraryName, Location, Operator } from '../typed/tree.ts';
import { BYTE, EXACT, LONGINT, type Ordinal, WORD } from '../typed/types.ts';
import { BYTE_REGISTERS, type MemoryOperand } from './instruction.ts';
import { dataOffset, fixedAddress, isInData, segmentAt } from './names.ts';

export interface Place {
  readonly value: Expression;
  /** The value must be safe to evaluate twice if the place has 4 bytes. */
  set(value: Expression): Expression;
}

export type Value = Expression | number;

export const TYPES: Readonly<Record<Size, Ordinal>> = { 1: BYTE, 2: WORD, 4: LONGINT };

const nodes = (values: readonly Value[]): Expression[] =>
  values.map((value) => (typeof value === 'number' ? constant(value) : value));

export const compute = (operator: Operator, ...operands: Value[]): Expression =>
  operation(operator, EXACT, nodes(operands));

export const call = (name: LibraryName, ...operands: Value[]): Expression =>
  effectfulCall(name, EXACT, nodes(operands));

export function placeAt(location: Location, size: Size): Place {
  return {
    value: cast(location, TYPES[size]),
    set: (value) =>
      store(location, cast(value, location.type.kind === 'ordinal' ? location.type : TYPES[size])),
  };
}

const stored = (address: number, size: Size): Place =>
  placeAt(memoryAt(constant(address), TYPES[size]), size);

export const sizeOfRegister = (name: string): Size => (BYTE_REGISTERS.includes(name) ? 1 : 2);

/** Any register that lies in memory, which is all but SP, CS and SS. */
export function storedRegister(name: string, size = sizeOfRegister(name)): Place {
  if (sizeOfRegister(name) === 1)
    return stored(AT[`${name[0]}x` as Stored] + Number(name[1] === 'h'), 1);
  const address = AT[name as Stored];
  const [low, high] = [stored(address, 2), stored(address + HIGH_HALF, 2)];
  if (size < 4 || /^.s$/.test(name)) return low;
  return {
    value: compute('|', low.value, compute('<<', high.value, 16)),
    set: (value) => sequence([low.set(value), high.set(compute('>>>', value, 16))]),
  };
}

export const FLAGS = storedRegister('flags');

export function segmentIn(name: string): Expression {
  if (name === 'cs' || name === 'ss')
    return constant(name === 'cs' ? DATA_SEGMENT : STACK_SEGMENT, WORD);
  return storedRegister(name).value;
}

export function stackOffset(address: Expression): Expression {
  return cast(offsetBy(address, -STACK.start), WORD);
}

function indexOf({ registers, displacement }: MemoryOperand, start: Value = 0): Expression {
  const parts = registers.map((name) => storedRegister(name).value);
  const known = typeof start === 'number' ? start : numberIn(start);
  const fixed = known === undefined ? [start, displacement] : [known + displacement];
  return cast(compute('+', ...parts, ...fixed), WORD);
}

/** The offset of an operand within its segment, as `lea` gives it. */
export function offsetOf(at: Token, operand: MemoryOperand): Expression {
  const { variable } = operand;
  if (!variable) return indexOf(operand);
  const address = fixedAddress(at, variable);
  if (address === undefined) return indexOf(operand, stackOffset(addressOf(at, variable)));
  return indexOf(
    operand,
    isInData(address) ? dataOffset(at, address) : address - 16 * segmentAt(address),
  );
}

export function addressIn(at: Token, operand: MemoryOperand): Expression {
  const { variable, registers, segment = registers.includes('bp') ? 'ss' : 'ds' } = operand;
  const address = variable && fixedAddress(at, variable);
  const isImplied =
    variable && !(address !== undefined && isInData(address) && registers.length > 0);
  if (!isImplied) return segmented(segmentIn(segment), offsetOf(at, operand));
  if (address !== undefined && isInData(address))
    return constant((address + operand.displacement) & ADDRESS_MASK);
  const own = address === undefined ? STACK_SEGMENT : segmentAt(address);
  return segmented(constant(own, WORD), offsetOf(at, operand));
}

/** A variable that is taken whole stays out of memory. So does part of one such as TextAttr. */
export function variablePlace(at: Token, operand: MemoryOperand, size: Size): Place | undefined {
  const { variable, registers, displacement } = operand;
  if (!variable || variable.kind === 'memory' || registers.length > 0) return undefined;
  const { type } = variable;
  const isWhole = type.size === size && displacement === 0;
  if (isWhole && (type.kind === 'ordinal' || type.kind === 'pointer'))
    return placeAt(variable, size);
  if (variable.kind !== 'setting') return undefined;
  if (displacement < 0 || displacement + size > type.size) {
    failUnsupported(at, 'reaching past this variable', "l'accès au-delà de cette variable");
  }
  const [shift, mask] = [8 * displacement, TYPES[size].high];
  const others = compute('&', variable, ~(mask << shift));
  return {
    value: cast(compute('>>>', variable, shift), TYPES[size]),
    set: (value) =>
      store(
        variable,
        cast(compute('|', others, compute('<<', compute('&', value, mask), shift)), type),
      ),
  };
}
