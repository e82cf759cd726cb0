// Variables and their parts, as addresses in memory.

import { expected, fail, failUnsupported } from '../faults.ts';
import { ADDRESS_MASK, BIOS_DATA, isWithin, linear, far } from '../../../console/pc/addresses.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import {
  constant,
  offsetBy,
  pureCall,
  memoryAt,
  numberIn,
  operation,
  effectfulCall,
  store,
} from '../typed/build.ts';
import type { Expression, Location } from '../typed/tree.ts';
import { EXACT, type Field, POINTER, type Type } from '../typed/types.ts';
import type { Context } from './context.ts';

export function isLocation(value: Expression): value is Location {
  return value.kind === 'variable' || value.kind === 'memory' || value.kind === 'setting';
}

/** The same bytes, seen as another type. */
export function overlay(at: Token, location: Location, type: Type): Location {
  return memoryAt(addressOf(at, location), type, location.isReadOnly);
}

export function asLocation(at: Token, value: Expression): Location {
  if (isLocation(value)) return value;
  if (value.kind === 'cast') {
    const [{ type: from }, { type }] = [value.operands[0], value];
    // `Inc(Word(P))` moves a pointer's offset, and `Byte(W)` is a word's low byte.
    const hasLowPart = from.kind === 'pointer' || from.kind === 'ordinal';
    const fits = from.size === type.size || (hasLowPart && type.size < from.size);
    if (fits) return overlay(at, asLocation(at, value.operands[0]), type);
  }
  return expected(at, 'a variable', 'une variable');
}

export function locationOf(context: Context, node: Syntax.Expression): Location {
  const meaning = context.meaning(node);
  if (meaning.kind !== 'value') expected(node.at, 'a variable', 'une variable');
  return asLocation(node.at, meaning.value);
}

export function writable(context: Context, node: Syntax.Expression): Location {
  const location = locationOf(context, node);
  if (!location.isReadOnly) return location;
  return fail(node.at, 'a const parameter cannot be changed', 'un paramètre const ne peut changer');
}

/** Taking a variable's address moves it from a JavaScript variable into the PC's memory. */
export function addressOf(at: Token, location: Location): Expression {
  if (location.kind === 'memory') return location.operands[0];
  if (location.kind === 'setting' || !location.variable.address) {
    failUnsupported(at, "taking this variable's address", "l'adresse de cette variable");
  }
  location.variable.isInMemory = true;
  return location.variable.address;
}

/** Addresses wrap at 1 MiB as on an 8086, so that none lies outside memory. */
export function wrapAddress(address: Expression): Expression {
  const known = numberIn(address);
  if (known !== undefined) return constant(known & ADDRESS_MASK);
  const isConfined = address.kind === 'operation' && address.operator === '&';
  return isConfined ? address : operation('&', EXACT, [address, constant(ADDRESS_MASK)]);
}

export function pointerAt(address: Expression, type: Type = POINTER): Expression {
  const known = numberIn(address);
  return known === undefined ? pureCall('far', type, [address]) : constant(far(known), type);
}

export function targetOf(pointer: Expression): Expression {
  const known = numberIn(pointer);
  return known === undefined ? pureCall('linear', EXACT, [pointer]) : constant(linear(known));
}

export function fieldOf(at: Token, record: Location, { offset, type }: Field): Location {
  return memoryAt(offsetBy(addressOf(at, record), offset), type, record.isReadOnly);
}

/** A shift is faster than a product, which the engine must check for overflow. */
function scaled(index: Expression, size: number): Expression {
  if (size === 1) return index;
  const bits = 31 - Math.clz32(size);
  const isPowerOfTwo = size > 0 && size === 1 << bits;
  return operation(isPowerOfTwo ? '<<' : '*', EXACT, [index, constant(isPowerOfTwo ? bits : size)]);
}

/** The address of the item that lies `index - first` items from `start`. */
export function itemAddress(
  start: Expression,
  index: Expression,
  first: number,
  size: number,
): Expression {
  const known = numberIn(index);
  if (known !== undefined) return wrapAddress(offsetBy(start, (known - first) * size));
  const bytes = scaled(index, size);
  return wrapAddress(operation('+', EXACT, [offsetBy(start, -first * size), bytes]));
}

/** `segment:offset`, as Mem and `absolute` have it. */
export function segmented(segment: Expression, offset: Expression): Expression {
  const known = numberIn(segment);
  const start =
    known === undefined ? pureCall('segmentStart', EXACT, [segment]) : constant(known << 4);
  return withBiosRefresh(itemAddress(start, offset, 0, 1));
}

/** The variables of the BIOS are brought up to date when a program looks at them. */
export function withBiosRefresh(address: Expression): Expression {
  return isWithin(BIOS_DATA, numberIn(address))
    ? effectfulCall('biosData', EXACT, [address])
    : address;
}

/** Evaluates a value once, into a temporary. Returns the temporary and the steps that fill it. */
export function toTemporary(
  context: Context,
  at: Token,
  value: Expression,
): [Expression, Expression[]] {
  if (value.kind === 'constant') return [value, []];
  const temporary = context.frame.temporary(at, value.type);
  return [temporary, [store(temporary, value)]];
}

/** Computes a location's address once, so that the location can be used twice. */
export function pinLocation(
  context: Context,
  at: Token,
  location: Location,
): [Location, Expression[]] {
  if (location.kind !== 'memory') return [location, []];
  const [address, steps] = toTemporary(context, at, location.operands[0]);
  return [memoryAt(address, location.type, location.isReadOnly), steps];
}
