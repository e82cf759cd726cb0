// The emitter's state for a whole program.

import { SET_BYTES } from '../runtime/stored-sets.ts';
import { CONSTANTS } from '../runtime/workspace.ts';
import type { LibraryName, CheckedProgram, Routine, Value, Variable } from '../typed/tree.ts';
import { baseCost } from './costs.ts';

/** What a caller needs to know of a routine. */
export interface RoutineInfo {
  /** It may pause, and then counts its own work; otherwise its caller counts `cost`. */
  readonly mayPause: boolean;
  readonly cost: number;
  readonly isSimple: boolean;
}

/** The names of a routine's variables, in the order in which it gives them to the debugger. */
export interface Layout {
  readonly routine: Routine;
  readonly locals: readonly string[];
  readonly endSite: number;
}

export interface EmitOptions {
  readonly tracesLines?: boolean;
  /** Take no shortcuts. */
  readonly isPlain?: boolean;
}

export class Output {
  readonly tracesLines: boolean;
  readonly isPlain: boolean;
  readonly pointsAtBios: boolean;
  /** The library's members that the code names, with what each costs. */
  readonly imports = new Map<LibraryName, number>();
  /** Strings and sets reach the code through this list, and never as text. */
  readonly constants = new Map<Value, number>();
  /** Variables that a nested routine uses. */
  readonly shared = new Set<Variable>();
  readonly written = new Map<Routine, RoutineInfo>();
  /** Routines that were called before they were written. Their callers expect them to pause. */
  readonly calledEarly = new Set<Routine>();
  /** The variables that hold the address of a routine's room on the stack. */
  readonly frames: ReadonlySet<Variable>;
  /** By the routine's number. It is empty unless the program is built for debugging. */
  readonly layouts = new Map<number, Layout>();
  /** The highest number that a variable has. */
  lastId = 0;
  smallCopies = 0;
  slotsTaken = 0;
  /** The strings and sets that lie in the workspace, with their addresses. */
  readonly placed = new Map<Value, number>();
  /** The declared variables that hold reals outside memory. */
  readonly reals = new Set<Variable>();
  /** Those that hold ordinals and pointers. */
  readonly integers = new Set<Variable>();
  /** The shared reals lie in an array, since a closure would put each new value on the heap. */
  readonly sharedReals = new Map<Variable, number>();
  #nextConstant: number = CONSTANTS.start;

  constructor(
    { definitions, pointsAtBios }: CheckedProgram,
    { tracesLines = false, isPlain = false }: EmitOptions = {},
  ) {
    this.isPlain = isPlain;
    this.pointsAtBios = pointsAtBios;
    this.tracesLines = tracesLines;
    this.frames = new Set(definitions.map(({ frame }) => frame));
    for (const { variables } of definitions) {
      for (const { id } of variables) this.lastId = Math.max(this.lastId, id);
    }
  }

  nameOf(variable: Variable): string {
    const { sharedReals } = this;
    if (!this.reals.has(variable) || !this.shared.has(variable)) return `v${variable.id}`;
    if (!sharedReals.has(variable)) sharedReals.set(variable, sharedReals.size);
    return `reals[${sharedReals.get(variable)}]`;
  }

  /** Where a constant string or set lies, unless there is no room left for it. */
  addressOf(value: Value): number | undefined {
    const size = typeof value === 'string' ? 1 + value.length : SET_BYTES;
    if (!this.placed.has(value) && this.#nextConstant + size <= CONSTANTS.end) {
      this.placed.set(value, this.#nextConstant);
      this.#nextConstant += size;
    }
    return this.placed.get(value);
  }

  import(name: LibraryName): number {
    let cost = this.imports.get(name);
    if (cost === undefined) {
      cost = baseCost(name);
      this.imports.set(name, cost);
    }
    return cost;
  }
}
