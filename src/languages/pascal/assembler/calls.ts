// Turbo Pascal's calling convention: arguments are on the stack, and results in registers.

import { ADDRESS_MASK } from '../../../console/pc/addresses.ts';
import { addressOf } from '../check/locations.ts';
import { failUnsupported } from '../faults.ts';
import { AT } from '../runtime/x86/registers.ts';
import type { Token } from '../syntax/tokens.ts';
import {
  cast,
  constant,
  effectfulCall,
  memoryAt,
  offsetBy,
  pureCall,
  store,
} from '../typed/build.ts';
import { isByAddress, shapeOf } from '../typed/relations.ts';
import type { Expression, Location } from '../typed/tree.ts';
import { EXACT, POINTER, type Signature, type Type, UNTYPED, WORD } from '../typed/types.ts';
import { even, hiddenBytes, isPointedTo } from './frame.ts';
import type { Callee } from './instruction.ts';
import { call, compute, storedRegister } from './places.ts';
import type { Step } from './step.ts';

const [AX, DX] = [storedRegister('ax'), storedRegister('dx')];

/** A Real is in DX:BX:AX. Those come first in memory, once DX has been copied over CX. */
const REAL_IN_REGISTERS = constant(AT.ax);
const CX = storedRegister('cx');

const pointedTo = (address: Expression): Expression =>
  pureCall('linear', EXACT, [memoryAt(address, POINTER)]);

function refuseCoprocessor(at: Token, type: Type): void {
  if (type.kind !== 'real' || type.format === 'Real') return;
  failUnsupported(
    at,
    "results on the coprocessor's stack",
    'les résultats sur la pile du coprocesseur',
  );
}

/** Ends an assembler function. A string has been written in place. */
export function resultFromRegisters(at: Token, result: Location): Expression[] {
  const { type } = result;
  refuseCoprocessor(at, type);
  if (type.kind === 'string') return [];
  if (type.kind === 'real')
    return [CX.set(DX.value), store(result, memoryAt(REAL_IN_REGISTERS, type))];
  return [store(result, cast(compute('|', AX.value, compute('<<', DX.value, 16)), type))];
}

function resultToRegisters(step: Step, value: Expression): Expression[] {
  const { type } = value;
  refuseCoprocessor(step.at, type);
  if (type === UNTYPED) return [];
  if (type.kind === 'string') return [store(memoryAt(pointedTo(call('x86Top')), type), value)];
  if (type.kind === 'real')
    return [store(memoryAt(REAL_IN_REGISTERS, type), value), DX.set(CX.value)];
  if (type.size === 1) return [storedRegister('al').set(value)];
  return [AX.set(value), ...(type.size > 2 ? [DX.set(compute('>>>', value, 16))] : [])];
}

/** Pushes what an inline routine expects to find on the stack. */
export function pushArgument(at: Token, location: Location): Expression {
  const { type } = location;
  const top = call('x86Push', even(type.size), at.line);
  if (type.size === 1)
    return store(
      memoryAt(top, WORD),
      type.kind === 'ordinal' ? location : memoryAt(addressOf(at, location), WORD),
    );
  return store(memoryAt(top, type), location);
}

/** `hidden` bytes lie above the last argument. */
function callWith(
  step: Step,
  { parameters }: Signature,
  hidden: number,
  make: (operands: Expression[], top: Expression) => Expression,
): Expression[] {
  const top = step.hold(call('x86Top'));
  let size = hidden;
  const next = (bytes: number): Expression =>
    compute('&', offsetBy(top, (size += even(bytes)) - even(bytes)), ADDRESS_MASK);
  const reversed = parameters.toReversed().map((parameter) => {
    const last = parameter.open ? [memoryAt(next(2), WORD)] : [];
    const address = isPointedTo(parameter) ? pointedTo(next(4)) : next(parameter.type.size);
    return [isByAddress(parameter) ? address : memoryAt(address, parameter.type), ...last];
  });
  const result = step.hold(make(reversed.toReversed().flat(), top));
  return [step.drop(size), ...resultToRegisters(step, result)];
}

export function callNamed(step: Step, callee: Callee): Expression[] {
  if (callee.kind === 'library') {
    const { name, signature, directives } = callee;
    const [type, line] = [
      signature.result ?? UNTYPED,
      directives.has('located') ? [constant(step.at.line)] : [],
    ];
    return callWith(step, signature, 0, (operands) =>
      directives.has('idle')
        ? constant(0, type)
        : effectfulCall(name, type, [...operands, ...line]),
    );
  }
  const { routine } = callee;
  routine.isCalled = true;
  return callWith(step, routine.signature, hiddenBytes(routine), (operands, top) => ({
    kind: 'call',
    type: routine.signature.result ?? UNTYPED,
    operands: routine.isMethod ? [pointedTo(top), ...operands] : operands,
    calls: true,
    routine,
  }));
}

/** A pointer without a procedural type must lead to a procedure without parameters. */
export function callPointer(step: Step, pointer: Expression, type?: Type): Expression[] {
  const signature = type?.kind === 'routine' ? type.signature : { parameters: [] };
  return callWith(step, signature, 0, (operands) => ({
    kind: 'indirect',
    type: signature.result ?? UNTYPED,
    operands: [pointer, ...operands],
    calls: true,
    shape: shapeOf(signature, false),
    line: step.at.line,
  }));
}
