// Calls through procedural variables and virtual methods. A pointer is only a key to a table.

import { biosHandlerAt } from '../../../console/pc/hardware/vectors.ts';
import { ERRORS, raise } from './errors.ts';
import { codePointer } from './layout.ts';
import type { Callable } from './stack.ts';

/** What a running program needs to know of an object type. */
export interface ObjectLayout {
  readonly id: number;
  readonly size: number;
  readonly parent?: ObjectLayout;
  readonly members: ReadonlyMap<string, { readonly kind: 'field' } | MethodLayout>;
}

interface MethodLayout {
  readonly kind: 'method';
  readonly routine: { readonly id: number };
  /** Only a virtual method has one. */
  readonly slot?: number;
}

export class Dispatch {
  readonly #routines: ({ shape: string; call: Callable } | undefined)[] = [];
  readonly #objects: readonly ObjectLayout[];
  /** The virtual methods that each type declares itself, by slot. */
  readonly #tables: readonly (readonly (number | undefined)[])[];
  readonly #runBiosHandler: (interrupt: number) => void;

  constructor(objects: readonly ObjectLayout[], runBiosHandler: (interrupt: number) => void) {
    this.#runBiosHandler = runBiosHandler;
    this.#objects = objects;
    this.#tables = objects.map(({ members }) => {
      const table: number[] = [];
      for (const member of members.values()) {
        if (member.kind !== 'method' || member.slot === undefined) continue;
        table[member.slot] = codePointer(member.routine.id);
      }
      return table;
    });
  }

  register(routineId: number, shape: string, call: Callable): void {
    this.#routines[routineId] = { shape, call };
  }

  routineAt(pointer: number, shape: string, line: number): Callable {
    const routine = this.#routines[pointer - codePointer(0)];
    if (routine?.shape === shape) return routine.call;
    // A handler calls the one that it replaced as a plain procedure.
    const interrupt = shape === ':' ? biosHandlerAt(pointer) : undefined;
    if (interrupt === undefined) return raise(ERRORS.badCall, line);
    return () => this.#runBiosHandler(interrupt);
  }

  /** A procedure that an interrupt can call: its parameters, if it has any, are registers. */
  handlerAt(pointer: number, line: number): Callable {
    const routine = this.#routines[pointer - codePointer(0)];
    return routine && /^n{0,12}:$/.test(routine.shape) ? routine.call : raise(ERRORS.badCall, line);
  }

  virtualMethod(link: number, slot: number, line: number): number {
    let type: ObjectLayout | undefined = this.#objects[link - 1];
    for (; type; type = type.parent) {
      const method = this.#tables[type.id - 1][slot];
      if (method !== undefined) return method;
    }
    return raise(ERRORS.notConstructed, line);
  }

  instanceSize(link: number, declaredSize: number): number {
    return this.#objects[link - 1]?.size ?? declaredSize;
  }
}
