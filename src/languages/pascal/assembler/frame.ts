// The routine around a piece of assembly code, as Turbo Pascal would have laid out its stack frame.
// Our frames differ, so `[bp+6]` is translated into the parameter that would be there.

import type { Context } from '../check/context.ts';
import { addressOf } from '../check/locations.ts';
import { STACK } from '../runtime/layout.ts';
import type { Token } from '../syntax/tokens.ts';
import type { MachineCode } from '../syntax/tree.ts';
import { constant, pureCall, store } from '../typed/build.ts';
import { isScalar } from '../typed/relations.ts';
import type { Expression, Location, Routine } from '../typed/tree.ts';
import { type Parameter, POINTER, WORD } from '../typed/types.ts';

export interface Slot {
  readonly offset: number;
  readonly location: Location;
}

export const even = (size: number): number => size + (size & 1);

/** Whether the caller pushes a pointer rather than the value. */
export function isPointedTo({ mode, type, open }: Parameter): boolean {
  if (mode === 'var' || open || type.kind === 'string' || type.kind === 'set') return true;
  return !isScalar(type) && ![1, 2, 4].includes(type.size);
}

/** The bytes between the last parameter and the return address: Self, or the outer frame. */
export function hiddenBytes({ isMethod, isNested, role }: Routine): number {
  return (isMethod ? 4 : 0) + (isNested || role.endsWith('structor') ? 2 : 0);
}

export class Frame {
  /** To be run before the code. */
  readonly setup: Expression[] = [];
  readonly #context: Context;
  readonly #at: Token;
  readonly #isWholeRoutine: boolean;
  readonly #pointers = new Map<Location, Location>();
  #slots: Slot[] | undefined;

  constructor(context: Context, { at, isWholeRoutine, elements }: MachineCode) {
    this.#context = context;
    this.#at = at;
    this.#isWholeRoutine = isWholeRoutine;
    // An inline routine has no frame: its arguments really are on the stack.
    if (isWholeRoutine && elements) this.#slots = [];
  }

  /** The address below which the code may use the stack. */
  get limit(): Expression {
    const { frame } = this.#context;
    return frame.outer ? frame.baseOnStack() : constant(STACK.end);
  }

  /** What a variable's name stands for. For some parameters, that is a pointer to them. */
  named(location: Location): Location {
    const { parameters, routine, result, instance } = this.#context.frame;
    const parameter = routine.signature.parameters[parameters.indexOf(location)];
    const isCopied = parameter?.mode === 'value' && !this.#isWholeRoutine;
    const isPointer = parameter
      ? isPointedTo(parameter) && !isCopied
      : location === instance || (location === result && result.type.kind === 'string');
    return isPointer ? this.#pointerTo(location) : location;
  }

  /** What the caller would have pushed, from first to last. */
  pushed(): Location[] {
    const { parameters, routine } = this.#context.frame;
    return routine.signature.parameters.flatMap((parameter, index) => {
      const location = parameters[index];
      const value = isPointedTo(parameter) ? this.#pointerTo(location) : location;
      const last = 'last' in location.type ? location.type.last : undefined;
      return last ? [value, this.#holding(last, WORD)] : [value];
    });
  }

  /** What lies at each offset from BP. */
  get slots(): readonly Slot[] {
    return (this.#slots ??= [...this.#above(), ...this.#below()]);
  }

  #above(): Slot[] {
    const { routine, result, self } = this.#context.frame;
    const start = routine.isFar ? 6 : 4;
    const slots = self ? [{ offset: start, location: this.named(self) }] : [];
    const hidden = result?.type.kind === 'string' ? [this.named(result)] : [];
    let offset = start + hiddenBytes(routine);
    for (const location of [...hidden, ...this.pushed()].reverse()) {
      slots.push({ offset, location });
      offset += even(location.type.size);
    }
    return slots;
  }

  #below(): Slot[] {
    const { outer, result, parameters, names, routine } = this.#context.frame;
    if (!outer) return [];
    const isOwn = !this.#isWholeRoutine;
    const copies = parameters.filter((_, index) => {
      const parameter = routine.signature.parameters[index];
      return isOwn && parameter.mode === 'value' && !parameter.open && isPointedTo(parameter);
    });
    const kept = isOwn && result && result.type.kind !== 'string' ? [result] : [];
    const locals = [...names.values()].flatMap(({ value }) =>
      value?.kind === 'variable' && !parameters.includes(value) ? [value] : [],
    );
    let depth = 0;
    return [...kept, ...copies, ...locals].map((location) => {
      const { size } = location.type;
      depth = size > 1 ? even(depth + size) : depth + size;
      return { offset: -depth, location };
    });
  }

  #pointerTo(location: Location): Location {
    const pointer =
      this.#pointers.get(location) ??
      this.#holding(pureCall('x86Pointer', POINTER, [addressOf(this.#at, location)]), POINTER);
    this.#pointers.set(location, pointer);
    return pointer;
  }

  #holding(value: Expression, type: Location['type']): Location {
    const variable = this.#context.frame.declare(this.#at, type);
    this.setup.push(store(variable, value));
    return variable;
  }
}
