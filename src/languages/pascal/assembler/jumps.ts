// Jumps, calls and returns. A label is one of the typed tree's, and a return address is the offset
// of a label, so control never reaches anything but a label or a routine.

import { codePointer } from '../runtime/layout.ts';
import { ZERO } from '../runtime/x86/registers.ts';
import { block, constant, operation, store } from '../typed/build.ts';
import type { Expression, Label, Location, Statement } from '../typed/tree.ts';
import { BOOLEAN, WORD } from '../typed/types.ts';
import { callNamed, callPointer } from './calls.ts';
import { CONDITION_TESTS, flag, isZero } from './conditions.ts';
import {
  failOperands,
  type Instruction,
  isRegister,
  type Item,
  type Operand,
} from './instruction.ts';
import type { Listing } from './listing.ts';
import { FIRST_LABEL_OFFSET } from './operands.ts';
import { call, compute, storedRegister } from './places.ts';
import type { Step, Translation } from './step.ts';

const CX = storedRegister('cx');

const goTo = (label: Label): Statement => ({ kind: 'goto', label });

function jumpIf(step: Step, ...conditions: Expression[]): Statement {
  const [target] = step.takes(1);
  if (target.kind !== 'label') return failOperands(step);
  return step.when(operation('&&', BOOLEAN, conditions), goTo(target.label));
}

const loop =
  (...conditions: Expression[]): Translation =>
  (step) => [
    step.run(CX.set(compute('-', CX.value, 1))),
    jumpIf(step, isZero(CX.value, false), ...conditions),
  ];

export const CONDITIONAL_JUMPS: Readonly<Record<string, Translation>> = {
  ...Object.fromEntries(
    CONDITION_TESTS.map(([name, test]) => [`j${name}`, (step: Step) => [jumpIf(step, test)]]),
  ),
  jcxz: (step) => [jumpIf(step, isZero(CX.value))],
  loop: loop(),
  loope: loop(isZero(flag(ZERO), false)),
  loopz: loop(isZero(flag(ZERO), false)),
  loopne: loop(isZero(flag(ZERO))),
  loopnz: loop(isZero(flag(ZERO))),
};

const isFarPointer = (operand: Operand): boolean => operand.kind === 'memory' && operand.size === 4;

/** The jumps that need to know their whole block. */
export class Flow {
  /** Leaves the routine. */
  readonly #exit: Statement;
  readonly #listing: Listing;
  /** Where each call of a label goes on. */
  readonly #returns = new Map<Instruction['operands'], Label>();
  /** Where a computed jump finds its label, by the offset in `target`. */
  #dispatch: { label: Label; step: Step; target: Location } | undefined;

  constructor(listing: Listing, items: readonly Item[], exit: Statement) {
    this.#listing = listing;
    this.#exit = exit;
    for (const item of items) {
      if (!('mnemonic' in item) || item.mnemonic !== 'call') continue;
      const [target] = item.operands;
      if (target && target.kind !== 'routine' && !isFarPointer(target))
        this.#returns.set(item.operands, listing.newLabel());
    }
  }

  translate(step: Step, before?: Instruction): Statement[] | undefined {
    if (step.mnemonic === 'call') return this.#call(step, before);
    if (step.mnemonic === 'jmp') return this.#jump(step);
    return /^(?:ret[nf]?|iret)$/.test(step.mnemonic) ? this.#return(step) : undefined;
  }

  /** To follow the code. One table serves all the computed jumps, which keeps it short. */
  finish(): Statement[] {
    if (!this.#dispatch) return [];
    const { label, step, target } = this.#dispatch;
    const { operands, newLabel } = this.#listing;
    const [{ line }, end] = [step.at, newLabel()];
    const branches = Array.from(operands.addressed, ([each, offset]) => ({
      line,
      condition: operation('===', BOOLEAN, [target, constant(offset)]),
      body: goTo(each),
    }));
    const table: Statement = {
      kind: 'if',
      branches,
      otherwise: step.run(call('x86WildJump', line)),
    };
    return [goTo(end), { kind: 'label', label }, table, { kind: 'label', label: end }];
  }

  #computed(step: Step, offset: Expression, ...effects: Expression[]): Statement[] {
    const { frame } = step.around.context;
    this.#dispatch ??= { label: this.#listing.newLabel(), step, target: frame.hidden(WORD) };
    return [step.run(store(this.#dispatch.target, offset), ...effects), goTo(this.#dispatch.label)];
  }

  /** Calls a routine, if that is what the operand is or points to. */
  #callRoutine(step: Step, target: Operand): Expression[] | undefined {
    if (target.kind === 'routine') return callNamed(step, target.callee);
    if (target.kind !== 'memory' || !isFarPointer(target)) return undefined;
    return callPointer(step, step.value(target, 4), target.variable?.type);
  }

  #jump(step: Step): Statement[] {
    const [target] = step.takes(1);
    if (target.kind === 'label') return [goTo(target.label)];
    if (target.kind === 'immediate') failOperands(step);
    const effects = this.#callRoutine(step, target);
    return effects
      ? [step.run(...effects), this.#exit]
      : this.#computed(step, step.value(target, 2));
  }

  #call(step: Step, before?: Instruction): Statement[] {
    const [target] = step.takes(1);
    if (target.kind === 'immediate') failOperands(step);
    const label = this.#returns.get(step.operands);
    if (!label) {
      // `pushf` imitates an interrupt, and `push cs` a far call. The routine would remove them.
      const pushesCs = before?.mnemonic === 'push' && isRegister(before.operands[0], 'cs');
      const isImitation = target.kind === 'routine' ? pushesCs : before?.mnemonic === 'pushf';
      if (isImitation) step.held.push(step.drop(2));
      return [step.run(...(this.#callRoutine(step, target) ?? []))];
    }
    const push = step.push(constant(this.#listing.operands.offsetOf(step.at, label)), 2);
    const back: Statement = { kind: 'label', label };
    if (target.kind === 'label') return [step.run(push), goTo(target.label), back];
    const offset = step.value(target, 2);
    const isLabel = operation('>=', BOOLEAN, [offset, constant(FIRST_LABEL_OFFSET)]);
    const local = step.when(isLabel, block(this.#computed(step, offset, push)));
    return [local, step.run(...callPointer(step, compute('|', codePointer(0), offset))), back];
  }

  /** With nothing of its own on the stack, the code returns from the routine. */
  #return(step: Step): Statement[] {
    const [count] = step.takes(0, 1);
    if (count && count.kind !== 'immediate') failOperands(step);
    const isLocal = this.#returns.size > 0 && step.mnemonic !== 'iret';
    if (!isLocal) return [this.#exit];
    const extra = ((count?.value ?? 0) & 0xffff) + (step.mnemonic === 'retf' ? 2 : 0);
    return [
      step.when(step.hasPushed(), block(this.#computed(step, step.pop(2), step.drop(extra)))),
      this.#exit,
    ];
  }
}
