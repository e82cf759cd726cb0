// The instructions that compute.

import { ADJUSTMENTS, SHIFTS } from '../runtime/x86/arithmetic.ts';
import { CARRY, type Size } from '../runtime/x86/registers.ts';
import { cast, sequence } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import { INTEGER, SHORTINT } from '../typed/types.ts';
import { CONDITION_TESTS, flag } from './conditions.ts';
import { failOperands, isRegister, type Operand, register } from './instruction.ts';
import { call, compute, storedRegister } from './places.ts';
import type { Step, Translation } from './step.ts';

type Binary = (size: Size, a: Expression, b: Expression) => Expression;

const [AL, AH, AX] = ['al', 'ah', 'ax'].map((name) => storedRegister(name));

const subtract: Binary = (size, a, b) => call('x86Subtract', size, a, b, 0);
const and: Binary = (size, a, b) => call('x86Logic', size, compute('&', a, b));

function binary(result: Binary, { isKept = true } = {}): Translation {
  return (step) => {
    const [target, source] = step.takes(2);
    const size = step.sizeOf(target, source);
    const place = step.place(target, size);
    const value = result(size, place.value, step.value(source, size));
    return isKept ? place.set(value) : value;
  };
}

function unary(result: (size: Size, a: Expression) => Expression): Translation {
  return (step) => {
    const [target] = step.takes(1);
    const size = step.sizeOf(target);
    const place = step.place(target, size);
    return place.set(result(size, place.value));
  };
}

function countIn(step: Step, count: Operand): Expression {
  return count.kind === 'immediate' || isRegister(count, 'cl')
    ? step.value(count, 1)
    : failOperands(step);
}

const shift =
  (kind: number): Translation =>
  (step) => {
    const [target, count] = step.takes(2);
    const size = step.sizeOf(target);
    const place = step.place(target, size);
    return place.set(call('x86Shift', kind, size, place.value, countIn(step, count)));
  };

const shiftDouble: Translation = (step) => {
  const [target, other, count] = step.takes(3);
  const size = step.sizeOf(target, other);
  const [place, isLeft] = [step.place(target, size), Number(step.mnemonic === 'shld')];
  const values = [place.value, step.value(other, size), countIn(step, count)];
  return place.set(call('x86ShiftDouble', isLeft, size, ...values));
};

const ofAccumulator: Translation = (step) => {
  const [operand] = step.takes(1);
  const size = step.sizeOf(operand);
  const operands = [size, Number(step.mnemonic[0] === 'i'), step.value(operand, size)];
  if (step.mnemonic.endsWith('mul')) return call('x86Multiply', ...operands);
  return call('x86Divide', ...operands, step.at.line);
};

const imul: Translation = (step) => {
  const operands = step.takes(1, 2, 3);
  if (operands.length === 1) return ofAccumulator(step);
  const size = step.sizeOf(operands[0]);
  const factors = operands.slice(-2).map((operand) => step.value(operand, size));
  return step.place(operands[0], size).set(call('x86Product', size, ...factors));
};

const extend: Translation = (step) => {
  const [target, source] = step.takes(2);
  const size = step.sizeOf(source) === 1 ? 1 : 2;
  const value = step.value(source, size);
  const widened = step.mnemonic === 'movsx' ? cast(value, size === 1 ? SHORTINT : INTEGER) : value;
  return step.place(target, step.wordSize).set(widened);
};

function baseIn(step: Step): number {
  const [base] = step.takes(0, 1);
  if (!base) return 10;
  return base.kind === 'immediate' && base.value & 255 ? base.value & 255 : failOperands(step);
}

/** For an instruction that has no operand. */
export const bare =
  (translation: Translation): Translation =>
  (step) => {
    step.takes(0);
    return translation(step);
  };

export const ARITHMETIC: Readonly<Record<string, Translation>> = {
  add: binary((size, a, b) => call('x86Add', size, a, b, 0)),
  adc: binary((size, a, b) => call('x86Add', size, a, b, flag(CARRY))),
  sub: binary(subtract),
  sbb: binary((size, a, b) => call('x86Subtract', size, a, b, flag(CARRY))),
  cmp: binary(subtract, { isKept: false }),
  and: binary(and),
  test: binary(and, { isKept: false }),
  or: binary((size, a, b) => call('x86Logic', size, compute('|', a, b))),
  xor: binary((size, a, b) => call('x86Logic', size, compute('^', a, b))),
  inc: unary((size, a) => call('x86Step', size, a, 1)),
  dec: unary((size, a) => call('x86Step', size, a, -1)),
  neg: unary((size, a) => call('x86Subtract', size, 0, a, 0)),
  not: unary((_, a) => compute('^', a, -1)),
  ...Object.fromEntries(SHIFTS.map((name, kind) => [name, shift(kind)])),
  shld: shiftDouble,
  shrd: shiftDouble,
  mul: ofAccumulator,
  imul,
  div: ofAccumulator,
  idiv: ofAccumulator,
  movzx: extend,
  movsx: extend,
  cbw: bare((step) => {
    const half = step.wordSize === 4 ? cast(AX.value, INTEGER) : cast(AL.value, SHORTINT);
    return step.place(register('ax'), step.wordSize).set(half);
  }),
  cwd: bare((step) => {
    const size = step.wordSize;
    const sign = compute('>>>', step.value(register('ax'), size), 8 * size - 1);
    return step.place(register('dx'), size).set(compute('-', 0, sign));
  }),
  ...Object.fromEntries(
    ADJUSTMENTS.map((name, kind) => [name, bare(() => call('x86Adjust', kind))]),
  ),
  aam: (step) =>
    sequence([
      AH.set(compute('/', AL.value, baseIn(step))),
      AL.set(call('x86Logic', 1, compute('%', AL.value, baseIn(step)))),
    ]),
  aad: (step) =>
    AX.set(call('x86Logic', 1, compute('+', AL.value, compute('*', AH.value, baseIn(step))))),
  ...Object.fromEntries(
    CONDITION_TESTS.map(([name, test]) => [
      `set${name}`,
      (step: Step) => step.place(step.takes(1)[0], 1).set(test),
    ]),
  ),
};
