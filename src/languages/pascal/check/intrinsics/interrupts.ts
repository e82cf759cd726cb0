// Intr, MsDos and Keep. An interrupt that the machine lacks is refused now, if its number is known.

import { failUnsupported } from '../../faults.ts';
import { INTERRUPT_NUMBERS } from '../../../../console/pc/bios.ts';
import { isSpare } from '../../../../console/pc/hardware/vectors.ts';
import { hex } from '../../runtime/interrupts.ts';
import type { Token } from '../../syntax/tokens.ts';
import type * as Syntax from '../../syntax/tree.ts';
import { constant, numberIn, effectfulCall, sequence } from '../../typed/build.ts';
import type { Expression } from '../../typed/tree.ts';
import { BYTE, UNTYPED, WORD } from '../../typed/types.ts';
import type { Context } from '../context.ts';
import { valueAs } from '../conversions.ts';
import { checkArgumentCount, failType } from '../type-checks.ts';
import { addressOf, wrapAddress, writable } from '../locations.ts';
import type { Call, Intrinsic } from '../scope.ts';
import { onlyArgument } from './arguments.ts';

const DOS = 0x21;

/** `registers` is their address. */
export function interruptCall(at: Token, number: Expression, registers: Expression): Expression {
  const known = numberIn(number);
  if (known !== undefined && !INTERRUPT_NUMBERS.has(known) && !isSpare(known)) {
    failUnsupported(at, `interrupt ${hex(known)}`, `l'interruption ${hex(known)}`);
  }
  return effectfulCall('interrupt', UNTYPED, [number, registers, constant(at.line)]);
}

function interrupt(
  context: Context,
  { at }: Call,
  number: Expression,
  node: Syntax.Expression,
): Expression {
  const registers = writable(context, node);
  const { type } = registers;
  if (type.name !== 'Registers') failType(node.at, type, 'Registers', 'Registers');
  return interruptCall(at, number, wrapAddress(addressOf(node.at, registers)));
}

export const INTERRUPTS: Readonly<Record<string, Intrinsic>> = {
  Intr(context, call) {
    checkArgumentCount(call, 2);
    return interrupt(context, call, valueAs(context, call.args[0], BYTE), call.args[1]);
  },
  Keep: (context, call) =>
    sequence([
      valueAs(context, onlyArgument(call), WORD),
      effectfulCall('tellOfResident', UNTYPED, []),
      effectfulCall('stayResident', UNTYPED, []),
    ]),
  MsDos: (context, call) => interrupt(context, call, constant(DOS), onlyArgument(call)),
};
