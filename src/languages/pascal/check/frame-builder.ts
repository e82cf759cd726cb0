// Builds the stack frame of the routine being checked, and tracks its labels and loops.

import { fail, failComplexity, quote } from '../faults.ts';
import { STACK_BYTES } from '../runtime/layout.ts';
import type { Token } from '../syntax/tokens.ts';
import { constant, offsetBy, variableAt } from '../typed/build.ts';
import { isScalar } from '../typed/relations.ts';
import type {
  Definition,
  Expression,
  Label,
  Location,
  Routine,
  Statement,
  Variable,
} from '../typed/tree.ts';
import { EXACT, type Type } from '../typed/types.ts';
import type { Statics } from './statics.ts';

/** These two limits bound how much of JavaScript's stack a routine takes. */
const MAX_OUTSIDE_MEMORY = 250;
const MAX_TEMPORARIES = 1000;

/** A return address and the caller's frame pointer. */
const CALL_BYTES = 4;

export interface Counters {
  readonly statics: Statics;
  nextId(): number;
}

export class FrameBuilder {
  readonly routine: Routine;
  readonly outer: FrameBuilder | undefined;
  result: Location | undefined;
  self: Location | undefined;
  /** In their order, for assembly code that reaches them through BP. */
  readonly parameters: Location[] = [];
  /** What the routine itself declares. */
  names: ReadonlyMap<string, { readonly kind: string; readonly value?: Expression }> = new Map();
  loops = 0;
  /** Each label that a goto names, with the first such goto. */
  readonly targets = new Map<Label, Token>();
  readonly #counters: Counters;
  readonly #variables: Variable[] = [];
  readonly #base: Variable;
  readonly #temporaries: Variable[] = [];
  #temporariesInUse = 0;
  #scalars = 0;

  #size = 0;

  constructor(counters: Counters, routine: Routine, outer?: FrameBuilder) {
    this.#counters = counters;
    this.routine = routine;
    this.outer = outer;
    this.#base = this.#add();
  }

  declare(at: Token, type: Type): Location {
    const address = this.outer
      ? this.#reserve(at, type.size)
      : constant(this.#counters.statics.reserve(at, type.size));
    const isInMemory = !isScalar(type) || ++this.#scalars > MAX_OUTSIDE_MEMORY;
    return variableAt(this.#add(address, isInMemory), type);
  }

  /** The frame's address. The routine then always takes its room on the stack, and gives it back. */
  baseOnStack(): Location {
    if (!this.#variables.some(({ isInMemory }) => isInMemory)) this.#add(constant(0), true);
    return variableAt(this.#base, EXACT);
  }

  /** A variable made by the compiler, which lasts as long as the routine runs. */
  hidden(type: Type): Location {
    this.#size += 2;
    return variableAt(this.#add(), type);
  }

  /** A variable made by the compiler, which lasts until the enclosing `withTemporaries` ends. */
  temporary(at: Token, type: Type): Location {
    if (this.#temporariesInUse === MAX_TEMPORARIES) failComplexity(at);
    return variableAt((this.#temporaries[this.#temporariesInUse++] ??= this.#add()), type);
  }

  withTemporaries<Result>(work: () => Result): Result {
    const inUse = this.#temporariesInUse;
    const result = work();
    this.#temporariesInUse = inUse;
    return result;
  }

  /** The result variable of a function that is this routine or encloses it. */
  resultOf(routine: Routine): Location | undefined {
    return routine === this.routine ? this.result : this.outer?.resultOf(routine);
  }

  /** `Self`, within a method. */
  get instance(): Location | undefined {
    return this.self ?? this.outer?.instance;
  }

  finish(line: number, endLine: number, body: Statement): Definition {
    for (const [label, at] of this.targets) {
      const name = quote(at.text);
      if (label.isPlaced) continue;
      fail(at, `no statement has the label ${name}`, `aucune instruction n'a l'étiquette ${name}`);
    }
    const { routine, result } = this;
    const [variables, frame, dataSize] = [this.#variables, this.#base, this.#size];
    const frameSize = CALL_BYTES + dataSize + (dataSize & 1) + 2 * this.#temporaries.length;
    return { routine, line, endLine, variables, frame, frameSize, dataSize, body, result };
  }

  #add(address?: Expression, isInMemory = false): Variable {
    const variable = { id: this.#counters.nextId(), owner: this.routine, address, isInMemory };
    this.#variables.push(variable);
    return variable;
  }

  #reserve(at: Token, size: number): Expression {
    const address = offsetBy(variableAt(this.#base, EXACT), this.#size);
    this.#size += size;
    if (this.#size < STACK_BYTES) return address;
    return fail(
      at,
      `the variables of this routine take more than the limit of ${STACK_BYTES / 1024} KiB`,
      `les variables de cette routine dépassent la limite de ${STACK_BYTES / 1024} Kio`,
    );
  }
}
