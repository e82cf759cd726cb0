// BP. While it is the routine's frame pointer, `[bp+6]` is turned into the variable that Turbo
// Pascal would have there. Once the code has put something else in it, it is a register like another.

import { failUnsupported } from '../faults.ts';
import { signed } from '../runtime/x86/registers.ts';
import { sequence } from '../typed/build.ts';
import type { Statement } from '../typed/tree.ts';
import { bare } from './arithmetic.ts';
import { even, type Frame, type Slot } from './frame.ts';
import {
  failOperands,
  type Instruction,
  isRegister,
  type Item,
  type MemoryOperand,
  register,
} from './instruction.ts';
import { call, stackOffset, storedRegister } from './places.ts';
import type { Step, Translation } from './step.ts';

const BP = storedRegister('bp');

function inFrame(
  { at }: Instruction,
  operand: MemoryOperand,
  frame: Frame,
  shift: number,
): MemoryOperand {
  const registers = operand.registers.filter((name) => name !== 'bp');
  if (operand.variable) return { ...operand, registers };
  const offset = signed(2, operand.displacement) - shift;
  const holds = (size: (bytes: number) => number) => (slot: Slot) =>
    offset >= slot.offset && offset < slot.offset + size(slot.location.type.size);
  const slot = frame.slots.find(holds(Number)) ?? frame.slots.find(holds(even));
  if (slot)
    return { ...operand, registers, variable: slot.location, displacement: offset - slot.offset };
  const place = `[bp${offset < 0 ? '' : '+'}${offset}]`;
  return failUnsupported(
    at,
    `${place} here, which is neither a parameter nor a variable`,
    `${place} ici, qui n'est ni un paramètre ni une variable`,
  );
}

function writesBp({ mnemonic, operands }: Instruction): boolean {
  if (mnemonic === 'xchg') return operands.some((operand) => isRegister(operand, 'bp'));
  return (
    mnemonic === 'enter' ||
    (!/^(?:push|cmp|test|i?mul|i?div)$/.test(mnemonic) && isRegister(operands[0], 'bp'))
  );
}

/** How far `push bp; mov bp, sp` at the start of a routine puts BP below its frame pointer. */
function shiftAfter(
  { operands }: Instruction,
  index: number,
  { slots }: Frame,
): number | undefined {
  const offsets = slots.map(({ offset }) => offset);
  if (index > 1 || !isRegister(operands[1], 'sp') || !offsets.some((offset) => offset > 0))
    return undefined;
  return 2 * index + even(-offsets.reduce((lowest, offset) => Math.min(lowest, offset), 0));
}

/** It follows the text downwards, and the jumps that go forward. */
export function withFrameVariables(items: readonly Item[], frame: Frame): Item[] {
  /** How far BP is below the frame pointer, if that is known. */
  let shift: number | undefined = 0;
  const shiftsAt = new Map<Item, number | undefined>();
  return items.map((item, index) => {
    if (!('mnemonic' in item)) {
      if (shiftsAt.has(item)) shift = shiftsAt.get(item);
      return item;
    }
    const operands = item.operands.map((operand) => {
      if (operand.kind === 'label') shiftsAt.set(operand.label, shift);
      if (operand.kind !== 'memory' || shift === undefined) return operand;
      const isInFrame = operand.registers.includes('bp') && (operand.segment ?? 'ss') === 'ss';
      return isInFrame ? inFrame(item, operand, frame, shift) : operand;
    });
    if (item.mnemonic === 'leave' || (item.mnemonic === 'pop' && writesBp(item))) shift = 0;
    else if (writesBp(item)) shift = shiftAfter(item, index, frame);
    return { ...item, operands };
  });
}

export function restoresFromBp({ mnemonic, operands }: Instruction): boolean {
  return mnemonic === 'leave' || (isRegister(operands[0], 'sp') && isRegister(operands[1], 'bp'));
}

/** An epilogue that is written out may pop the caller's BP, which is not on our stack. */
export function popBp(step: Step): Statement[] {
  return [
    step.when(
      step.hasPushed(),
      step.run(step.place(register('bp'), step.wordSize).set(step.pop())),
    ),
  ];
}

export const FRAMES: Readonly<Record<string, Translation>> = {
  enter(step) {
    const [size, level] = step.takes(2);
    if (size.kind !== 'immediate' || level.kind !== 'immediate' || level.value !== 0)
      return failOperands(step);
    const top = stackOffset(call('x86Top'));
    return sequence([
      step.push(BP.value, 2),
      BP.set(top),
      call('x86Push', size.value & 0xffff, step.at.line),
    ]);
  },
  leave: bare((step) => [step.run(step.place(register('sp'), 2).set(BP.value)), ...popBp(step)]),
};
