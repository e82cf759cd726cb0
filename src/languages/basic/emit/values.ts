// Values as JavaScript expressions. The text holds numbers and our own names only: a string, or any
// other data, is a constant that the code is given.

import type { Location, Operator, Value } from '../check/code.ts';
import { elementAt } from '../library/variables.ts';
import { LARGEST_SINGLE } from '../values/arithmetic.ts';
import type { Dialect, Type } from '../values/types.ts';

const RELATIONS: Partial<Record<Operator, string>> = {
  equal: '===',
  unequal: '!==',
  less: '<',
  greater: '>',
  atMost: '<=',
  atLeast: '>=',
};

const INFIX: Partial<Record<Operator, string>> = {
  add: '+',
  subtract: '-',
  multiply: '*',
  and: '&',
  or: '|',
  xor: '^',
};

const ACCESSORS: Partial<Record<Type['kind'], string>> = {
  integer: 'Int16',
  long: 'Int32',
  single: 'Float32',
  double: 'Float64',
};

/** The names that expressions use. `t` and `a` hold a value only until the operator has used it. */
export const PRELUDE = `const {memory,control,arithmetic}=basic,{view,strings,tables,pointers}=memory;`;

export class ValueWriter {
  readonly #constants = new Map<unknown, number>();
  readonly #dialect: Dialect;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  get constants(): unknown[] {
    return [...this.#constants.keys()];
  }

  constant(value: unknown): string {
    if (typeof value === 'number') return value < 0 ? `(${value})` : String(value);
    const index = this.#constants.get(value) ?? this.#constants.size;
    this.#constants.set(value, index);
    return `k${index}`;
  }

  list(values: readonly Value[]): string {
    return values.map((value) => this.value(value)).join();
  }

  call(routine: unknown, args: readonly Value[]): string {
    return `${this.constant(routine)}(basic,${this.list(args)})`;
  }

  condition(value: Value): string {
    const relation = value.kind === 'operation' && RELATIONS[value.operator];
    if (!relation) return `${this.value(value)}!==0`;
    return value.operands.map((operand) => this.value(operand)).join(relation);
  }

  store({ type, address }: Location, value: Value): string {
    const [at, accessor] = [this.value(address), ACCESSORS[type.kind]];
    if (accessor) return `view.set${accessor}(${at},${this.value(value)},true)`;
    if (type.kind === 'string') return `strings[${at}]=${this.value(value)}`;
    return `memory.set(${at},${this.constant(type)},${this.value(value)})`;
  }

  value(value: Value): string {
    switch (value.kind) {
      case 'constant':
        return this.constant(value.value);
      case 'label':
        return this.constant(value.label.at);
      case 'result':
        return 'control.result';
      case 'address':
        return this.value(value.of.address);
      case 'local':
        return `(control.${value.space}+${value.offset})`;
      case 'pointer':
        return `pointers[${this.value(value.cell)}]`;
      case 'call':
        return this.call(value.builtin.run, value.args);
      case 'load':
        return this.#load(value.from);
      case 'element':
        return this.#element(value);
      case 'operation':
        if (RELATIONS[value.operator]) return `(${this.condition(value)}?-1:0)`;
        return this.#operation(
          value.operator,
          value.operands.map((each) => this.value(each)),
        );
    }
  }

  #load({ type, address }: Location): string {
    const [at, accessor] = [this.value(address), ACCESSORS[type.kind]];
    if (accessor) return `view.get${accessor}(${at},true)`;
    return type.kind === 'string' ? `strings[${at}]` : `memory.text(${at},${type.size})`;
  }

  #element({ cell, indices, of, isImplicit }: Extract<Value, { kind: 'element' }>): string {
    const [table, list] = [this.value(cell), this.list(indices)];
    const slowly = (all: string): string =>
      `${this.constant(elementAt)}(basic,${table},${this.constant(of)},${isImplicit},[${all}])`;
    if (indices.length > 1) return slowly(list);
    return `(t=${list},a=tables[${table}],t>=a.low&&t<=a.high?a.address+(t-a.low)*${of.size}:${slowly('t')})`;
  }

  /** The commonest operations are written out, since the engine inlines only so many calls. */
  #operation(operator: Operator, operands: readonly string[]): string {
    const [x] = operands;
    const infix = INFIX[operator];
    if (infix) return `(${operands.join(infix)})`;
    if (operator === 'integer') return `(t=${x},t>=-32768&&t<=32767?t|0:arithmetic.integer(t))`;
    if (operator === 'guard') return `(t=${x},Math.fround(t)===t?t:arithmetic.guard(t))`;
    if (operator === 'single') {
      const largest = LARGEST_SINGLE[this.#dialect];
      return `(t=${x},Math.abs(t)<=${largest}?Math.fround(t):arithmetic.single(t))`;
    }
    return `arithmetic.${operator}(${operands.join()})`;
  }
}
