// One instruction as it is being translated: its prefixes, its operands, and the stack.

import type { Context } from '../check/context.ts';
import { expected, failUnsupported } from '../faults.ts';
import { type Size, truncated } from '../runtime/x86/registers.ts';
import type { Token } from '../syntax/tokens.ts';
import { constant, memoryAt, operation, sequence, store } from '../typed/build.ts';
import type { Expression, Statement } from '../typed/tree.ts';
import { BOOLEAN, EXACT } from '../typed/types.ts';
import type { Frame } from './frame.ts';
import { failOperands, type Instruction, type MemoryOperand, type Operand } from './instruction.ts';
import {
  addressIn,
  call,
  type Place,
  placeAt,
  segmentIn,
  sizeOfRegister,
  stackOffset,
  storedRegister,
  TYPES,
  variablePlace,
} from './places.ts';

export interface Prefixes {
  segment?: string;
  repeat?: 'equal' | 'unequal';
  isWide?: boolean;
}

/** What the instructions of a block share. */
export interface Surroundings {
  readonly context: Context;
  readonly frame: Frame;
  /** Any address may be that of a variable of the BIOS, which must then be up to date. */
  readonly reachesBios: boolean;
}

/** Gives the effects of an instruction. */
export type Translation = (step: Step) => Expression | Statement[];

/** In plain instructions. Tapes with a `cpu` depend on these numbers. */
const COSTS = new Map(
  Object.entries({ mul: 6, imul: 6, div: 8, idiv: 8, pusha: 4, popa: 4, int: 60 }),
);

export class Step implements Instruction {
  readonly at: Token;
  readonly mnemonic: string;
  readonly operands: readonly Operand[];
  readonly prefixes: Prefixes;
  readonly around: Surroundings;
  /** To be evaluated first. */
  readonly held: Expression[] = [];
  #isCounted = false;

  constructor(around: Surroundings, { at, mnemonic, operands }: Instruction, prefixes: Prefixes) {
    this.at = at;
    this.mnemonic = mnemonic;
    this.operands = operands;
    this.prefixes = prefixes;
    this.around = around;
  }

  get wordSize(): 2 | 4 {
    return this.prefixes.isWide ? 4 : 2;
  }

  /** Fails unless it has one of these numbers of operands. */
  takes(...counts: number[]): readonly Operand[] {
    return counts.includes(this.operands.length) ? this.operands : failOperands(this);
  }

  /** The size that these operands agree on. A register decides. */
  sizeOf(...operands: Operand[]): Size {
    const sizes = operands.flatMap((each) =>
      each.kind === 'register' ? [sizeOfRegister(each.name)] : [],
    );
    const memory = operands.filter((each) => each.kind === 'memory');
    if (new Set(sizes).size > 1 || memory.length > 1) failOperands(this);
    const size: number | undefined = sizes[0] ?? memory[0]?.size;
    if (size === 1) return 1;
    if (size === 2 || size === this.wordSize) return this.wordSize;
    if (sizes.length + memory.length === 0) failOperands(this);
    return expected(this.at, '"byte ptr" or "word ptr"', '"byte ptr" ou "word ptr"');
  }

  value(operand: Operand, size: Size): Expression {
    if (operand.kind === 'immediate') return constant(truncated(size, operand.value));
    const isFixed = operand.kind === 'register' && /^[cs]s$/.test(operand.name);
    return isFixed ? segmentIn(operand.name) : this.place(operand, size).value;
  }

  place(operand: Operand, size: Size): Place {
    if (operand.kind === 'memory') {
      const whole = variablePlace(this.at, operand, size);
      return whole ?? placeAt(memoryAt(this.address(operand), TYPES[size]), size);
    }
    if (operand.kind !== 'register' || operand.name === 'cs') return failOperands(this);
    if (operand.name === 'ss') failUnsupported(this.at, 'changing SS', 'le changement de SS');
    if (operand.name === 'sp') {
      return {
        value: stackOffset(call('x86Top')),
        set: (value) => call('x86SetTop', value, this.around.frame.limit, this.at.line),
      };
    }
    const place = storedRegister(operand.name, size);
    return size < 4 ? place : { ...place, set: (value) => this.#setOnce(place, value) };
  }

  address(operand: MemoryOperand): Expression {
    const { variable, registers, segment = this.prefixes.segment } = operand;
    const address = addressIn(this.at, { ...operand, segment });
    const mayBeBios =
      !variable && (this.around.reachesBios || (registers.length === 0 && segment !== 'cs'));
    if (mayBeBios) this.held.push(call('biosData', address));
    return address;
  }

  /** Evaluates a value before anything else. */
  hold(value: Expression): Expression {
    const temporary = this.around.context.frame.temporary(this.at, value.type);
    this.held.push(store(temporary, value));
    return temporary;
  }

  push(value: Expression, size: Size = this.wordSize): Expression {
    return store(memoryAt(call('x86Push', size, this.at.line), TYPES[size]), value);
  }

  pop(size: Size = this.wordSize): Expression {
    return memoryAt(this.drop(size), TYPES[size]);
  }

  /** Gives the address of the bytes that it frees. */
  drop(bytes: number): Expression {
    return call('x86Pop', bytes, this.around.frame.limit, this.at.line);
  }

  /** Whether the routine has anything of its own on the stack. */
  hasPushed(): Expression {
    return operation('<', BOOLEAN, [call('x86Top'), this.around.frame.limit]);
  }

  run(...effects: Expression[]): Statement {
    const expression = sequence([...this.held.splice(0), ...effects]);
    return { kind: 'evaluate', line: this.at.line, expression, cost: this.#cost() };
  }

  when(condition: Expression, body: Statement): Statement {
    return { kind: 'if', branches: [{ line: this.at.line, condition, body, cost: this.#cost() }] };
  }

  /** The first statement made counts for the whole instruction. */
  #cost(): number {
    const cost = this.#isCounted ? 0 : (COSTS.get(this.mnemonic) ?? 1);
    this.#isCounted = true;
    return cost;
  }

  #setOnce(place: Place, value: Expression): Expression {
    const temporary = this.around.context.frame.temporary(this.at, EXACT);
    return sequence([store(temporary, value), place.set(temporary)]);
  }
}
