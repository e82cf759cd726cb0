// The emitter's state for a whole program.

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

export class Output {
  readonly tracesLines: boolean;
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

  constructor({ definitions, pointsAtBios }: CheckedProgram, tracesLines: boolean) {
    this.pointsAtBios = pointsAtBios;
    this.tracesLines = tracesLines;
    this.frames = new Set(definitions.map(({ frame }) => frame));
    for (const { variables } of definitions) {
      for (const { id } of variables) this.lastId = Math.max(this.lastId, id);
    }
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
