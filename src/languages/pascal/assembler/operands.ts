// Works out an operand from its formula.

import { pointerToRoutine } from '../check/conversions.ts';
import { expected, fail, failComplexity, failUnsupported, quote } from '../faults.ts';
import { DATA_SEGMENT, STACK_SEGMENT } from '../runtime/x86/registers.ts';
import type { Token } from '../syntax/tokens.ts';
import { numberIn } from '../typed/build.ts';
import type { Label } from '../typed/tree.ts';
import { POINTER } from '../typed/types.ts';
import { immediate, type Operand, register, SEGMENT_REGISTERS } from './instruction.ts';
import { fixedAddress, type Names, segmentAt, type Term, typed } from './names.ts';
import type { Formula, Line } from './parser.ts';

type Node<Kind> = Extract<Formula, { kind: Kind }>;

const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['*', Math.imul],
  ['/', (a, b) => a / b],
  ['mod', (a, b) => a % b],
  ['shl', (a, b) => a << b],
  ['shr', (a, b) => a >>> b],
  ['and', (a, b) => a & b],
  ['or', (a, b) => a | b],
  ['xor', (a, b) => a ^ b],
]);

const ADDRESSING = /^(?:b[xp])?(?:[sd]i)?$/;

/** Code has no addresses here. A label's offset is a number from this one, above any routine's. */
export const FIRST_LABEL_OFFSET = 0xc000;

const symbolOf = ({ variable, label, callee }: Term): unknown => variable ?? label ?? callee;

function numberOf(at: Token, term: Term): number {
  if (term.registers?.length || symbolOf(term)) expected(at, 'a constant', 'une constante');
  return term.number;
}

function sum(at: Token, left: Term, right: Term): Term {
  if (symbolOf(left) && symbolOf(right)) expected(at, 'a constant', 'une constante');
  const registers = [...(left.registers ?? []), ...(right.registers ?? [])];
  const size = left.size ?? right.size;
  return { ...right, ...left, size, registers, number: (left.number + right.number) | 0 };
}

export class Operands {
  /** The labels whose offset is taken, to which a computed jump may go. */
  readonly addressed = new Map<Label, number>();
  readonly #names: Names;

  constructor(names: Names) {
    this.#names = names;
  }

  of({ at, operands }: Line): Operand[] {
    return operands.map((formula) => {
      const operand = this.#operand(formula);
      if (at.key !== 'lea' || (operand.kind !== 'label' && operand.kind !== 'routine'))
        return operand;
      return { kind: 'memory', registers: [], displacement: this.datum(formula) & 0xffff };
    });
  }

