// The instructions that move data: between registers, memory, the stack, the flags and the ports.

import { interruptCall } from '../check/intrinsics/interrupts.ts';
import { REGISTERS } from '../runtime/layout.ts';
import { CARRY, DIRECTION, INTERRUPTS, type Size } from '../runtime/x86/registers.ts';
import { constant, sequence } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import { bare } from './arithmetic.ts';
import { failOperands, isRegister, type Operand, register, WORD_REGISTERS } from './instruction.ts';
import { call, compute, FLAGS, offsetOf, stackOffset, storedRegister } from './places.ts';
import type { Step, Translation } from './step.ts';

/** The flags that a 386 lets a program change, and the one that is always set. */
const [WRITABLE_FLAGS, SET_FLAG] = [0x7fd5, 2];

const BREAKPOINT = 3;

const nothing: Translation = bare(() => constant(0));

const withFlags = (operator: '&' | '|' | '^', mask: number): Translation =>
  bare(() => FLAGS.set(compute(operator, FLAGS.value, mask)));

function move(step: Step, target: Operand, source: Operand): Expression {
  const size = step.sizeOf(target, source);
  return step.place(target, size).set(step.value(source, size));
}

const loadPointer: Translation = (step) => {
  const [target, source] = step.takes(2);
  if (source.kind !== 'memory' || step.sizeOf(target) !== 2) failOperands(step);
  const pointer = step.hold(step.value(source, 4));
  const segment = storedRegister(step.mnemonic.slice(1));
  return sequence([step.place(target, 2).set(pointer), segment.set(compute('>>>', pointer, 16))]);
};

const lea: Translation = (step) => {
  const [target, source] = step.takes(2);
  if (target.kind !== 'register' || source.kind !== 'memory' || step.sizeOf(target) === 1)
    failOperands(step);
  return step.place(target, step.wordSize).set(offsetOf(step.at, source));
};

function stackOperand(step: Step): Operand {
  const [operand] = step.takes(1);
  return operand.kind === 'register' && step.sizeOf(operand) === 1 ? failOperands(step) : operand;
}

export function readPort(port: Expression, size: Size): Expression {
  return call(size === 1 ? 'portIn' : 'portInWord', port);
}

export function writePort(port: Expression, size: Size, value: Expression): Expression {
  return call(size === 1 ? 'portOut' : 'portOutWord', port, value);
}

const usePort: Translation = (step) => {
  const operands = step.takes(2);
  const [data, port] = step.mnemonic === 'in' ? operands : operands.toReversed();
  const size = step.sizeOf(data);
  const isPort = port.kind === 'immediate' || isRegister(port, 'dx');
  if (!isPort || !isRegister(data, size === 1 ? 'al' : 'ax') || size === 4) failOperands(step);
  const [place, number] = [step.place(data, size), step.value(port, 2)];
  return step.mnemonic === 'in'
    ? place.set(readPort(number, size))
    : writePort(number, size, place.value);
};

export const TRANSFERS: Readonly<Record<string, Translation>> = {
  mov: (step) => move(step, step.takes(2)[0], step.operands[1]),
  xchg(step) {
    // Memory is written first, since its address may depend on the register.
    const operands = step.takes(2).toSorted((a) => (a.kind === 'memory' ? -1 : 1));
    const size = step.sizeOf(...operands);
    const [first, second] = operands.map((operand) => step.place(operand, size));
    const earlier = step.hold(first.value);
    return sequence([first.set(second.value), second.set(earlier)]);
  },
  lea,
  lds: loadPointer,
  les: loadPointer,
  lfs: loadPointer,
  lgs: loadPointer,
  xlat(step) {
    const al = storedRegister('al');
    const bx = storedRegister('bx');
    const table = step.hold(bx.value);
    const entry = step.value({ kind: 'memory', registers: ['bx'], displacement: 0 }, 1);
    step.takes(0);
    return sequence([bx.set(compute('+', table, al.value)), al.set(entry), bx.set(table)]);
  },
  push: (step) => step.push(step.hold(step.value(stackOperand(step), step.wordSize))),
  pop: (step) => step.place(stackOperand(step), step.wordSize).set(step.hold(step.pop())),
  pusha: bare((step) => {
    const top = step.hold(stackOffset(call('x86Top')));
    const valueOf = (name: string): Expression =>
      name === 'sp' ? top : step.value(register(name), step.wordSize);
    return sequence(WORD_REGISTERS.map((name) => step.push(valueOf(name))));
  }),
  popa: bare((step) =>
    sequence(
      WORD_REGISTERS.toReversed().map((name) =>
        name === 'sp'
          ? step.drop(step.wordSize)
          : step.place(register(name), step.wordSize).set(step.pop()),
      ),
    ),
  ),
  pushf: bare((step) => step.push(compute('|', FLAGS.value, SET_FLAG))),
  popf: bare((step) => FLAGS.set(compute('&', step.pop(), WRITABLE_FLAGS))),
  lahf: bare(() => storedRegister('ah').set(compute('|', FLAGS.value, SET_FLAG))),
  sahf: bare(() => {
    const low = compute('&', storedRegister('ah').value, WRITABLE_FLAGS);
    return FLAGS.set(compute('|', compute('&', FLAGS.value, 0xff00), low));
  }),
  clc: withFlags('&', ~CARRY),
  stc: withFlags('|', CARRY),
  cmc: withFlags('^', CARRY),
  cld: withFlags('&', ~DIRECTION),
  std: withFlags('|', DIRECTION),
  cli: withFlags('&', ~INTERRUPTS),
  sti: withFlags('|', INTERRUPTS),
  nop: nothing,
  wait: nothing,
  fwait: nothing,
  hlt: bare(() => call('delay', 1)),
  in: usePort,
  out: usePort,
  int(step) {
    const [number] = step.takes(1);
    if (number.kind !== 'immediate') return failOperands(step);
    if (number.value === BREAKPOINT) return constant(0);
    return interruptCall(step.at, step.value(number, 1), constant(REGISTERS));
  },
};
