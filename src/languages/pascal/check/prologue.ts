// A routine's prologue: the steps that receive its arguments.

import type { Token } from '../syntax/tokens.ts';
import { argument, constant, memoryAt, operation, effectfulCall, store } from '../typed/build.ts';
import { isByAddress, isStructured } from '../typed/relations.ts';
import type { Expression, Location } from '../typed/tree.ts';
import {
  EXACT,
  INTEGER,
  type ObjectType,
  type Parameter,
  type Type,
  WORD,
} from '../typed/types.ts';
import type { Context } from './context.ts';

/** The bytes of an open array, or of an open string, whose highest index is `last`. */
export function openSize(last: Expression, itemSize: number): Expression {
  return operation('*', EXACT, [operation('+', EXACT, [last, constant(1)]), constant(itemSize)]);
}

export class Prologue {
  readonly steps: Expression[] = [];
  readonly #context: Context;
  #position = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  self(type: ObjectType): Location {
    return memoryAt(this.#keep(EXACT), type);
  }

  parameter(parameter: Parameter): Location {
    const { name, mode, type, open } = parameter;
    if (open) return this.#open(parameter);
    if (isByAddress(parameter) && mode !== 'value') {
      return memoryAt(this.#keep(EXACT), type, mode === 'const');
    }
    const local = this.#context.frame.declare(name, type);
    // A plain assignment would skip the word that identifies an object's type.
    const whole = type.kind === 'object' ? { ...type, linkOffset: undefined } : type;
    const passed = isStructured(type) ? memoryAt(this.#next(EXACT), whole) : this.#next(type);
    this.steps.push(store({ ...local, type: whole }, passed));
    return { ...local, isReadOnly: mode === 'const' };
  }

  #open({ name, mode, type, open }: Parameter): Location {
    const [address, last] = [this.#keep(EXACT), this.#keep(WORD)];
    if (open === 'string') return memoryAt(address, { kind: 'string', size: type.size, last });
    if (mode === 'value') this.#copyToStack(name, address, openSize(last, type.size));
    const index = { ...INTEGER, low: 0 };
    return memoryAt(
      address,
      { kind: 'array', index, element: type, size: 0, last },
      mode === 'const',
    );
  }

  #copyToStack(at: Token, address: Location, size: Expression): void {
    this.steps.push(
      store(address, effectfulCall('pushCopy', EXACT, [address, size, constant(at.line)])),
    );
  }

  #next(type: Type): Expression {
    return argument(this.#position++, type);
  }

  #keep(type: Type): Location {
    const kept = this.#context.frame.hidden(type);
    this.steps.push(store(kept, this.#next(type)));
    return kept;
  }
}