  #operand(formula: Formula): Operand {
    const { at } = formula;
    const term = this.#term(formula);
    const { number, registers = [], isMemory, segment, size, variable, label, callee } = term;
    if (label && !isMemory && number === 0) return { kind: 'label', label };
    if (callee && registers.length === 0 && !segment && number === 0)
      return { kind: 'routine', callee };
    if (label ?? callee) {
      failUnsupported(at, 'code that reads or changes code', 'le code qui lit ou modifie du code');
    }
    if (!isMemory && registers.length === 0) return immediate(number);
    if (!isMemory && registers.length === 1 && number === 0) return register(registers[0]);
    if (!isMemory || !ADDRESSING.test(registers.toSorted().join(''))) {
      expected(at, 'BX or BP, SI or DI, in brackets', 'BX ou BP, SI ou DI, entre crochets');
    }
    return { kind: 'memory', size, segment, variable, registers, displacement: number };
  }

  /** An item of data, where a name stands for its address. */
  datum(formula: Formula): number {
    const term = this.#term(formula);
    if (!term.isMemory && !symbolOf(term)) return numberOf(formula.at, term);
    return this.#pointer(formula.at, term);
  }

  offsetOf(at: Token, label: Label): number {
    const offset = this.addressed.get(label) ?? FIRST_LABEL_OFFSET + this.addressed.size;
    if (offset > 0xffff) failComplexity(at);
    this.addressed.set(label, offset);
    return offset;
  }

  #term(formula: Formula): Term {
    if (formula.kind === 'word') return this.#names.term(formula.at);
    if (formula.kind === 'binary') return this.#binary(formula);
    const term = this.#term(formula.operand);
    return formula.kind === 'brackets' ? { ...term, isMemory: true } : this.#unary(formula, term);
  }

  #pointer(at: Token, { number, variable, label, callee }: Term): number {
    if (callee?.kind === 'routine') return numberIn(pointerToRoutine(callee.routine, POINTER)) ?? 0;
    if (callee)
      failUnsupported(at, "a standard routine's address", "l'adresse d'une routine standard");
    if (label && number !== 0) {
      failUnsupported(at, 'code that reads or changes code', 'le code qui lit ou modifie du code');
    }
    if (!variable)
      return (DATA_SEGMENT << 16) | ((label ? this.offsetOf(at, label) : number) & 0xffff);
    const address = fixedAddress(at, variable);
    const segment = address === undefined ? STACK_SEGMENT : segmentAt(address);
    return (segment << 16) | ((this.#names.offsetOf(at, variable) + number) & 0xffff);
  }

  #unary({ at }: Formula, term: Term): Term {
    switch (at.key) {
      case 'offset':
        return { number: this.#pointer(at, term) & 0xffff, registers: term.registers ?? [] };
      case 'seg':
        return { number: this.#pointer(at, term) >>> 16 };
      case 'type':
        return { number: term.variable?.type.size ?? term.type?.size ?? term.size ?? 0 };
      case 'high':
        return { number: (numberOf(at, term) >> 8) & 255 };
      case 'low':
        return { number: numberOf(at, term) & 255 };
      case 'not':
        return { number: ~numberOf(at, term) };
      case '-':
        return { ...term, number: -numberOf(at, term) | 0 };
      default:
        return term;
    }
  }

  #binary(formula: Node<'binary'>): Term {
    const { at } = formula;
    const left = this.#term(formula.left);
    if (at.key === '.') return this.#select(formula, left);
    const right = this.#term(formula.right);
    const operation = OPERATIONS.get(at.key);
    if (operation) {
      const number = operation(numberOf(at, left), numberOf(at, right));
      if (!Number.isFinite(number)) fail(at, 'division by zero', 'division par zéro');
      return { number: number | 0 };
    }
    if (at.key === '-') return this.#difference(at, left, right);
    if (at.key === ':') {
      const [segment = ''] = left.registers ?? [];
      if (SEGMENT_REGISTERS.includes(segment)) return { ...right, segment, isMemory: true };
      expected(at, 'a segment register before ":"', 'un registre de segment avant ":"');
    }
    const isBareType = left.size !== undefined && !left.isMemory;
    if (at.key !== 'ptr' && !(at.key === '(' && isBareType)) return sum(at, left, right);
    const { size, type } = left;
    if (size === undefined) expected(at, 'a type before "ptr"', 'un type avant "ptr"');
    const isPlain = at.key === '(' || right.label || right.callee || !symbolOf(right);
    return { ...right, size, type, ...(!isPlain && { isMemory: true }) };
  }

  /** The distance between two pieces of data is a number. */
  #difference(at: Token, left: Term, right: Term): Term {
    const number = (left.number - numberOf(at, right)) | 0;
    return right.isMemory ? { number: numberOf(at, { ...left, number }) } : { ...left, number };
  }

  /** `.` adds what follows it, which is first looked for among the fields of what precedes. */
  #select({ at, right }: Node<'binary'>, left: Term): Term {
    const name = right.kind === 'word' && right.at.kind === 'name' ? right.at : undefined;
    if (name && left.unit) return this.#names.pascal(name, left.unit);
    const member = name && this.#names.member(name, left.type && typed(left.type).type);
    if (member?.callee) return member;
    const part = member ?? this.#term(right);
    if (name && part.variable && left.variable) {
      fail(
        name,
        `there is no field ${quote(name.text)}`,
        `il n'y a pas de champ ${quote(name.text)}`,
      );
    }
    return { ...sum(at, left, part), size: part.size ?? left.size, type: part.type };
  }
}
