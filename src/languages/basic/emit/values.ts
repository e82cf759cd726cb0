// Values as JavaScript expressions. The text holds numbers and our own names only: a string, or any
// other data, is a constant that the code is given.

import { type Location, numberIn, type Operator, type Value } from '../check/code.ts';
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
export const PRELUDE = `const {memory,control,arithmetic}=basic,{abs,fround}=Math,
{view,Int16,Int32,Float32,Float64,strings,tables,pointers}=memory;`;

/** Only a field of a record may be out of line, and a parameter may be such a field. */
function isAligned({ type, address }: Location): boolean {
  if (address.kind === 'element') return address.of === type;
  const offset = address.kind === 'local' ? address.offset : numberIn(address);
  return offset !== undefined && offset % type.size === 0;
}

export class ValueWriter {
  /** The variables that the text needs. */
  readonly temporaries: string[] = ['a'];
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

  condition(value: Value, isNegated = false): string {
    if (isNegated) return `!(${this.condition(value)})`;
    const relation = value.kind === 'operation' && RELATIONS[value.operator];
    if (!relation) return `${this.value(value)}!==0`;
    return value.operands.map((operand) => this.value(operand)).join(relation);
  }

  store(to: Location, text: string): string {
    const slot = this.#slot(to);
    if (slot) return `${slot}=${text}`;
    const [at, accessor] = [this.value(to.address), ACCESSORS[to.type.kind]];
    if (accessor) return `view.set${accessor}(${at},${text},true)`;
    return `memory.set(${at},${this.constant(to.type)},${text})`;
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

  /** A variable that lasts while other operands are computed. */
  #temporary(): string {
    const name = `v${this.temporaries.length}`;
    this.temporaries.push(name);
    return name;
  }

  /** The location as an item of an array, which is the quickest to compile and to run. */
  #slot(location: Location): string | undefined {
    const { type, address } = location;
    if (type.kind === 'string') return `strings[${this.value(address)}]`;
    const accessor = ACCESSORS[type.kind];
    if (!accessor || !isAligned(location)) return undefined;
    return `${accessor}[${this.value(address)}>>${31 - Math.clz32(type.size)}]`;
  }

  #load(from: Location): string {
    const slot = this.#slot(from);
    if (slot) return slot;
    const [at, accessor] = [this.value(from.address), ACCESSORS[from.type.kind]];
    return accessor ? `view.get${accessor}(${at},true)` : `memory.text(${at},${from.type.size})`;
  }

  #element({ cell, indices, of, isImplicit }: Extract<Value, { kind: 'element' }>): string {
    const table = this.value(cell);
    const names = indices.map((_, axis) => (axis === indices.length - 1 ? 't' : this.#temporary()));
    const given = indices.map((index, axis) => `${names[axis]}=${this.value(index)}`).join();
    const slowly = `${this.constant(elementAt)}(basic,${table},${this.constant(of)},${isImplicit},[${names.join()}])`;
    if (indices.length === 1)
      return `(${given},a=tables[${table}],t>=a.low&&t<=a.high?a.address+(t-a.low)*${of.size}:${slowly})`;
    let [fits, offset] = [`a.length===${2 * indices.length}`, '0'];
    for (const [axis, name] of [...names.entries()].reverse()) {
      const [low, high] = [`a[${2 * axis}]`, `a[${2 * axis + 1}]`];
      fits += `&&${name}>=${low}&&${name}<=${high}`;
      offset = `(${offset}*(${high}-${low}+1)+${name}-${low})`;
    }
    return `(${given},a=tables[${table}].bounds,${fits}?tables[${table}].address+${offset}*${of.size}:${slowly})`;
  }

  /** The commonest operations are written out, since the engine inlines only so many calls. */
  #operation(operator: Operator, operands: readonly string[]): string {
    const [x, y] = operands;
    const infix = INFIX[operator];
    if (infix) return `(${operands.join(infix)})`;
    if (operator === 'integer') return `(t=${x},t<<16>>16===t?t|0:arithmetic.integer(t))`;
    if (operator === 'guard') return `(t=${x},fround(t)===t?t:arithmetic.guard(t))`;
    if (operator === 'sum' || operator === 'difference') {
      const [left, sign] = [this.#temporary(), operator === 'sum' ? '+' : '-'];
      return `(${left}=${x},a=${y},t=${left}${sign}a,fround(t)===t?t:arithmetic.${operator}(${left},a))`;
    }
    // Paying for each byte also keeps a program from filling the host's memory between two breaths.
    if (operator === 'join') return `(a=arithmetic.join(${x},${y}),control.fuel-=a.length,a)`;
    if (operator === 'single') {
      const largest = LARGEST_SINGLE[this.#dialect];
      return `(t=${x},abs(t)<=${largest}?fround(t):arithmetic.single(t))`;
    }
    return `arithmetic.${operator}(${operands.join()})`;
  }
}
