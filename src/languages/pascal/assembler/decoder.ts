// From machine code, as `inline` and `db` give it, to instructions.

import { failUnsupported } from '../faults.ts';
import { hex } from '../runtime/interrupts.ts';
import { signed, type Size } from '../runtime/x86/registers.ts';
import type { Token } from '../syntax/tokens.ts';
import type { Label } from '../typed/tree.ts';
import {
  BYTE_REGISTERS,
  endsFlow,
  immediate,
  type Instruction,
  type Item,
  type Operand,
  register,
  SEGMENT_REGISTERS,
  WIDE,
  WORD_REGISTERS,
} from './instruction.ts';
import { OPCODES } from './opcodes.ts';

/** A byte, with the place where it is written. */
export interface CodeByte {
  readonly at: Token;
  readonly value: number;
}

const ADDRESSING = ['bx si', 'bx di', 'bp si', 'bp di', 'si', 'di', 'bp', 'bx'];

function failPartial(at: Token): never {
  failUnsupported(
    at,
    'machine code that stops, or is entered, in the middle of an instruction',
    "le code machine qui s'arrête, ou où l'on entre, au milieu d'une instruction",
  );
}

class Decoder {
  readonly #bytes: readonly CodeByte[];
  readonly #newLabel: () => Label;
  readonly #targets = new Map<number, Label>();
  #next = 0;
  #isWide = false;

  constructor(bytes: readonly CodeByte[], newLabel: () => Label) {
    this.#bytes = bytes;
    this.#newLabel = newLabel;
  }

  decode(): Item[] {
    const { length } = this.#bytes;
    const found = new Map<number, Instruction>();
    while (this.#next < length) {
      const start = this.#next;
      const instruction = this.#instruction();
      found.set(start, instruction);
      const { mnemonic } = instruction;
      this.#isWide = mnemonic === WIDE || (this.#isWide && /^(?:seg|rep)/.test(mnemonic));
      // What nothing leads to is data.
      if (endsFlow(mnemonic))
        while (this.#next < length && !this.#targets.has(this.#next)) this.#next++;
    }
    for (const target of this.#targets.keys()) {
      if (target < length && !found.has(target)) failPartial(this.#bytes[target].at);
    }
    return [...found.keys(), length]
      .flatMap((start) => [this.#targets.get(start), found.get(start)])
      .filter((item) => item !== undefined);
  }

  #number(size: Size): number {
    let value = 0;
    for (let index = 0; index < size; index++) {
      const byte = this.#bytes[this.#next++] ?? failPartial(this.#bytes[this.#next - 2].at);
      value |= byte.value << (8 * index);
    }
    return value;
  }

  #instruction(): Instruction {
    const { at } = this.#bytes[this.#next];
    const first = this.#number(1);
    const opcode = first === 0x0f ? 0xf00 | this.#number(1) : first;
    const forms = OPCODES.get(opcode) ?? [];
    const hasMode = forms.some((form) => / [EMGS]/.test(form));
    const mode = hasMode ? this.#number(1) : 0;
    const [mnemonic, ...codes] = forms[forms.length > 1 ? (mode >> 3) & 7 : 0]?.split(' ') ?? [];
    if (!mnemonic) {
      failUnsupported(at, `the machine code ${hex(opcode)}`, `le code machine ${hex(opcode)}`);
    }
    return { at, mnemonic, operands: codes.map((code) => this.#operand(at, code, mode)) };
  }

  /** `code` is in the notation of opcodes.ts. */
  #operand(at: Token, code: string, mode: number): Operand {
    const [kind, width] = code;
    const size = width === 'b' || width === 's' ? 1 : width === 'd' ? 4 : 2;
    const names = size === 1 ? BYTE_REGISTERS : WORD_REGISTERS;
    const number = (): number => this.#number(width === 'v' && this.#isWide ? 4 : size);
    switch (kind) {
      case 'G':
        return register(names[(mode >> 3) & 7]);
      case 'S':
        return register(SEGMENT_REGISTERS[(mode >> 3) & 7] ?? 'cs');
      case 'I':
        return immediate(width === 's' ? signed(1, number()) : number());
      case 'O':
        return { kind: 'memory', size, registers: [], displacement: this.#number(2) };
      case 'J':
        return this.#target(at, signed(size, number()) + this.#next);
      case 'E':
      case 'M':
        return mode >= 0xc0 ? register(names[mode & 7]) : this.#memory(mode, size);
      default:
        return /\d/.test(code) ? immediate(Number(code)) : register(code);
    }
  }

  #memory(mode: number, size: number): Operand {
    const isDirect = (mode & 0xc7) === 6;
    const width = (isDirect ? 2 : mode >> 6) as 0 | 1 | 2;
    const registers = isDirect ? [] : ADDRESSING[mode & 7].split(' ');
    const displacement = width && signed(width, this.#number(width));
    return { kind: 'memory', size, registers, displacement };
  }

  #target(at: Token, offset: number): Operand {
    if (offset < 0 || offset > this.#bytes.length) {
      failUnsupported(
        at,
        'machine code that jumps out of its own bytes',
        'le code machine qui saute hors de ses propres octets',
      );
    }
    const label = this.#targets.get(offset) ?? this.#newLabel();
    this.#targets.set(offset, label);
    return { kind: 'label', label };
  }
}

export function decode(bytes: readonly CodeByte[], newLabel: () => Label): Item[] {
  return new Decoder(bytes, newLabel).decode();
}
