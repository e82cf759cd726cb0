// An instruction with its names resolved, whether it was written in words or as bytes.

import type { LibraryMeaning, RoutineMeaning } from '../check/scope.ts';
import { fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import type { Label, Location } from '../typed/tree.ts';

// Each list is in the order of the machine code.
export const BYTE_REGISTERS = ['al', 'cl', 'dl', 'bl', 'ah', 'ch', 'dh', 'bh'];
export const WORD_REGISTERS = ['ax', 'cx', 'dx', 'bx', 'sp', 'bp', 'si', 'di'];
export const SEGMENT_REGISTERS = ['es', 'cs', 'ss', 'ds', 'fs', 'gs'];
export const CONDITIONS = 'o no b ae e ne be a s ns p np l ge le g'.split(' ');

/** The prefix that `db $66` makes: words become double words. */
export const WIDE = '$66';

export interface MemoryOperand {
  readonly kind: 'memory';
  /** In bytes, if the operand itself tells. */
  readonly size?: number;
  readonly segment?: string;
  /** The address is the sum of these three. */
  readonly variable?: Location;
  readonly registers: readonly string[];
  readonly displacement: number;
}

export type Callee = RoutineMeaning | LibraryMeaning;

export type Operand =
  | MemoryOperand
  | Readonly<
      | { kind: 'register'; name: string }
      | { kind: 'immediate'; value: number }
      | { kind: 'label'; label: Label }
      | { kind: 'routine'; callee: Callee }
    >;

export interface Instruction {
  readonly at: Token;
  /** In lower case. A prefix is an instruction of its own. */
  readonly mnemonic: string;
  readonly operands: readonly Operand[];
}

export type Item = Instruction | Label;

export const register = (name: string): Operand => ({ kind: 'register', name });

export const immediate = (value: number): Operand => ({ kind: 'immediate', value });

export const isRegister = (operand: Operand | undefined, name: string): boolean =>
  operand?.kind === 'register' && operand.name === name;

export const isJump = (mnemonic: string): boolean => /^(?:j|loop|call$)/.test(mnemonic);

export const endsFlow = (mnemonic: string): boolean => /^(?:jmp|i?ret[nf]?)$/.test(mnemonic);

export function failOperands({ at, mnemonic }: Instruction): never {
  const name = quote(mnemonic);
  fail(at, `${name} cannot take these operands`, `${name} ne prend pas ces opérandes`);
}
