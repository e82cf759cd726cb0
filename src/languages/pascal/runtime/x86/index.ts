// The part of the library that assembly code calls.

import type { Processor } from '../../../../console/pc/processor.ts';
import type { Memory } from '../memory.ts';
import type { Stack } from '../stack.ts';
import { X86Arithmetic } from './arithmetic.ts';
import { RegisterFile, resetRegisters } from './registers.ts';
import { X86Repeats } from './repeats.ts';
import { X86Stack } from './stack.ts';

export type X86 = X86Arithmetic & X86Repeats & X86Stack;

export function x86Parts(memory: Memory, stack: Stack, processor: Processor): object[] {
  const registers = new RegisterFile(memory.view);
  resetRegisters(memory.view);
  return [
    new X86Arithmetic(registers),
    new X86Repeats(registers, memory, processor),
    new X86Stack(stack),
  ];
}
