// The program's stack as assembly code sees it. A routine can never pop above its own `frame`,
// since the stack's depth is what bounds a recursion.

import { unsupportedMessage } from '../../faults.ts';
import { UnsupportedCall } from '../errors.ts';
import { STACK } from '../layout.ts';
import { segmentedPointer } from '../segments.ts';
import type { Stack } from '../stack.ts';

const SEGMENT_BYTES = 0x10000;

const POP_TOO_FAR = unsupportedMessage(
  'taking from the stack more than this routine put on it',
  "le retrait de la pile de plus que cette routine n'y a mis",
);
const WILD_JUMP = unsupportedMessage(
  'a jump to an address that is not one of the labels of this block',
  "le saut à une adresse qui n'est pas une étiquette de ce bloc",
);

export class X86Stack {
  readonly #stack: Stack;

  constructor(stack: Stack) {
    this.#stack = stack;
  }

  /** The address that SS:SP points to. */
  x86Top(): number {
    return this.#stack.pointer;
  }

  sPtr(): number {
    return (this.#stack.pointer - STACK.start) & 0xffff;
  }

  /** Returns the address of the new bytes. */
  x86Push(size: number, line: number): number {
    return this.#stack.push(size, line);
  }

  /** Returns the address of the bytes that it frees. */
  x86Pop(size: number, frame: number, line: number): number {
    if (this.#stack.pointer + size > frame) throw new UnsupportedCall(line, POP_TOO_FAR);
    return (this.#stack.pointer += size) - size;
  }

  x86SetTop(offset: number, frame: number, line: number): void {
    const top = STACK.start + (offset & 0xffff || SEGMENT_BYTES);
    this.x86Pop(top - this.#stack.pointer, frame, line);
  }

  /** A pointer with the segment that Turbo Pascal would give, which code may take for granted. */
  x86Pointer(address: number): number {
    return segmentedPointer(address, 1, address);
  }

  x86WildJump(line: number): never {
    throw new UnsupportedCall(line, WILD_JUMP);
  }
}
