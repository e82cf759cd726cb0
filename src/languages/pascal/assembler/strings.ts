// The string instructions. With `rep` they become a loop, which yields like any other.

import { DIRECTION, type Size, ZERO } from '../runtime/x86/registers.ts';
import { constant, node, sequence } from '../typed/build.ts';
import type { Expression, Statement } from '../typed/tree.ts';
import { EXACT } from '../typed/types.ts';
import { flag, isZero } from './conditions.ts';
import { type MemoryOperand, register } from './instruction.ts';
import { call, compute, type Place, segmentIn, storedRegister } from './places.ts';
import type { Step, Translation } from './step.ts';
import { readPort, writePort } from './transfers.ts';

interface Parts {
  readonly size: Size;
  readonly source: Place;
  readonly target: Place;
  readonly accumulator: Place;
}

const SOURCE: MemoryOperand = { kind: 'memory', registers: ['si'], displacement: 0 };
const TARGET: MemoryOperand = { kind: 'memory', registers: ['di'], displacement: 0, segment: 'es' };

const [CX, DX] = [storedRegister('cx'), storedRegister('dx')];

const compare = (size: Size, a: Place, b: Place): Expression =>
  call('x86Subtract', size, a.value, b.value, 0);

/** The registers that each one steps, and what it does once. */
const KINDS: Readonly<Record<string, readonly [string[], (parts: Parts) => Expression]>> = {
  movs: [['si', 'di'], ({ source, target }) => target.set(source.value)],
  stos: [['di'], ({ target, accumulator }) => target.set(accumulator.value)],
  lods: [['si'], ({ source, accumulator }) => accumulator.set(source.value)],
  cmps: [['si', 'di'], ({ size, source, target }) => compare(size, source, target)],
  scas: [['di'], ({ size, accumulator, target }) => compare(size, accumulator, target)],
  ins: [['di'], ({ size, target }) => target.set(readPort(DX.value, size))],
  outs: [['si'], ({ size, source }) => writePort(DX.value, size, source.value)],
};

function advance(name: string, size: Size): Expression {
  const index = storedRegister(name);
  const stride = node('choice', EXACT, [flag(DIRECTION), constant(-size), constant(size)]);
  return index.set(compute('+', index.value, stride));
}

/** Does it all at once if it can, which leaves the loop nothing to do. */
function atOnce(step: Step, kind: string, size: Size): Statement[] {
  if (kind === 'stos') return [step.run(call('x86RepeatStore', size))];
  const segment = segmentIn(step.prefixes.segment ?? 'ds');
  return kind === 'movs' ? [step.run(call('x86RepeatMove', size, segment))] : [];
}

const translate: Translation = (step) => {
  step.takes(0);
  const { at, mnemonic, prefixes } = step;
  const [kind, size] = [
    mnemonic.slice(0, -1),
    mnemonic.endsWith('b') ? (1 as const) : step.wordSize,
  ];
  const [stepped, once] = KINDS[kind];
  const [source, target, accumulator] = [SOURCE, TARGET, register(size === 1 ? 'al' : 'ax')].map(
    (operand) => step.place(operand, size),
  );
  const effects = [
    once({ size, source, target, accumulator }),
    ...stepped.map((name) => advance(name, size)),
  ];
  if (!prefixes.repeat) return sequence(effects);
  const before = { line: at.line, condition: isZero(CX.value, false), cost: 0 };
  const until = {
    line: at.line,
    condition: isZero(flag(ZERO), prefixes.repeat === 'equal'),
    cost: 0,
  };
  const start = atOnce(step, kind, size);
  const body = step.run(...effects, CX.set(compute('-', CX.value, 1)));
  const compares = kind === 'cmps' || kind === 'scas';
  return [...start, { kind: 'loop', before, body, ...(compares && { until }) }];
};

export const STRINGS: Readonly<Record<string, Translation>> = Object.fromEntries(
  Object.keys(KINDS).flatMap((kind) => [`${kind}b`, `${kind}w`].map((name) => [name, translate])),
);
